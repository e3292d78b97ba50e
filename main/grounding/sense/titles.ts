// What each control may be said to be called.
import type { Element } from '../../domain/screen.ts';
import { codeKeysOf, isIconWord } from '../codes.ts';
import { titleOf } from '../context.ts';
import { isVerb } from '../gaps.ts';
import { type Icon, ICONS } from '../icons.ts';
import { looksLikeIcon } from '../kinds.ts';
import { nearNameTest } from '../labels.ts';
import { isEntry, isToggle, isWording, type Layout, once } from '../layout.ts';
import type { Sieve } from '../names.ts';
import { CODE_WORDS } from '../vocabulary.ts';
import { plain, type Wording, wordingOf, wordingOfCode } from '../words.ts';

export interface Titled {
  control: Element;
  label: Wording;
}

/** What an icon may be taken to say: what its id calls it, and the deed that such a picture stands for. */
function meaningsOf(layout: Layout, control: Element, title: string): string[] {
  if (title && !looksLikeIcon(layout, control)) return [];
  const name =
    title ||
    wordingOfCode(control.id ?? '')
      .words.filter((word) => !CODE_WORDS.has(word))
      .join(' ');
  const [drawn, other] = name ? [] : new Set(codeKeysOf(control).filter(isIconWord));
  if (drawn && !other) return [drawn];
  return [name, picturesByName(ICONS).get(wordingOf(name).keys.join()) ?? ''];
}

const picturesByName = once(
  (icons: Icon[]) =>
    new Map(
      icons.map(({ looks: [look = ''], means: [meaning = ''] }) => [
        wordingOf(look).keys.join(),
        meaning.includes(' ') ? meaning : '',
      ]),
    ),
);

/** Each control with the first line of what it is called, less a remark or a state, if that passes the sieve. */
export function titledControls(layout: Layout, sieve: Sieve): Titled[] {
  const titled: Titled[] = [];
  const isNearName = nearNameTest(layout, sieve.test);
  for (const control of layout.elements) {
    const owner = layout.ownerOf(control);
    const isUntyped =
      layout.hidesControls && isWording(control) && (control.role === 'text' || control.role === 'group');
    if (!(owner ? owner === control : isUntyped) || control.covered || isEntry(control)) continue;
    if (isToggle(control) && !control.name && !isNearName(control)) continue;
    const whole = titleOf(layout, control);
    if (whole && !sieve.test(whole) && !looksLikeIcon(layout, control)) continue;
    const [title = ''] = whole.replace(/^(\P{L}*\n|[^\p{L}\d]+)/u, '').split(/\n|, | \(/);
    // Home & Furniture is either.
    const either = /^\S+ (&|and) \S+$/.test(title) && !isVerb(wordingOf(title).keys[0]) ? title.split(/ & | and /) : [];
    for (const text of new Set([title, ...either, ...meaningsOf(layout, control, title)])) {
      if (text && sieve.test(plain(text))) titled.push({ control, label: wordingOf(text) });
    }
  }
  return titled;
}
