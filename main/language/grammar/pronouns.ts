// "That task", "her contact" and "its price" are those of whatever was last named.
import type { Target } from '../../domain/target.ts';
import { isSlot, literal } from '../../domain/text.ts';
import { CONTENT_NOUNS } from '../target-lexicon.ts';
import type { Token } from '../token.ts';
import type { Discourse } from './discourse.ts';
import { isAny, keyOf, spell, word } from './words.ts';
import type { Tokens } from './words.ts';

const ROWS = 'row card entry line';
/** "Ann Lee", "Ann's post", "the post by Ann". */
const NAMED = /^(?:the )?(?:\p{Ll}+ (?:by|from) )?(\p{Lu}[^\s']*(?: \p{Lu}[^\s']*)*|\w+[._]\w+)(?:(?:'s)? \p{Ll}+)?$/u;

const isThingNoun = (token: Token | undefined): boolean => isAny(token, ROWS) || CONTENT_NOUNS.has(keyOf(token));
const quote = (name: string): Token => ({ kind: 'quote', text: literal(name), spaceBefore: true });
const possessive = (name: string): Token[] => `${name}'s`.split(' ').map(word);

const writtenWordsOf = (target: Target | undefined): string =>
  target?.kind === 'phrase' && !target.words.parts.some(isSlot) ? spell(target.words) : '';

/** The name by which a target is listed, where it is no more than that: "Desk lamp", of "Desk lamp in the list". */
function labelOf(target: Target | undefined): string | undefined {
  if (target?.kind !== 'phrase' || target.readings.some(({ roles }) => roles && roles[0] !== 'row')) return undefined;
  const words = writtenWordsOf(target).replace(/ in the (list|table)$/, '');
  const isPlain = words !== writtenWordsOf(target) || target.readings.every(({ relations }) => !relations);
  return isPlain && /^\p{Lu}/u.test(words) ? words : undefined;
}

/** A claim with the owner of "her row", "his status" or "that post" spelled out. */
export function withOwner(tokens: Tokens, { topic, target }: Discourse): Tokens | undefined {
  const at = tokens.findIndex(
    (token, index) =>
      isAny(token, 'his her their its that') &&
      (index === 0 || isAny(tokens[index - 1], 'on of in for')) &&
      (isThingNoun(tokens[index + 1]) || !isAny(token, 'that')),
  );
  const [owner, noun] = [topic ?? target, tokens[at + 1]];
  if (at < 0 || !noun) return undefined;
  // "Its value" and "its label" may be a control's own.
  const isOfControl = isAny(tokens[at], 'its') && !isThingNoun(noun);
  const name = labelOf(owner) ?? (isOfControl ? undefined : NAMED.exec(writtenWordsOf(owner))?.[1]);
  if (!name) return undefined;
  return tokens.toSpliced(at, 1, ...(isThingNoun(noun) ? [word('the'), quote(name)] : possessive(name)));
}

/** After "the first subtask", "the second" is a subtask too. */
export function withNounRepeated(tokens: Tokens, { target }: Discourse): Tokens {
  const [, noun] = /^the (?:first|second|third|fourth) ([\p{Ll} ]+)$/u.exec(writtenWordsOf(target)) ?? [];
  const bare = isAny(tokens.at(-1), 'one') ? tokens.slice(0, -1) : tokens;
  const isBare = isAny(bare.at(-2), 'the') && isAny(bare.at(-1), 'second third fourth fifth last');
  return noun && isBare && isAny(bare.at(-3), 'in into') ? [...bare, ...noun.split(' ').map(word)] : tokens;
}

/** A command with the name in place of "that task", "her contact" or "the task's". */
export function withTopicNamed(tokens: Tokens, { topic, added }: Discourse): Tokens {
  const name = labelOf(topic);
  if (!name) return tokens;
  const isJustAdded = added.some((item) => spell(item) === name);
  const [pronoun, noun] = tokens.length > 2 ? tokens.slice(-2) : [];
  // Her contact is she, but her comment is not.
  const isItself = isAny(pronoun, 'that')
    ? isJustAdded && isThingNoun(noun)
    : isAny(pronoun, 'his her') && isAny(noun, 'contact row entry');
  const isChatWith = tokens.length === 3 && isAny(pronoun, 'that his her their') && isAny(noun, 'chat conversation');
  if (isItself || (isChatWith && isAny(tokens[0], 'open'))) return tokens.toSpliced(-2, 2, quote(name));
  const ownerAt = tokens.findIndex(
    (token, index) =>
      isJustAdded &&
      isAny(tokens[index - 1], 'the') &&
      keyOf(token).endsWith("'s") &&
      CONTENT_NOUNS.has(keyOf(token).slice(0, -2)),
  );
  return ownerAt > 0 ? tokens.toSpliced(ownerAt - 1, 2, ...possessive(name)) : tokens;
}
