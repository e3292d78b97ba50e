// Many apps draw their icons with emoji, which people call by what they picture.
import { nameToEmoji } from 'gemoji';
import { castAs, type Match } from './casting.ts';
import type { NameQuery } from './labels.ts';
import type { Layout } from './layout.ts';
import { GRADE } from './names.ts';
import { plainText } from './words.ts';

/** "The rocket icon" is the 🚀, alone or at the start of a label. */
export function matchEmoji(layout: Layout, { wanted, roles, purpose }: NameQuery): Match[] {
  const name = wanted.words.join('_');
  const isPictured = purpose === 'tap' && roles?.[0] === 'image' && Object.hasOwn(nameToEmoji, name);
  const emoji = isPictured ? plainText(nameToEmoji[name] ?? '') : '';
  return layout.elements.flatMap(
    (element) =>
      (emoji &&
        element.name.startsWith(emoji) &&
        layout.ownerOf(element) &&
        castAs(layout, element, GRADE.paraphrase, undefined, purpose)) ||
      [],
  );
}
