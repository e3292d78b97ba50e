import type { Element, Screen } from '../../../domain/screen.ts';
import { isEntry, isInput, layoutOf, once } from '../../../grounding/layout.ts';
import { wordingOfCode } from '../../../grounding/words.ts';
import { BESIDE_SUBMIT, SIDE_SUBMIT, SUBMIT } from '../vocabulary/controls.ts';
import { ANY_TEXT, FIELD_KINDS, type FieldKind } from '../vocabulary/fields.ts';
import type { Phrases } from '../vocabulary/phrases.ts';
import { captionOf, controlsOf, findControls, isInNavigation, isInside, isLabelled, mentions } from './controls.ts';

/** Inputs that are sent together. On a screen that marks no forms, that is all of them. */
export interface Form {
  screen: Screen;
  inputs: Element[];
  /** The controls that may send it. */
  controls: Element[];
  isMarked: boolean;
}

export function kindNamed(words: string): FieldKind | undefined {
  const { plain } = wordingOfCode(words);
  return FIELD_KINDS.find((kind) => mentions(plain, kind.words));
}

export function kindOf(screen: Screen, field: Element): FieldKind {
  const byType = FIELD_KINDS.find(({ inputType }) => inputType !== undefined && inputType === field.inputType);
  // A card number is often a `tel` field, and a postcode a `number` one, for the sake of the keyboard.
  if (byType && ['search', 'password', 'email'].includes(byType.name)) return byType;
  const caption = captionOf(screen, field);
  if (/^\S+@\S+$/.test(caption)) return kindNamed('email') ?? ANY_TEXT;
  const named = kindNamed(caption);
  if (named && named.name !== 'number') return named;
  // "Number" says little without its group, its placeholder or what the browser is told to fill it with.
  const group = layoutOf(screen).closest(field, ({ role, name }) => role === 'group' && name !== '');
  const isOfCard = named && mentions(group?.name ?? '', ['card', 'payment']);
  const autofill = /\b(cc-\w+|postal-code|street-address|given-name|family-name)\b/.exec(field.clues ?? '')?.[0];
  return (
    kindNamed(autofill ?? (isOfCard ? 'card' : '')) ??
    named ??
    kindNamed(field.id ?? '') ??
    byType ??
    kindNamed(caption ? (/^mm ?\/ ?yy/i.exec(field.hint ?? '')?.[0] ?? '') : (field.clues ?? '')) ??
    ANY_TEXT
  );
}

/** The small box that holds a field and its Subscribe or Search button: a form of its own, whether marked as one or not. */
function sideFormAround(screen: Screen, input: Element): Element | undefined {
  const layout = layoutOf(screen);
  const buttonsIn = (box: Element): Element[] => controlsOf(screen).filter((control) => layout.contains(box, control));
  const box = layout.closest(input, (above) => layout.inputsIn(above) > 1 || buttonsIn(above).length > 0);
  const [button, other] = box && layout.inputsIn(box) === 1 ? buttonsIn(box) : [];
  return button && !other && isLabelled(screen, button, SIDE_SUBMIT) ? box : undefined;
}

export const formsOf = once((screen: Screen): Form[] => {
  const layout = layoutOf(screen);
  const inputs = screen.elements.filter((element) => isInput(element) && !element.covered);
  const fields = inputs.filter((input) => input.role === 'field' && !isInside(screen, input, 'form'));
  const sideForms = new Set(fields.map((field) => sideFormAround(screen, field)));
  const formAround = (element: Element): Element | undefined =>
    layout.closest(element, (above) => above.role === 'form' || sideForms.has(above));
  const buttons = Map.groupBy(
    controlsOf(screen).filter((control) => !isInNavigation(screen, control)),
    formAround,
  );
  return [...Map.groupBy(inputs, formAround)].map(([form, members]) => {
    const own = form && buttons.get(form);
    return { screen, inputs: members, controls: own ?? buttons.get(undefined) ?? [], isMarked: own !== undefined };
  });
});

export function formWith(screen: Screen, element: Element): Form | undefined {
  const forms = formsOf(screen).filter(
    ({ inputs, controls }) => inputs.includes(element) || controls.includes(element),
  );
  return forms.toSorted((a, b) => weightOf(b) - weightOf(a))[0];
}

export function fieldsOf({ screen, inputs }: Form, ...kinds: string[]): Element[] {
  const fields = inputs.filter(({ role, disabled, readOnly }) => role === 'field' && !disabled && !readOnly);
  return kinds.length === 0 ? fields : fields.filter((field) => kinds.includes(kindOf(screen, field).name));
}

function weightOf({ screen, inputs, controls, isMarked }: Form): number {
  const isSideForm = isMarked && controls.every((control) => isLabelled(screen, control, SIDE_SUBMIT));
  return inputs.filter((input) => !isEntry(input) || !kindOf(screen, input).optional).length / (isSideForm ? 2 : 1);
}

/** The form that the screen is about: not the search box in its header, nor the newsletter box in its footer. */
export function mainForms(screen: Screen): Form[] {
  const most = Math.max(0, ...formsOf(screen).map(weightOf));
  return formsOf(screen).filter((form) => weightOf(form) === most);
}

/** The buttons in the smallest box around the form's inputs, which stands for the form where none is marked. */
function nearestButtons({ screen, inputs }: Form, buttons: Element[]): Element[] {
  const layout = layoutOf(screen);
  const own = inputs.filter((input) => !kindOf(screen, input).optional);
  const box = layout.closest(
    own.at(-1),
    (above) =>
      own.every((input) => layout.contains(above, input)) && buttons.some((button) => layout.contains(above, button)),
  );
  return buttons.filter((button) => box && layout.contains(box, button));
}

/** The control that sends the form: a button before a link, and the first after the inputs before any other. */
export function submitOf(form: Form, labels: Phrases = SUBMIT): Element | undefined {
  const { screen, inputs, controls, isMarked } = form;
  const last = inputs.findLast((input) => !isEntry(input) || !kindOf(screen, input).optional) ?? inputs[0];
  const buttons = controls.filter(({ role }) => role !== 'link');
  const below = buttons.filter(({ index }) => index > (last?.index ?? 0));
  const others = below.filter((button) => captionOf(screen, button) && !isLabelled(screen, button, BESIDE_SUBMIT));
  const near = isMarked ? others : nearestButtons(form, others);
  // "Let me in", or whatever a form's only button says.
  const only =
    labels === SUBMIT && near.length === 1 && (isMarked || near.length < others.length) ? near[0] : undefined;
  const isNamed = (button: Element): boolean => isLabelled(screen, button, labels);
  return near.find(isNamed) ?? only ?? below.find(isNamed) ?? findControls(screen, labels, buttons)[0];
}

/** Once a field has been filled, its form is the one. */
export function formsInUse(screen: Screen): Form[] {
  const focused = screen.elements.find((element) => element.focused && element.value);
  const inUse = focused && formWith(screen, focused);
  return inUse && fieldsOf(inUse, 'search').length < inUse.inputs.length ? [inUse] : mainForms(screen);
}

export function isMarkedRequired(screen: Screen, input: Element): boolean {
  return input.required === true || /\*|\brequired\b/i.test(captionOf(screen, input));
}
