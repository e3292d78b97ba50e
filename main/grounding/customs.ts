// Controls that have no label, but lie where every app puts them.
import { centerOf, containsPoint } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import { isLow } from './bars.ts';
import { CAPTION_REACH, captionsOf } from './captions.ts';
import { castAs, isLooking, type Match } from './casting.ts';
import { codeKeysOf, isIconWord } from './codes.ts';
import { titleOf } from './context.ts';
import { isVerb } from './gaps.ts';
import { BY_SHAPE } from './icons.ts';
import { looksLikeIcon } from './kinds.ts';
import type { NameQuery } from './labels.ts';
import { isEntry, isWording, labelOf, type Layout } from './layout.ts';
import { markedRowOf, mentions, rowOf } from './members.ts';
import { GRADE, type Wanted } from './names.ts';
import { isKin } from './overlap.ts';
import { seriesWith } from './series.ts';
import { heightOf, onSameLine } from './space.ts';
import { CODE_WORDS, list } from './vocabulary.ts';
import { plainText, sameWords, wordingOf } from './words.ts';

type Finder = (layout: Layout, name: string) => Element[];

/** Icons that nothing says anything about: no words, no character that can be read, no telling id or class. */
export function bareIcons(layout: Layout, idleWords: string[] = []): Element[] {
  // Most of a web page's classes are about style.
  const tells = (key: string): boolean =>
    !CODE_WORDS.has(key) && !idleWords.includes(key) && (layout.screen.platform !== 'web' || isIconWord(key));
  const isBare = (part: Element): boolean => !plainText(labelOf(part)) && !part.hint && !codeKeysOf(part).some(tells);
  const isInLabelledIcon = (icon: Element): boolean => {
    const outer = layout.parentOf(icon);
    return outer?.role === 'button' && isWording(outer) && looksLikeIcon(layout, outer);
  };
  return layout.elements.filter(
    (element) =>
      layout.ownerOf(element) === element &&
      !element.covered &&
      !element.offscreen &&
      looksLikeIcon(layout, element) &&
      layout.subtreeOf(element, 5).every(isBare) &&
      !isInLabelledIcon(element),
  );
}

/** On iOS the way back bears the last screen's title, where other buttons say what they do. */
function titledBackButtons(layout: Layout): Element[] {
  const isTitle = (name: string): boolean =>
    /^\p{Lu}/u.test(name) && !wordingOf(name).keys.some((key) => isVerb(key) || key === 'done' || key === 'menu');
  return layout.elements.filter(
    (element) =>
      layout.screen.platform === 'ios' &&
      element.role === 'button' &&
      !element.covered &&
      layout.parentOf(element)?.role === 'navigation' &&
      isTitle(element.name),
  );
}

/** The icon that begins the top bar. */
const leadingIcon: Finder = (layout) => {
  const { width, height } = layout.screen.size;
  return [...bareIcons(layout), ...titledBackButtons(layout)].filter(
    (icon) => icon.bounds[0] < width / 12 && icon.bounds[1] < height / 6 && rowOf(layout, icon)?.role !== 'row',
  );
};

/** The round button that floats low on the right. */
const floatingButton: Finder = (layout, name) => {
  const { width, height } = layout.screen.size;
  const isAlone = (icon: Element): boolean =>
    !layout.elements.some((other) => other.role === 'field' && onSameLine(other.bounds, icon.bounds));
  // Unless the step says that it is a plus, it may have any shape.
  const isShaped = ({ clickable, covered, clues = '' }: Element): boolean =>
    Boolean(clickable) && !covered && clues.includes(BY_SHAPE) && !/plus|add|\+/.test(name);
  return [...bareIcons(layout), ...layout.elements.filter(isShaped)].filter(
    (icon) =>
      icon.bounds[0] > width * 0.7 &&
      icon.bounds[1] > height * 0.7 &&
      heightOf(icon.bounds) > Math.min(width, height) / 9 &&
      !seriesWith(layout, icon)?.isBar &&
      !rowOf(layout, icon) &&
      isAlone(icon),
  );
};

const isPassword = ({ role, inputType, name, hint }: Element): boolean =>
  role === 'field' && (inputType === 'password' || /password/i.test(`${name} ${hint}`));

const endOfPassword: Finder = (layout) => {
  const fields = layout.elements.filter(isPassword);
  const isAtEnd = (icon: Element, { bounds }: Element): boolean =>
    containsPoint([centerOf(bounds).x, bounds[1], bounds[2] + heightOf(bounds), bounds[3]], centerOf(icon.bounds));
  return fields.length > 0
    ? bareIcons(layout, list('password, show, hide, eye, visibility, off')).filter((icon) =>
        fields.some((field) => isAtEnd(icon, field)),
      )
    : [];
};

/** A sign-in form has one field before the password. It is the user's name, even where that is an address. */
const beforePassword: Finder = (layout) => {
  const [first, second, ...others] = layout.elements.filter(({ role, covered }) => role === 'field' && !covered);
  return mentions(layout, 'sign in') &&
    first &&
    second &&
    others.length === 0 &&
    isPassword(second) &&
    !isPassword(first)
    ? [first]
    : [];
};

const unlabelledTextArea: Finder = ({ elements }) =>
  elements.filter(({ inputType, name, hint, covered }) => inputType === 'textarea' && !name && !hint && !covered);

const INVITATION = /^(type|write|ask|say|what|why|how|tell|describe|start typing|share your|enter (some )?text)\b|\?$/i;

/** The only field, where it asks for nothing in particular. */
const freeText: Finder = (layout) => {
  const [field, other] = layout.elements.filter(({ role, covered }) => role === 'field' && !covered);
  if (!field || other || isPassword(field) || codeKeysOf(field).some((key) => key === 'search' || key === 'code'))
    return [];
  const label = titleOf(layout, field) || field.value;
  return !label || INVITATION.test(label) ? [field] : [];
};

/** A browser's field, at the top or the bottom of the screen, which offers a search or holds an address. */
const addressBar: Finder = ({ screen, elements }, called) =>
  elements.filter((field) => {
    const { role, name, hint, value, bounds, covered } = field;
    if (!called.endsWith(' bar')) return false;
    const isAtEdge = bounds[3] < screen.size.height / 7 || isLow(screen, field);
    return (
      screen.platform !== 'web' &&
      role === 'field' &&
      !covered &&
      isAtEdge &&
      /search|:\/\/|\w\.[a-z]{2,}/i.test(`${name} ${hint} ${value}`)
    );
  });

/** Flutter tells nothing of a field's placeholder, and the lone field over a screen's content is for searching it. */
const topField: Finder = (layout) => {
  const [field, other] = layout.elements.filter(({ role, covered }) => role === 'field' && !covered);
  if (!field || other || isPassword(field) || field.id || field.name || field.hint) return [];
  if (layout.closest(field, ({ role }) => role === 'dialog')) return [];
  const isCaptioned = captionsOf(layout, field).some(
    ({ bounds }) => bounds[0] < field.bounds[0] + heightOf(field.bounds),
  );
  return !isCaptioned && field.bounds[3] < layout.screen.size.height / 4 ? [field] : [];
};

const NAMED_BY = /^(add|create|new|save|rename)\b/i;

/** The only field goes by what the screen says over it, unless it asks for something else. */
function loneField(layout: Layout, { keys }: Wanted): Element[] {
  const [field, other] = layout.elements.filter(({ role, covered }) => role === 'field' && !covered);
  if (!field || other || isPassword(field)) return [];
  const prompt = field.name || field.hint;
  if ((prompt && !INVITATION.test(prompt)) || /search/i.test(`${field.id} ${field.value}`)) return [];
  const over = layout.elements
    .slice(Math.max(0, field.index - CAPTION_REACH), field.index)
    .filter((text) => isWording(text) && !text.covered && !layout.ownerOf(text));
  const isSaid = (key: string): boolean =>
    over.some((text) => wordingOf(text.name).keys.some((other) => isKin(key, other)));
  const isPlain = (key: string): boolean =>
    key === 'number' || key === 'amount'
      ? (key === 'number' ? /^\d+$/ : /^\p{Sc} ?[\d.,]+$/u).test(field.value ?? '')
      : /^(name|title)$/.test(key) && !prompt && over.some((text) => NAMED_BY.test(text.name));
  return keys.length > 0 && keys.every((key) => isSaid(key) || isPlain(key)) ? [field] : [];
}

const fieldCalled =
  (word: string): Finder =>
  (layout) =>
    layout.elements.filter((field) => isEntry(field) && wordingOf(titleOf(layout, field)).words.join() === word);

/** What asks for a name to be typed before something is deleted. */
const confirmingField: Finder = (layout) =>
  layout.elements.filter((field) => field.role === 'field' && /\bto confirm\b/i.test(titleOf(layout, field)));

/** A table's box that is over its rows and in none of them. */
const headerBox: Finder = (layout) =>
  layout.elements.filter((box) => {
    const table = box.role === 'checkbox' ? layout.closest(box, ({ role }) => role === 'list') : undefined;
    return (
      table !== undefined &&
      box.bounds[1] - table.bounds[1] < 2 * heightOf(box.bounds) &&
      !markedRowOf(layout, box) &&
      layout.inputsIn(table) > 1
    );
  });

/** With no picture to show, an avatar is a round button with its owner's initials. */
const initials: Finder = (layout) =>
  layout.elements.filter(
    (icon) =>
      layout.ownerOf(icon) === icon &&
      !icon.covered &&
      icon.bounds[3] < layout.screen.size.height / 6 &&
      looksLikeIcon(layout, icon) &&
      /^(?!(X|OK|EN|AI)$)\p{Lu}{1,2}$/u.test(titleOf(layout, icon)),
  );

const CUSTOMS: [names: string[], find: Finder][] = [
  [list('back, back arrow, left arrow, back chevron'), leadingIcon],
  [list('fab, floating action, floating, plus, +, floating plus, floating add, floating +'), floatingButton],
  [list('eye, show password, hide password, password visibility, visibility, reveal password'), endOfPassword],
  [list('username, login'), beforePassword],
  [list('body, message body, email body'), unlabelledTextArea],
  [
    list(
      'message, chat, chat message, prompt, question, answer, reply, comment, reason, note, text, content, compose, composer, post, status',
    ),
    freeText,
  ],
  [list('url'), addressBar],
  [list('header, select all, table header'), headerBox],
  [list('recipient, recipient address, destination'), fieldCalled('to')],
  [list('origin, starting point, sender'), fieldCalled('from')],
  [list('website'), fieldCalled('homepage')],
  [list('verification'), fieldCalled('code')],
  [list('confirmation'), (layout) => [...fieldCalled('code')(layout, ''), ...confirmingField(layout, '')]],
  [list('search'), topField],
  [list('avatar, user avatar, profile avatar, profile picture, profile photo, initials'), initials],
];

export function matchByCustom(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  if (isLooking(purpose)) return [];
  const isWanted = (name: string): boolean =>
    name === wanted.plain || (wanted.keys.length > 0 && sameWords(wordingOf(name).keys, wanted.keys));
  const [, find] = CUSTOMS.find(([names]) => names.some(isWanted)) ?? [];
  const isForTyping = purpose === 'type' || roles?.[0] === 'field';
  const placed = find?.(layout, wanted.plain) ?? [];
  return (placed.length === 0 && isForTyping && wanted.isLowerCase ? loneField(layout, wanted) : placed)
    .filter(({ role }) => purpose === 'set' || (role === 'field') === isForTyping)
    .flatMap((element) => castAs(layout, element, GRADE.custom, roles, purpose === 'toggle' ? 'tap' : purpose) ?? []);
}
