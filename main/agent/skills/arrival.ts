// Whether a tap has led to the place that it was meant to.
import { describeElement, type Screen } from '../../domain/screen.ts';
import { labelOf } from '../../grounding/layout.ts';
import type { Decision, Turn } from '../planner.ts';
import { awaiting, done, tap } from './moves.ts';
import { captionOf, controlsOf, findControls, mayChangeData, mentions } from './seeing/controls.ts';
import { hasResponded, isBusy, newControls, newTexts, pageKey, titlesOf } from './seeing/page.ts';
import { sectionCalled } from './seeing/panels.ts';
import { otherPlaceOn, type Place, sightingByContent, sightingOf, titleNaming } from './seeing/places.ts';
import { signInForm } from './seeing/sign-in.ts';
import { SIGN_IN_PLACE } from './vocabulary/places.ts';
import { NO_SUCH_PAGE } from './vocabulary/signs.ts';

/** "Account" may only unfold a menu, which has the way to the account. */
export function followMenu({ before }: Turn, screen: Screen, place: Place): Decision | undefined {
  const items = pageKey(before) === pageKey(screen) && !sightingOf(screen, place) ? newControls(before, screen) : [];
  const known = controlsOf(before).map((control) => captionOf(before, control));
  const [item] = findControls(
    screen,
    place.names,
    items.filter((control) => !known.includes(captionOf(screen, control)) && !mayChangeData(screen, control)),
  );
  return item && tap(screen, item, 'arrive');
}

export function confirmArrival(
  turn: Turn,
  screen: Screen,
  place: Place,
  words: string,
  mayAskToSignIn = false,
): Decision {
  const tapped = `Tapped the ${turn.element ? describeElement(turn.element) : words}`;
  const refusal = titlesOf(screen).find(
    (title) => mentions(labelOf(title), NO_SUCH_PAGE) && newTexts(turn.before, screen).includes(title),
  );
  if (refusal) return awaiting(`${tapped}, but the app shows "${labelOf(refusal)}"`);
  if (isBusy(screen) && !screen.outsideApp) return awaiting(`${tapped}, but the page did not finish loading`);
  const isWalled =
    signInForm(screen) && !signInForm(turn.before) && place.known !== SIGN_IN_PLACE && !titleNaming(screen, place);
  if (isWalled)
    return mayAskToSignIn
      ? done(`${tapped}, and the app asks to sign in, as the next step expects`)
      : awaiting(`${tapped}, but the app asks to sign in`);

  const sighting = sightingOf(screen, place);
  if (sighting) return done(sighting.evidence, sighting.element);
  const [heading] = sectionCalled(screen, place.names[0] ?? '') ?? [];
  if (heading && hasResponded(turn, screen)) return done(`"${labelOf(heading)}" has opened`, heading);
  const other = otherPlaceOn(screen, place);
  if (other) return awaiting(`${tapped}, but the screen is titled "${labelOf(other)}"`);
  if (hasResponded(turn, screen)) return done(`${tapped}, and the screen changed`);
  const wasThere =
    turn.element?.selected ||
    (turn.element?.href !== undefined && !turn.element.href.includes('#') && turn.element.href === screen.location);
  const content = sightingByContent(screen, place);
  return wasThere || content
    ? done(content?.evidence ?? `${words} was already open`)
    : awaiting(`${tapped}, but nothing happened`);
}
