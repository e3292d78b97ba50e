import type { Element, Screen } from '../../domain/screen.ts';
import { isSameMoment } from '../../grounding/dates.ts';

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const NUMBER_LIKE = /^[\d\s()+./-]+$/;
const MIN_REVEALING_LENGTH = 4;
const BULLETS = /^[•●*]+.?$/u;

function simplify(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s/g, '');
}

/** Whether `shown` is `typed` as a field may format it: with other letter case, or with separators put in. */
export function isSameInput(typed: string, shown: string): boolean {
  if (typed === '') return !LETTER_OR_DIGIT.test(shown);
  if (NUMBER_LIKE.test(typed) && NUMBER_LIKE.test(shown) && typed.replace(/[\s()-]+(?=\d)(?<!^-)/g, '') === shown)
    return true;
  const wanted = Array.from(simplify(typed));
  let matched = 0;
  for (const character of simplify(shown)) {
    if (character === wanted[matched]) matched++;
    else if (LETTER_OR_DIGIT.test(character)) return false;
  }
  return matched === wanted.length;
}

/** A field for money fills up its cents: 1250.5 is $1,250.50. */
function isPadded(typed: string, shown: string): boolean {
  const [, amount] = /^\D*([\d,]+\.\d*0)\D*$/.exec(shown) ?? [];
  return (
    /^[1-9]\d*(\.\d+)?$/.test(typed) && !/[-−]/.test(shown) && Number(amount?.replaceAll(',', '')) === Number(typed)
  );
}

/** Whether `shown` gives away a good part of `typed`, as when a field cuts it short or puts spaces into it. */
export function revealsPartOf(typed: string, shown: string): boolean {
  const bare = (text: string): string => simplify(text).replace(/[^\p{L}\p{N}]/gu, '');
  return bare(shown).length >= MIN_REVEALING_LENGTH && bare(typed).includes(bare(shown));
}

/** Whether the field holds what was typed, as far as the platform lets it be read. */
export function holds(field: Element, screen: Screen, typed: string): boolean {
  const shown = field.value ?? '';
  const isRewritten = field.role === 'field' && !/\d:\d\d:\d/.test(typed) && isSameMoment(shown, typed);
  if (isSameInput(typed, shown) || isPadded(typed, shown) || isRewritten) return true;
  if (field.inputType === 'password' && screen.platform !== 'web')
    return typed !== '' && (shown === '' || BULLETS.test(shown));
  // A code may be spread over one box for each character.
  const boxes = screen.elements.slice(field.index).filter((element) => element.role === 'field');
  return (
    shown.length === 1 &&
    boxes
      .slice(0, typed.length)
      .map((box) => box.value ?? '')
      .join('') === typed
  );
}
