// "Is not visible" is about the screen, but "is not in the list" is also about the rows that are not drawn.
import type { Check } from '../../domain/check.ts';
import { areaOf } from '../../domain/geometry.ts';
import { descendantsOf, type Element, type Screen } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import { evaluateCheck, type Verdict } from '../../grounding/checks.ts';
import { isWorded } from '../../grounding/checks/verdict.ts';
import { isWording } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAgain } from '../reach.ts';
import { scrollUntil } from '../search.ts';

const deniesEntry = (check: Filled<Check>): boolean =>
  Boolean(check.negated) &&
  (check.kind === 'present' || check.kind === 'value') &&
  isWorded(check, /\b(list|listed|table|grid|history|results)\b/) &&
  !isWorded(check, /\b(visible|shown|displayed|see|screen)\b/);

/** The largest list that draws only some of its rows. */
function partialListOn({ platform, elements }: Screen): Element | undefined {
  return elements
    .filter(({ virtual, scrollable, role }) => virtual ?? (platform === 'android' && scrollable && role === 'list'))
    .filter(({ covered, offscreen }) => !covered && !offscreen)
    .toSorted((a, b) => areaOf(b.bounds) - areaOf(a.bounds))[0];
}

function refutationOn(screen: Screen, denial: Filled<Check>): Verdict | undefined {
  const verdict = evaluateCheck(denial, { screen, events: [] });
  return verdict.kind === 'fails' && !verdict.isMissing ? verdict : undefined;
}

/** Whether the page has yet to load, or to fade in, what is further down. Scrolling would close a field's suggestions. */
const goesOn = ({ platform, hasMoreBelow, elements }: Screen): boolean =>
  platform === 'web' &&
  !elements.some(
    ({ covered, role, focused }) => covered || role === 'option' || (focused && role === 'field' && hasMoreBelow),
  ) &&
  (hasMoreBelow === true || elements.some(({ offscreen, name }) => offscreen && /^loading more\b/i.test(name)));

/** Goes through the list and back to where it stood, unless it meets what one of the checks denies. */
export async function findListed(checks: readonly Check[], context: StepContext): Promise<Verdict | undefined> {
  const { before } = context.stage;
  const denials = checks
    .filter(({ negated }) => negated)
    .map((check) => context.values.fill(check))
    // What the last action has taken out of view was there to be missed.
    .filter((check) => deniesEntry(check) && !(before && refutationOn(before, check)));
  const screen = denials.length > 0 ? await context.stage.settle() : undefined;
  const element = screen && partialListOn(screen);
  if (!screen || !(element || goesOn(screen))) return undefined;
  const list = element && aimAgain({ element, screen }, 'the list');
  let found: Verdict | undefined;
  const isListed = (shown: Screen): boolean => denials.some((denial) => (found = refutationOn(shown, denial)));
  try {
    if ((await scrollUntil(context, 'down', isListed, list)) || (await scrollUntil(context, 'up', isListed, list)))
      return found;
  } catch (error) {
    if (error instanceof StepFailure) error.failure.advice ??= 'To check only what is in view, write "is not visible".';
    throw error;
  }
  const words = (element ? descendantsOf(screen, element) : screen.elements).filter(
    (part) => isWording(part) && !part.offscreen,
  );
  const middle = words.slice(words.length >> 1).slice(0, 3);
  const isBack = ({ elements }: Screen): boolean =>
    middle.every((was) => elements.some(({ name, offscreen }) => name === was.name && !offscreen));
  await scrollUntil(context, 'down', isBack, list);
  return undefined;
}
