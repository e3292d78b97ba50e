// Where a checkout or a wizard stands: how it goes on, and whether it is over.
import type { Element, Screen } from '../../../domain/screen.ts';
import { labelOf } from '../../../grounding/layout.ts';
import type { Situation, Turn } from '../../planner.ts';
import { CHECKOUT, FINISH, FINISH_PURCHASE, ONWARD, PLACE_ORDER } from '../vocabulary/controls.ts';
import { CHECKOUT_PAGE, FINISHED, ORDERED } from '../vocabulary/signs.ts';
import { affirms, captionOf, controlsOf, findControls, isInNavigation, isLabelled, mentions } from './controls.ts';
import { fieldsOf, formsOf, pageForms, submitOf } from './forms.ts';
import { hasMovedOn, pageKey, pathOf, titlesOf, wordsSince } from './page.ts';

const ORDER_NUMBER =
  /^(your )?(order|reference|confirmation|receipt|booking)\W+((no|number|id|ref|reference)\W+(is\W+)?)?[\p{L}-]*\d{3}/iu;

/** The buttons that order or pay. "Purchases" in the navigation does neither. */
export function orderControls(screen: Screen): Element[] {
  return findControls(
    screen,
    PLACE_ORDER,
    controlsOf(screen).filter(
      (control) => !isInNavigation(screen, control) && !/^purchases$/i.test(captionOf(screen, control)),
    ),
  );
}

/** "Free shipping on all orders" is no page of a checkout. */
export function isInCheckout(screen: Screen): boolean {
  const names = [pathOf(screen.location) ?? '', ...titlesOf(screen).map(labelOf)];
  const isOfCheckout = (name: string): boolean =>
    mentions(name, CHECKOUT_PAGE) && !mentions(name, ['free', 'returns', 'policy']);
  const asksForCard = formsOf(screen).some((form) => fieldsOf(form, 'card number').length > 0);
  return orderControls(screen).length > 0 || names.some(isOfCheckout) || asksForCard;
}

/** The control that leads on. One with a general label, such as "Save", counts only if it belongs to this page alone. */
export function forwardControl({ screen, history }: Situation, isPurchase: boolean): Element | undefined {
  const usable = controlsOf(screen).filter(
    (control) => !isInNavigation(screen, control) && !mentions(captionOf(screen, control), ['shopping', 'home']),
  );
  const [onward] = findControls(screen, ONWARD, usable);
  const [order] = isPurchase ? orderControls(screen) : [];
  const plain = onward?.disabled && order && !order.disabled ? order : (onward ?? order);
  if (plain) return plain;

  const moves = history.filter(({ purpose }) => purpose === 'advance');
  const wasThereBefore = (control: Element): boolean =>
    moves.some(({ before, element }) => {
      const caption = captionOf(screen, control);
      const isTappedOne = element !== undefined && captionOf(before, element) === caption;
      return isTappedOne
        ? pageKey(before) === pageKey(screen)
        : controlsOf(before).some((other) => !other.disabled && captionOf(before, other) === caption);
    });
  const own = usable.filter((control) => control.role !== 'link' && !wasThereBefore(control));
  const [form] = pageForms(screen);
  const submit = form && submitOf(form);
  const labels = isPurchase ? [...FINISH_PURCHASE, ...(form ? CHECKOUT : [])] : FINISH;
  return (
    findControls(screen, labels, own)[0] ??
    own.find((control) => control === submit && !isLabelled(screen, control, ['subscribe', 'search', 'apply']))
  );
}

/** The words in which the app has said, since the turn, that the whole process is over. */
export function closingWords(turn: Turn, situation: Situation, isPurchase: boolean): string | undefined {
  const { screen } = situation;
  const said = wordsSince(turn, screen);
  const hasMoved = hasMovedOn(turn, screen);
  if (turn.purpose === 'finish') {
    if (hasMoved && orderControls(screen).some(({ disabled }) => !disabled) && pageKey(turn.before) !== pageKey(screen))
      return undefined;
    return said.find((words) =>
      isPurchase ? affirms(words, ORDERED) || ORDER_NUMBER.test(words) : affirms(words, FINISHED),
    );
  }
  // Any button may turn out to be the last, but "Address saved successfully" does not end a checkout.
  if (forwardControl(situation, isPurchase)) return undefined;
  if (!isPurchase) return hasMoved ? said.find((words) => affirms(words, FINISHED)) : undefined;
  return said.find(
    (words) => affirms(words, ORDERED) && mentions(words, ['order', 'purchase', 'checkout', 'thank you', 'thanks']),
  );
}
