// How one element tells that it is checked, selected, empty and so on.
import type { ElementState } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Intent } from '../../domain/target.ts';
import { titleOf } from '../context.ts';
import { hasControlRole, isEntry, isToggle, type Layout, once } from '../layout.ts';
import { rowOf } from '../members.ts';
import { isExpanded } from '../parts.ts';
import { wordingOfCode } from '../words.ts';
import { formLineOf, formLinesOn } from './fields.ts';
import { hasDemandUnder, hasErrorUnder } from './messages.ts';
import { textOn } from './passages.ts';

export const STATE_WORDS: Record<ElementState, [yes: string, no: string]> = {
  enabled: ['enabled', 'disabled'],
  checked: ['checked', 'not checked'],
  selected: ['selected', 'not selected'],
  focused: ['focused', 'not focused'],
  expanded: ['expanded', 'collapsed'],
  empty: ['empty', 'not empty'],
  invalid: ['invalid', 'not invalid'],
  readOnly: ['read-only', 'editable'],
  required: ['required', 'not required'],
  masked: ['masked', 'not masked'],
  struckThrough: ['struck through', 'not struck through'],
};

export const STATE_ADJECTIVES = new Map(
  (
    [
      ['checked', 'checked ticked on', 'unchecked unticked off'],
      ['selected', 'selected chosen highlighted current active', 'unselected'],
      ['enabled', 'enabled clickable', 'disabled unavailable'],
      ['expanded', 'expanded', 'collapsed'],
      ['empty', 'empty blank', 'filled'],
      ['required', 'required mandatory', 'optional'],
    ] as const
  ).flatMap(([state, ...sides]) =>
    sides.flatMap((words, side) => words.split(' ').map((word) => [word, { state, negated: side === 1 }] as const)),
  ),
);

/** Undefined where the element cannot have the state, or does not tell. */
type Test = (element: Element, layout: Layout, words: string) => boolean | undefined;

/** Emotion names a class after every style that went into it, whether or not that applies. */
const GENERATED = /(^| )css-\S+/g;

export const isMarked = (element: Element): boolean =>
  Boolean(element.selected) ||
  wordingOfCode(element.clues?.replace(GENERATED, '') ?? '').words.some(
    (word) => word === 'selected' || word === 'active',
  );

/** A box that is half ticked is neither on nor off. */
const isOn = (toggle: Element | undefined): boolean | undefined => (toggle?.mixed ? undefined : toggle?.checked);

/** A list of choices may tell the chosen one by nothing but a tick. */
const isTicked = (layout: Layout, control: Element): boolean =>
  layout.subtreeOf(control, 6).some((part) => /(^| )[✓✔]\uFE0F?( |$)/.test(textOn(part)));

const setOf = ({ role, parent }: Element): string => `${role} ${parent}`;

/** Where one is marked or ticked as chosen, the lack of a mark on others like it tells too. */
const markedRolesOn = once((layout: Layout) => new Set(layout.elements.filter(isMarked).map(({ role }) => role)));
const tickedSetsOn = once(
  (layout: Layout) => new Set(layout.elements.filter((each) => isTicked(layout, each)).map(setOf)),
);

/** A native field may show its error by a colour or an icon alone, unless another shows that the app writes them out. */
const wouldTellError = (layout: Layout, element: Element): boolean =>
  layout.screen.platform === 'web' ||
  (formLineOf(layout, element)?.remarks.length === 0 &&
    formLinesOn(layout).some(({ field }) => hasErrorUnder(layout, field)));

const marksRequired = once((layout: Layout) => layout.elements.some(({ required }) => required));

/** What a dropdown reads while nothing is chosen. */
export const PROMPT = /^\W*(please )?(select|choose|pick)( (an?|one|your)\b.*| \p{Ll}+|\W*)$/iu;

/** A time or a seat that is not chosen is still on offer. */
const BOOKABLE = /\b(slot|seat|size)\b|^(the )?\d\d?(:\d\d| ?[ap]m\b)/;

export const STATES: Record<ElementState, { intents: Intent[]; test: Test }> = {
  enabled: {
    intents: ['tap'],
    test(element, layout, words) {
      const control = layout.ownerOf(element);
      const isDisabled = Boolean(layout.closest(element, ({ disabled }) => Boolean(disabled)));
      // "Dark mode is enabled" is about its switch being on.
      const toggle = /\b(checkbox|box|button|radio|field|link)$/.test(words) ? undefined : toggleOf(layout, element);
      if (toggle) return (toggle.checked || (toggle.role !== 'switch' && BOOKABLE.test(words))) && !isDisabled;
      // A row of settings takes taps whether its setting is on or off.
      const isSetting =
        control &&
        !hasControlRole(control) &&
        (layout.labelsIn(control) > 1 || (control.role === 'row' && layout.parentOf(control)?.role === 'list')) &&
        !/\b(button|link|row|item|card|option)$/.test(words);
      // The Notifications tab opens whether notifications are on or off.
      const isTopic = control?.role === 'tab' && !/\b(tab|button|link)s?$/.test(words);
      return isDisabled || (control && !isSetting && !isTopic) ? !isDisabled : undefined;
    },
  },
  checked: {
    intents: ['toggle', 'read'],
    test: (element, layout) => isOn(toggleOf(layout, element)),
  },
  selected: {
    intents: ['choose', 'toggle'],
    test(element, layout) {
      const control = layout.ownerOf(element) ?? element;
      if (control.role === 'select') return undefined;
      if (
        [element, control, layout.parentOf(control)].some(
          (part) => part && (part.selected || (part.role !== 'list' && layout.labelsIn(part) <= 2 && isMarked(part))),
        )
      )
        return true;
      if (layout.ownerOf(element) && isTicked(layout, control)) return true;
      const checked = isOn(toggleOf(layout, element));
      const tells =
        ['tab', 'option'].includes(control.role) ||
        markedRolesOn(layout).has(control.role) ||
        tickedSetsOn(layout).has(setOf(control));
      return checked ?? (tells ? false : undefined);
    },
  },
  focused: {
    intents: ['type', 'tap'],
    test: (element, layout) => Boolean(element.focused || layout.ownerOf(element)?.focused),
  },
  expanded: {
    intents: ['tap', 'read'],
    test: (element, layout) => isExpanded(layout, element),
  },
  empty: {
    intents: ['type', 'set'],
    test: (element) =>
      isEntry(element) ? !element.value || (element.role === 'select' && PROMPT.test(element.value)) : undefined,
  },
  invalid: {
    intents: ['type', 'set'],
    test: (element, layout) =>
      element.invalid ||
      hasErrorUnder(layout, element) ||
      (wouldTellError(layout, element) && !hasDemandUnder(layout, element) ? false : undefined),
  },
  readOnly: {
    intents: ['type', 'set'],
    test: (element) => element.disabled || (isEntry(element) ? Boolean(element.readOnly) : undefined),
  },
  required: {
    intents: ['type', 'set'],
    // A form may check for itself, without marking anything.
    test: (element, layout) =>
      element.required || titleOf(layout, element).endsWith('*') || (marksRequired(layout) ? false : undefined),
  },
  masked: {
    intents: ['type'],
    test: ({ inputType }) => inputType === 'password',
  },
  struckThrough: {
    intents: ['read'],
    test: (element, layout) =>
      layout.subtreeOf(element).some(({ struckThrough }) => struckThrough) ||
      (layout.screen.platform === 'web' ? false : undefined),
  },
};

/** The element itself, the box that it names, or the one box in its row. */
function toggleOf(layout: Layout, element: Element): Element | undefined {
  if (isToggle(element)) return element;
  const named = layout.elements
    .slice(Math.max(0, element.index - 3), element.index + 3)
    .find((near) => isToggle(near) && near.name !== '' && near.name === element.name);
  if (named && element.role === 'text') return named;
  const control = layout.ownerOf(element);
  if (control && ['button', 'link', 'field'].includes(control.role) && !isToggle(control)) return undefined;
  const toggles = layout.subtreeOf(rowOf(layout, element) ?? control ?? element).filter(isToggle);
  return toggles.length === 1 ? toggles[0] : undefined;
}

/** `words` are the step's own for the element. */
export function stateOf(layout: Layout, element: Element, state: ElementState, words = ''): boolean | undefined {
  return STATES[state].test(element, layout, words);
}
