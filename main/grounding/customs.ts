// Controls that have no label, but lie where every app puts them.
import { centerOf, containsPoint, rectOf } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import type { Reading } from '../domain/target.ts';
import type { Filled } from '../domain/text.ts';
import { castAs, isLooking, type Match } from './casting.ts';
import { codeKeysOf } from './codes.ts';
import { isVerb } from './gaps.ts';
import { type Icon, ICONS } from './icons.ts';
import { looksLikeIcon } from './kinds.ts';
import type { NameQuery } from './labels.ts';
import { labelOf, type Layout, once } from './layout.ts';
import { mentions, rowOf, seriesWith } from './members.ts';
import { GRADE, wantedOf } from './names.ts';
import type { Search } from './search.ts';
import { distanceFrom, heightOf, onSameLine } from './space.ts';
import { CODE_WORDS, list } from './vocabulary.ts';
import { plainText, sameWords, wordingOf } from './words.ts';

type Finder = (layout: Layout) => Element[];

/** How far from a corner, in screens, an icon is still in it. */
const CORNER = 0.35;

/** Every word that a picture or its meaning is spelled with. */
const iconWords = once(
  (icons: Icon[]) => new Set(icons.flatMap(({ looks, means }) => wordingOf([...looks, ...means].join(' ')).keys)),
);

/** Icons that nothing says anything about: no words, no character that can be read, no telling id or class. */
function bareIcons(layout: Layout, idleWords: string[] = []): Element[] {
  // Most of a web page's classes are about style.
  const tells = (key: string): boolean =>
    !CODE_WORDS.has(key) && !idleWords.includes(key) && (layout.screen.platform !== 'web' || iconWords(ICONS).has(key));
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

const CUSTOMS: [names: string[], find: Finder][] = [
  [list('back, back arrow, left arrow, back chevron'), leadingIcon],
  [list('fab, floating action, floating, plus, +, floating plus, floating add, floating +'), floatingButton],
  [list('eye, show password, hide password, password visibility, visibility, reveal password'), endOfPassword],
  [list('username, login'), beforePassword],
  [list('body, message body, email body'), unlabelledTextArea],
];

export function matchByCustom(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  if (isLooking(purpose)) return [];
  const isWanted = (name: string): boolean =>
    name === wanted.plain || (wanted.keys.length > 0 && sameWords(wordingOf(name).keys, wanted.keys));
  const [, find] = CUSTOMS.find(([names]) => names.some(isWanted)) ?? [];
  const isForTyping = purpose === 'type' || roles?.[0] === 'field';
  return (find?.(layout) ?? [])
    .filter(({ role }) => (role === 'field') === isForTyping)
    .flatMap((element) => castAs(layout, element, GRADE.custom, roles, purpose === 'toggle' ? 'tap' : purpose) ?? []);
}

/**
 * "The gear in the top right corner", "the trash can next to Milk": where only one icon is, it needs no label.
 * Not so in the row of a web page, which may show its other icons only under the pointer.
 */
export function matchBareIcon(
  { layout, purpose }: Search,
  { name, exact = false, regions = [], relations = [], ordinal }: Filled<Reading>,
  accepts: (element: Element) => boolean,
): Match[] {
  const isInRow = relations.length > 0 && relations.every(({ kind }) => kind === 'row' || kind === 'near');
  const isPlaced = regions.length > 1 || (isInRow && layout.screen.platform !== 'web');
  if (purpose !== 'tap' || !isPlaced || ordinal !== undefined || !name) return [];
  if (wantedOf(name, exact).meanings.length === 0) return [];
  const icons = bareIcons(layout).filter(
    (icon) => accepts(icon) && distanceFrom(regions, icon, rectOf(layout.screen.size)) < CORNER,
  );
  return icons.length === 1 ? icons.map((icon) => ({ element: icon, subject: icon, score: GRADE.custom })) : [];
}
