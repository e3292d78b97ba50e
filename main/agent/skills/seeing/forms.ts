import type { Element, Screen } from '../../../domain/screen.ts';
import { isEntry, isInput, layoutOf, once } from '../../../grounding/layout.ts';
import { onSameLine } from '../../../grounding/space.ts';
import { BESIDE_SUBMIT, SAVE_ENTRY, SIDE_SUBMIT, SUBMIT } from '../vocabulary/controls.ts';
import type { Phrases } from '../vocabulary/phrases.ts';
import { captionOf, controlsOf, findControls, isInNavigation, isInside, isLabelled } from './controls.ts';
import { kindOf } from './fields.ts';

/** Inputs that are sent together. On a screen that marks no forms, that is all of them. */
export interface Form {
  screen: Screen;
  inputs: Element[];
  /** The controls that may send it. */
  controls: Element[];
  isMarked: boolean;
}

const SIDE_FORM_SIZE = 12;

/** The small box that holds a field and its Subscribe or Search button: a form of its own, whether marked as one or not. */
function sideFormAround(screen: Screen, input: Element): Element | undefined {
  const layout = layoutOf(screen);
  const buttonsIn = (box: Element): Element[] =>
    layout.subtreeOf(box, SIDE_FORM_SIZE).filter((part) => layout.ownerOf(part) === part && !isInput(part));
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

/** A search box, a promo code or a newsletter's box, which stands beside what the page is for. */
export function isSideForm({ screen, inputs, controls, isMarked }: Form): boolean {
  return (
    isMarked &&
    inputs.length <= 2 &&
    controls.every((control) => isLabelled(screen, control, SIDE_SUBMIT)) &&
    inputs.every(({ inputType }) => inputType !== 'password')
  );
}

const weightOf = once((form: Form): number => {
  const { screen, inputs } = form;
  return (
    inputs.filter((input) => !isEntry(input) || !kindOf(screen, input).optional).length / (isSideForm(form) ? 2 : 1)
  );
});

/** The form that the screen is about: not the search box in its header, nor the newsletter box in its footer. */
export function mainForms(screen: Screen): Form[] {
  const most = Math.max(0, ...formsOf(screen).map(weightOf));
  return formsOf(screen).filter((form) => weightOf(form) === most);
}

/** As `mainForms`, for a goal that must never send a side form, even on a page with no other. */
export function pageForms(screen: Screen): Form[] {
  return mainForms(screen).filter((form) => !isSideForm(form));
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
export function submitOf(form: Form, labels?: Phrases): Element | undefined {
  return labels ? findSubmit(form, labels) : usualSubmit(form);
}

const usualSubmit = once((form: Form) => findSubmit(form, SUBMIT));

function findSubmit(form: Form, labels: Phrases): Element | undefined {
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
  // "Add another line" makes the form longer, where a later button sends it.
  const adds = (button: Element): boolean => isLabelled(screen, button, ['add*']);
  const first = near.find(isNamed);
  const later =
    first && adds(first) && !isLabelled(screen, first, ['add'])
      ? near.find((button) => isNamed(button) && !adds(button) && isLabelled(screen, button, SAVE_ENTRY))
      : undefined;
  return later ?? first ?? only ?? below.find(isNamed) ?? findControls(screen, labels, buttons)[0];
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

/** The button that saves what is typed into the field. */
export function saveButtonOf(screen: Screen, field: Element): Element | undefined {
  const form = formWith(screen, field);
  if (!form) return undefined;
  const beside = form.controls.filter(({ bounds, index }) => index > field.index && onSameLine(bounds, field.bounds));
  return (
    submitOf(form, SAVE_ENTRY) ??
    findControls(screen, SAVE_ENTRY, beside)[0] ??
    (form.isMarked ? submitOf(form) : undefined)
  );
}
