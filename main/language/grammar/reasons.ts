import type { Command } from '../../domain/step.ts';
import { textOf } from '../token.ts';
import type { Discourse } from './discourse.ts';
import { fits } from './rule.ts';
import { findFiniteVerb } from './verification.ts';
import { isPlainly, isVerb, keyOf, spell, VAGUE_WORDS } from './words.ts';
import type { Tokens } from './words.ts';

const isVerification = fits('(@verify | expected | wait (for | until)) [{words}]');

/** How a command with this verb can be written. */
const ADVICE: [test: (tokens: Tokens) => boolean, advice: string][] = [
  [fits('(@type | @fill) [{words}]'), 'Put the text in quotes and name the field: Type "Ada" in the Name field.'],
  [fits('({gesture} | @choose) [{words}]'), 'Name one thing by its label: Tap "Save".'],
  [fits('(scroll | swipe) [{words}]'), 'Give a direction, or what to look for: Scroll down until "Terms" appears.'],
  [fits('@logIn [{words}]'), 'Give the credentials: Log in with ${env:EMAIL} and ${env:PASSWORD}.'],
  [
    fits('(save | store | remember) [{words}]'),
    'Say what to save and its name: Save the total as a variable called total.',
  ],
  [fits('(wait | sleep) [{words}]'), 'Give a time, or what to wait for: Wait until "Done" appears.'],
  [fits('(add | create) [{words}]'), 'Name the item in quotes: Add "Milk" to the cart.'],
  [fits('upload [{words}]'), 'Name the file: Upload "photo.png".'],
  [fits('(@go | @open) [{words}]'), 'Name one screen, or give a URL or a path: Go to Settings.'],
];

export function isCheckLike(tokens: Tokens): boolean {
  return isVerification(tokens) || (!isVerb(tokens[0]) && findFiniteVerb(tokens) > 0);
}

export function unknown(tokens: Tokens, reason: string, isCheck = false): Command {
  const quoted = tokens.flatMap((token) => (token.kind === 'quote' ? spell(token.text) : []));
  return { kind: 'unknown', words: textOf(tokens), isCheck, reason, ...(quoted.length > 0 && { quoted }) };
}

export function hasStrayQuote(tokens: Tokens): boolean {
  return tokens.some(
    (token) => token.kind !== 'quote' && /^["“„«`]|[^\d]["”`]$/.test(token.kind === 'slot' ? '' : keyOf(token)),
  );
}

/** Why no rule fits, and what to write instead. */
export function reasonFor(tokens: Tokens, discourse: Discourse): string {
  if (hasStrayQuote(tokens)) return 'A quote is opened or closed without its partner.';
  const vague = tokens.find((token) => isPlainly(VAGUE_WORDS, token));
  const lacksReferent = tokens.some((token) => keyOf(token) === 'it') && !discourse.topic;
  const cause = vague
    ? `"${spell(textOf([vague]))}" does not say exactly what is meant. `
    : lacksReferent
      ? 'It is not clear what "it" is. '
      : '';
  if (isCheckLike(tokens)) return `${cause}Say what can be read on the screen: Verify "Order placed" is shown.`;
  const advice = ADVICE.find(([test]) => test(tokens))?.[1];
  return cause + (advice ?? 'Start with what to do, such as tap, type, select, scroll, go to or verify.');
}
