// Controls that have no label, but lie where every app puts them.
import { centerOf, containsPoint, rectOf } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Reading, Relation } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { captionsOf } from './captions.ts';
import { castAs, isLooking, type Match } from './casting.ts';
import { codeKeysOf, isIconWord } from './codes.ts';
import { titleOf } from './context.ts';
import { isVerb } from './gaps.ts';
import { looksLikeIcon } from './kinds.ts';
import type { NameQuery } from './labels.ts';
import { labelOf, type Layout } from './layout.ts';
import { mentions, rowOf, seriesWith } from './members.ts';
import { GRADE, wantedOf } from './names.ts';
import type { Search } from './search.ts';
import { distanceFrom, heightOf, onSameLine, widthOf } from './space.ts';
import { CODE_WORDS, list } from './vocabulary.ts';
import { plainText, sameWords, wordingOf } from './words.ts';

type Finder = (layout: Layout, name: string) => Element[];

const ROW_ARROW = /^((right|forward|disclosure) )?(arrow|chevron)$|^[>›]$/;
const PORTRAIT = /^(avatar|profile (picture|photo|image|pic))$/;
/** How far from a corner, in screens, an icon is still in it. */
const CORNER = 0.35;

/** What an id may say of where an icon is, and not of what it is. */
const SIDES = list('left, right, top, bottom, start, end, leading, trailing, title, header');

/** Icons that nothing says anything about: no words, no character that can be read, no telling id or class. */
function bareIcons(layout: Layout, idleWords: string[] = []): Element[] {
  // Most of a web page's classes are about style.
  const tells = (key: string): boolean =>
    !CODE_WORDS.has(key) && !idleWords.includes(key) && (layout.screen.platform !== 'web' || isIconWord(key));
  const isBare = (part: Element): boolean => !plainText(labelOf(part)) && !part.hint && !codeKeysOf(part).some(tells);
  return layout.elements.filter(
    (element) =>
      layout.ownerOf(element) === element &&
      !element.covered &&
      !element.offscreen &&
      looksLikeIcon(layout, element) &&
      layout.subtreeOf(element, 5).every(isBare),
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
const floatingButton: Finder = (layout) => {
  const { width, height } = layout.screen.size;
  const isAlone = (icon: Element): boolean =>
    !layout.elements.some((other) => other.role === 'field' && onSameLine(other.bounds, icon.bounds));
  return bareIcons(layout).filter(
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
  elements.filter(({ role, name, hint, value, bounds, covered }) => {
    if (!called.endsWith(' bar')) return false;
    const isAtEdge = bounds[3] < screen.size.height / 7 || bounds[1] > screen.size.height * 0.85;
    return (
      screen.platform !== 'web' &&
      role === 'field' &&
      !covered &&
      isAtEdge &&
      /search|https?:|\w\.[a-z]{2,}/i.test(`${name} ${hint} ${value}`)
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

const fieldCalled =
  (word: string): Finder =>
  (layout) =>
    layout.elements.filter(
      (field) => field.role === 'field' && wordingOf(titleOf(layout, field)).words.join() === word,
    );

const CUSTOMS: [names: string[], find: Finder][] = [
  [list('back, back arrow, left arrow, back chevron'), leadingIcon],
  [list('fab, floating action, floating, plus, +, floating plus, floating add, floating +'), floatingButton],
  [list('eye, show password, hide password, password visibility, visibility, reveal password'), endOfPassword],
  [list('username, login'), beforePassword],
  [list('body, message body, email body'), unlabelledTextArea],
  [
    list(
      'message, chat, chat message, prompt, question, answer, reply, comment, reason, note, text, content, compose, composer',
    ),
    freeText,
  ],
  [list('url'), addressBar],
  [list('recipient, recipient address'), fieldCalled('to')],
  [list('search'), topField],
];

export function matchByCustom(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  if (isLooking(purpose)) return [];
  const isWanted = (name: string): boolean =>
    name === wanted.plain || (wanted.keys.length > 0 && sameWords(wordingOf(name).keys, wanted.keys));
  const [, find] = CUSTOMS.find(([names]) => names.some(isWanted)) ?? [];
  const isForTyping = purpose === 'type' || roles?.[0] === 'field';
  return (find?.(layout, wanted.plain) ?? [])
    .filter(({ role }) => (role === 'field') === isForTyping)
    .flatMap((element) => castAs(layout, element, GRADE.custom, roles, purpose === 'toggle' ? 'tap' : purpose) ?? []);
}

const byCustom = (element: Element): Match => ({ element, subject: element, score: GRADE.custom });

/** The small picture that begins a row. */
const isPortrait = (layout: Layout, image: Element): boolean =>
  image.role === 'image' && looksLikeIcon(layout, image) && image.bounds[0] < layout.screen.size.width / 10;

/**
 * "The gear in the top right corner", "the trash can next to Milk": where only one icon is, it needs no label.
 * Not so in the row of a web page, which may show its other icons only under the pointer.
 */
export function matchBareIcon(
  search: Search,
  { name, exact = false, regions = [], relations = [], ordinal }: Filled<Reading>,
  accepts: (element: Element) => boolean,
): Match[] {
  const { layout, purpose } = search;
  const isInRow = relations.length > 0 && relations.every(({ kind }) => kind === 'row' || kind === 'near');
  const isPlaced = regions.length > 1 || (isInRow && layout.screen.platform !== 'web');
  if (purpose !== 'tap' || !isPlaced || ordinal !== undefined || !name) return [];
  if (wantedOf(name, exact).meanings.length === 0) return [];
  const portraits =
    isInRow && PORTRAIT.test(name)
      ? layout.elements.filter((image) => isPortrait(layout, image) && accepts(image))
      : [];
  if (portraits.length === 1) return portraits.map(byCustom);
  const icons = bareIcons(layout, isInRow ? SIDES : []).filter(
    (icon) => accepts(icon) && distanceFrom(regions, icon, rectOf(layout.screen.size)) < CORNER,
  );
  if (icons.length === 0 && isInRow && ROW_ARROW.test(name)) return arrowedRows(search, relations);
  return icons.length === 1 ? icons.map(byCustom) : [];
}

/** The arrow at the end of a row is often not in the tree, and a tap on it is a tap on the row. */
function arrowedRows({ layout, findAnchors }: Search, [relation, other]: Filled<Relation>[]): Match[] {
  const isPlainRow = ({ subject }: Match): boolean =>
    layout.ownerOf(subject) === subject &&
    layout.inputsIn(subject) === 0 &&
    widthOf(subject.bounds) > layout.screen.size.width * 0.8;
  const rows = relation && !other ? findAnchors(relation.anchor, 'tap') : [];
  return rows.filter(isPlainRow).map((row) => ({ ...row, score: GRADE.custom }));
}
