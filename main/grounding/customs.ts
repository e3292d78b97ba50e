// Controls that have no label, but lie where every app puts them.
import { centerOf, containsPoint } from '../domain/geometry.ts';
import type { Element } from '../domain/screen.ts';
import { castAs, isLooking, type Match } from './casting.ts';
import { codeKeysOf } from './codes.ts';
import { looksLikeIcon } from './kinds.ts';
import type { NameQuery } from './labels.ts';
import { isWording, labelOf, type Layout } from './layout.ts';
import { mentions, rowOf, seriesWith } from './members.ts';
import { GRADE } from './names.ts';
import { heightOf, onSameLine } from './space.ts';
import { CODE_WORDS, list } from './vocabulary.ts';
import { plainText, sameWords, wordingOf } from './words.ts';

type Finder = (layout: Layout) => Element[];

/** Icons that nothing says anything about: no words, no character that can be read, no telling id. */
export function bareIcons(layout: Layout): Element[] {
  const isBare = (part: Element): boolean =>
    !plainText(labelOf(part)) && !part.hint && codeKeysOf(part).every((key) => CODE_WORDS.has(key));
  return layout.elements.filter(
    (element) =>
      layout.ownerOf(element) === element &&
      !element.covered &&
      !element.offscreen &&
      looksLikeIcon(layout, element) &&
      layout.subtreeOf(element, 5).every(isBare),
  );
}

/** The icon before the screen's title. */
const leadingIcon: Finder = (layout) => {
  const { width, height } = layout.screen.size;
  const isBeforeTitle = ({ bounds }: Element): boolean =>
    layout.elements.some((title) => isWording(title) && !layout.ownerOf(title) && onSameLine(title.bounds, bounds));
  return bareIcons(layout).filter(
    (icon) =>
      centerOf(icon.bounds).x < width / 8 && icon.bounds[1] < height / 6 && !rowOf(layout, icon) && isBeforeTitle(icon),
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
      !seriesWith(layout, icon) &&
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
  return fields.length > 0 ? bareIcons(layout).filter((icon) => fields.some((field) => isAtEnd(icon, field))) : [];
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

const CUSTOMS: [names: string[], find: Finder][] = [
  [list('back, back arrow, left arrow, back chevron'), leadingIcon],
  [list('fab, floating action, floating, plus, +, floating plus, floating add, floating +'), floatingButton],
  [list('eye, show password, hide password, password visibility, visibility, reveal password'), endOfPassword],
  [list('username, login'), beforePassword],
];

export function matchByCustom(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  if (wanted.exact || isLooking(purpose)) return [];
  const isWanted = (name: string): boolean =>
    name === wanted.plain || (wanted.keys.length > 0 && sameWords(wordingOf(name).keys, wanted.keys));
  const [, find] = CUSTOMS.find(([names]) => names.some(isWanted)) ?? [];
  const isForTyping = purpose === 'type' || roles?.[0] === 'field';
  return (find?.(layout) ?? [])
    .filter(({ role }) => (role === 'field') === isForTyping)
    .flatMap((element) => castAs(layout, element, GRADE.custom, roles, purpose) ?? []);
}
