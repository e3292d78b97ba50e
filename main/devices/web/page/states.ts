// An element's value and state.
import type { Element as ScreenElement, Role } from '../../../domain/screen.ts';
import { codeIn, isCodeEditor } from './code-editors.ts';
import { classesOf, tidy } from './names.ts';
import { isEditor } from './roles.ts';
import { is } from './tree.ts';

type State = Partial<ScreenElement>;

const SELECTED_CLASS = /(^|[\s_-])(selected|sel|active|current|chosen|picked)(\s|$)/;
export const TICKABLE = new Set<Role>(['checkbox', 'radio', 'switch']);

export function stateOf(element: Element, role: Role): State {
  const state = nativeState(element);
  const aria = (name: string): string | null => element.getAttribute(`aria-${name}`);
  const ticked = aria('checked') ?? aria('pressed');
  // A switch whose taps a script handles may leave its own box behind.
  if (ticked && element.role === 'switch') state.checked = ticked === 'true';
  if (ticked || TICKABLE.has(role)) state.checked ??= ticked ? ticked === 'true' : element.matches('.on, .active');
  // Templates often ship with the attribute wrong until the first tap, and the class right.
  if (aria('expanded')) state.expanded = aria('expanded') === 'true' && !element.classList.contains('collapsed');
  if (ticked === 'mixed') state.mixed = true;
  if (aria('invalid') === 'true') state.invalid = true;
  if (aria('required') === 'true') state.required = true;
  if (aria('readonly') === 'true') state.readOnly = true;
  if (role !== 'select' && role !== 'field' && isSelected(element, role)) state.selected = true;
  if (role === 'slider' || role === 'progress' || role === 'field') {
    state.value ??= aria('valuenow') ?? undefined;
    if (role !== 'field') state.range ??= { min: Number(aria('valuemin') ?? 0), max: Number(aria('valuemax') ?? 100) };
  }
  return state;
}

/** React Native marks a row that has nothing to do as disabled, though the switch in it works. */
export function disablesContent(element: Element): boolean {
  if (element.getAttribute('aria-disabled') !== 'true') return false;
  const control = element.querySelector('input:enabled, button:enabled, [tabindex="0"]');
  // dnd-kit marks a row that cannot be dragged just now.
  if (control && /^(sortable|draggable)$/.test(element.getAttribute('aria-roledescription') ?? '')) return false;
  if (!control || element.hasAttribute('role')) return true;
  const letsTapsThrough = getComputedStyle(element).pointerEvents !== getComputedStyle(control).pointerEvents;
  return !letsTapsThrough && !control.matches('[type=checkbox], [role=switch]');
}

function isSelected(element: Element, role: Role): boolean {
  const declared = element.getAttribute('aria-selected') ?? element.getAttribute('aria-current');
  if (declared) return declared !== 'false';
  const classes = classesOf(element);
  // The active option is only the one under the pointer.
  return (
    element.getAttribute('aria-pressed') === 'true' || (role === 'option' ? /selected/ : SELECTED_CLASS).test(classes)
  );
}

function nativeState(element: Element): State {
  if (is(element, 'input')) return { ...validityOf(element), ...inputState(element) };
  if (is(element, 'textarea'))
    return {
      ...validityOf(element),
      value: element.value,
      inputType: 'textarea',
      readOnly: element.readOnly || undefined,
    };
  if (is(element, 'select'))
    return {
      ...validityOf(element),
      value: [...element.selectedOptions].map(optionName).join(', '),
      options: choicesOf(element).map(optionName),
    };
  // A script is no address, least of all that of another site.
  if (is(element, 'a')) return element.href && element.protocol !== 'javascript:' ? { href: element.href } : {};
  if (is(element, 'summary')) return { expanded: element.parentElement?.hasAttribute('open') };
  if (is(element, 'progress') || is(element, 'meter'))
    return element.hasAttribute('value')
      ? { value: String(element.value), range: { min: is(element, 'meter') ? element.min : 0, max: element.max } }
      : {};
  if (isCodeEditor(element)) return { value: codeIn(element), inputType: 'textarea' };
  return isEditor(element) ? { value: editorText(element), inputType: 'textarea' } : {};
}

function validityOf(control: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): State {
  return { required: control.required || undefined, invalid: control.matches(':user-invalid') || undefined };
}

function inputState(input: HTMLInputElement): State {
  switch (input.type) {
    case 'checkbox':
    case 'radio':
      return input.indeterminate ? { checked: input.checked, mixed: true } : { checked: input.checked };
    case 'range':
      return { value: input.value, range: { min: Number(input.min || 0), max: Number(input.max || 100) } };
    case 'file':
      return { value: [...(input.files ?? [])].map((file) => file.name).join(', '), inputType: 'file' };
    case 'button':
    case 'submit':
    case 'reset':
    case 'image':
      return {};
    default:
      return {
        value: input.value,
        inputType: input.type,
        readOnly: input.readOnly || undefined,
        expanded: input.list ? false : undefined,
      };
  }
}

/** `innerText` doubles the breaks around paragraphs and empty lines, so an editor's lines are read one by one. */
function editorText(editor: Element): string {
  let text = '';
  for (const child of editor.childNodes) {
    if (/^(DIV|P)$/.test(child.nodeName))
      text += (child.previousSibling ? '\n' : '') + (child as HTMLElement).innerText.replace(/\n$/, '');
    else if (child.nodeName === 'BR') text += child.nextSibling ? '\n' : '';
    else if (child.nodeName !== '#comment') text += (child as HTMLElement).innerText ?? child.textContent;
  }
  return text.replaceAll('\u00a0', ' ');
}

export function choicesOf(select: HTMLSelectElement): HTMLOptionElement[] {
  return [...select.options].filter((option) => !option.hidden && !option.matches(':disabled'));
}

export function optionName(option: HTMLOptionElement): string {
  return tidy(option.label);
}
