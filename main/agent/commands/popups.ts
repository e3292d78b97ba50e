// What a dropdown or a picker opens.
import { describeElement, type Element, type Screen } from '../../domain/screen.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { newSince, oneOf, reach, tapOn, type Aim, type Reached } from '../reach.ts';

const CONFIRMING = /^(ok|okay|done|confirm|apply|set|select|choose|save|set (date|time))( \(\d+\))?$/i;

export interface Popup {
  /** The control, and the screen as it was before the popup opened. */
  opener: Reached;
  /** What is in the popup on a later screen. */
  partsOn(screen: Screen): Element[];
}

/** A popup is told from the page by being new. One that was open already is known by its options, or by being in front. */
export function popupOf(opener: Reached): Popup {
  const { element, screen: before } = opener;
  const isNew = newSince(before);
  const wasOpen = element.expanded === true;
  return {
    opener,
    partsOn(screen) {
      const hasOptions = screen.elements.some(({ role, covered }) => role === 'option' && !covered);
      const layout = layoutOf(screen);
      const isPart = (part: Element): boolean =>
        isNew(part) || (wasOpen && (!hasOptions || layout.ownerOf(part)?.role === 'option'));
      return screen.elements.filter((part) => !part.covered && isPart(part));
    },
  };
}

export async function openPopup(context: StepContext, aim: Aim): Promise<Popup> {
  return popupOf(await reach(context, aim, (element) => (element.expanded ? undefined : { kind: 'tap', element })));
}

/**
 * Some popups hand their choice over only with OK. Says whether this one did. The button must have been there
 * when the popup was `open`, since a choice may bring up the form's own Save.
 */
export async function confirmPopup(context: StepContext, popup: Popup, open: Screen): Promise<boolean> {
  const [cameWithPopup, cameLater] = [newSince(popup.opener.screen), newSince(open)];
  const buttonsOn = (screen: Screen): Element[] =>
    popup
      .partsOn(screen)
      .filter(
        (part) => part.role === 'button' && CONFIRMING.test(labelOf(part)) && cameWithPopup(part) && !cameLater(part),
      );
  if (buttonsOn(await context.stage.settle()).length !== 1) return false;
  const { element } = await tapOn(context, {
    words: 'the button that confirms it',
    find: (later) => oneOf(buttonsOn(later)),
  });
  context.note('action', `Tapped the ${describeElement(element)}`);
  return true;
}
