import type { Rect } from '../../../domain/geometry.ts';
import type { Role } from '../../../domain/screen.ts';
import { isCodeEditor } from './code-editors.ts';
import type { Item, Surroundings } from './item.ts';
import {
  cluesOf,
  drawsPlaceholder,
  hasLetters,
  hintOf,
  idOf,
  labelOf,
  type Labels,
  tidy,
  unseenLabelOf,
} from './names.ts';
import { isControl } from './roles.ts';
import { stateOf, TICKABLE } from './states.ts';

interface Subject {
  element: Element;
  role: Role;
  clickable: boolean;
  box: Rect;
  around: Surroundings;
  content: Item[];
}

/** A link cannot be disabled, so styles say it with a class. */
const DISABLED = ':disabled, a.disabled, li.disabled > a';
const NAMED_BY_CONTENT = new Set<Role>(['heading', 'text', 'alert']);

/** Makes the item for an element. Its text is listed once: as its name, or as children where it has several parts. */
export function describe({ element, role, clickable, box, around, content }: Subject, labels: Labels): Item {
  let words = '';
  for (const child of content) if (child.words) words += words ? ` ${child.words}` : child.words;

  const control = isControl(role);
  const parts = content.filter(
    (child) => child.facts.role !== 'image' || child.facts.clickable || (!control && child.facts.name),
  );
  const [only] = parts;
  const sole = parts.length === 1 && only?.facts.role === 'text' && !only.facts.clickable ? only : undefined;
  const speaks = control || NAMED_BY_CONTENT.has(role);
  // What such an editor draws is the page's text, as well as its value.
  const isPage = role === 'field' && (element === document.body || isCodeEditor(element));
  const absorbs =
    sole && !isPage && (speaks || (role === 'row' && content.length === 1)) && (!sole.facts.id || control);
  const shown = speaks || absorbs ? tidy(words) : '';

  const state = element.hasAttributes() || control ? stateOf(element, role) : {};
  const holdsValue = role === 'select' || role === 'field';
  const hint = hintOf(element);
  const name =
    labelOf(element, labels) ||
    (role === 'dialog' ? titleOf(content) : '') ||
    (control && !holdsValue && !hasLetters(shown) ? unseenLabelOf(element, shown) || shown || hint : '') ||
    (holdsValue ? '' : shown);

  // A dropdown may draw its own label before its choice.
  if (holdsValue)
    state.value ??=
      name && shown.startsWith(name) && ('label' in element || element.matches('[label], :has(label)'))
        ? shown.slice(name.length).trim()
        : shown;

  const facts: Item['facts'] = { role, name, ...state };
  if (shown && shown !== name && !holdsValue) facts.text = shown;
  if (hint && (hint !== name || role === 'field')) facts.hint = hint;
  if (hint && role === 'field' && !state.value && !drawsPlaceholder(element)) facts.hintUnseen = true;
  facts.id = idOf(element);
  facts.clues = cluesOf(element, control) || undefined;
  if (clickable) facts.clickable = true;
  if (around.disabled || (control && element.matches(DISABLED))) facts.disabled = true;
  if (around.struck || (absorbs && sole.facts.struckThrough)) facts.struckThrough = true;

  const kept = control || role === 'image' ? parts : content;
  const inner = absorbs ? kept.flatMap((child) => (child === sole ? sole.children : child)) : kept;
  // The box, knob and hidden input of a drawn checkbox are not things of their own.
  const children =
    TICKABLE.has(role) && inner.length > 0
      ? inner.flatMap(wordsAndLinks).filter((child) => child.facts.name !== name)
      : inner;
  return { node: element, surface: element, facts, box, around, words, flow: 'block', children };
}

function wordsAndLinks(item: Item): Item[] {
  return item.facts.role === 'link' || item.facts.role === 'text' ? [item] : item.children.flatMap(wordsAndLinks);
}

function titleOf(content: Item[]): string {
  for (const { facts, children } of content) {
    const title = facts.role === 'heading' ? facts.name : titleOf(children);
    if (title) return title;
  }
  return '';
}
