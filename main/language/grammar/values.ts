import { literal } from '../../domain/text.ts';
import type { Slot, Text } from '../../domain/text.ts';
import { textOf } from '../token.ts';
import type { Token } from '../token.ts';
import { variableText } from './discourse.ts';
import type { Discourse } from './discourse.ts';
import { readNumber } from './quantities.ts';
import { applyRules, fits, wordRule } from './rule.ts';
import type { Rule } from './rule.ts';
import {
  wordSet,
  ARTICLES,
  CONTROL_NOUNS,
  DATA_NOUNS,
  VAGUE_WORDS,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  spell,
} from './words.ts';
import type { Tokens } from './words.ts';

const slotText = (slot: Slot): Text => ({ parts: [slot] });

const ARRIVED =
  '[that] [i | we | you] [was | were | just] (from | in | (sent | received | got) (by | via | in | to | over))';
const CODE_KINDS =
  '[verification | confirmation | one-time | login | sign-in | magic | reset | password reset | security | 2fa | 4-digit | 6-digit | activation]';

/** "The Inbox link", "the Email link" and "the phone link" are on the page. */
const isLinkOnScreen = (tokens: Tokens): boolean =>
  tokens.length === 3 && keyOf(tokens[2]) === 'link' && !/^(e-?mail|sms|SMS)$/.test(spell(textOf(tokens.slice(1, 2))));

/** Values that are named rather than written out. */
const REFERENCES: Rule<Text>[] = [
  wordRule('it | that | this | (the | that | this | its) [same | saved | stored] value', (_, { value }) => value),
  wordRule(['[the value of] @variable {words}', '[the value of] the {words} variable'], ({ words }) => {
    const name = readName(words);
    return name === undefined ? undefined : variableText(name);
  }),
  wordRule('(the (same [random] | random | generated) | that [same]) {generator}', ({ generator }, { generated }) =>
    generated.get(generator),
  ),
  wordRule(
    'the [new | newly added | added | created] (item | product | todo | task | note | entry)',
    (_, { added }, tokens) => (added.length === 1 || tokens.length > 2 ? added.at(-1) : undefined),
  ),
  wordRule('the same {words}', ({ words }, { lastAction }) =>
    lastAction?.kind === 'type' &&
    lastAction.target?.kind === 'phrase' &&
    words.length === 1 &&
    spell(lastAction.target.words).toLowerCase().includes(keyOf(words[0]))
      ? lastAction.value
      : undefined,
  ),
  wordRule('the value of {words}', ({ words }, discourse) => savedValue(words, discourse)),
  wordRule(
    '(the | that) (saved | stored | remembered | captured | copied | noted) {words}',
    ({ words }, { variables }) => {
      const names = [...variables].filter((name) => variables.size === 1 || isCalled(name, words));
      return names.length === 1 && names[0] && words.length <= 3 ? variableText(names[0]) : undefined;
    },
  ),
  wordRule('(the | that) {words}', ({ words }, { fetched }) =>
    fetched && isCalled(fetched, words) ? variableText(fetched) : undefined,
  ),
  wordRule(
    [
      '[a | an | some] [new | valid] (random | unique | fresh | fake | generated | randomly generated) [new | valid | unique | test | strong] {generator}',
    ],
    ({ generator }) => slotText({ kind: 'generated', generator }),
  ),
  wordRule(
    [
      `[the] ${CODE_KINDS} {sent} ${ARRIVED} [@the] [latest | last] ${CODE_KINDS} {channel}`,
      `the {channel} ${CODE_KINDS} {sent}`,
    ],
    ({ sent, channel }, _, tokens) =>
      isLinkOnScreen(tokens) ? undefined : slotText({ kind: 'message', channel, wanted: sent }),
  ),
  wordRule(
    [
      "[the] {words} [that was] (from | (printed | returned | given | generated | created) by | in) [the] [output of [the]] [setup | last | previous] (hook | hook's) [output | response]",
      "the hook's {words}",
    ],
    ({ words }) => (words.length <= 4 ? slotText({ kind: 'printed', wanted: spell(textOf(words)) }) : undefined),
  ),
  wordRule('[the] {words} (from | (printed | returned) by) [the] {hook:words} hook [output]', ({ words, hook }) =>
    slotText({ kind: 'printed', wanted: spell(textOf(words)), hook: spell(textOf(hook)) }),
  ),
];

/** Whether "token" or "auth token" is how one would say the name `auth_token`. */
function isCalled(name: string, tokens: Tokens): boolean {
  const spoken = (text: string): string => ` ${text.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase()}`;
  return spoken(name).endsWith(spoken(spell(textOf(tokens))));
}

export function savedValue([token, ...rest]: Tokens, { variables }: Discourse): Text | undefined {
  return rest.length === 0 && token?.kind === 'word' && variables.has(token.raw) ? variableText(token.raw) : undefined;
}

export function readReference(tokens: Tokens, discourse: Discourse): Text | undefined {
  return savedValue(tokens, discourse) ?? applyRules(REFERENCES, tokens, discourse);
}

/** A variable's name, bare or quoted. */
export function readName(tokens: Tokens): string | undefined {
  const name = tokens.length === 1 ? spell(textOf(tokens)) : '';
  return /^[A-Za-z_]\w*$/.test(name) ? name : undefined;
}

/** Whether an earlier step typed, added or searched for these very words. */
export function wasEntered(tokens: Tokens, { entered }: Discourse): boolean {
  return entered.has(spell(textOf(tokens)).toLowerCase());
}

const isOneWord = (tokens: Tokens): boolean => tokens.every((token, index) => index === 0 || !token.spaceBefore);

const looksLikeData = (token: Token): boolean => isVerbatim(token) || /[\d@]|\w[._/]\w/.test(keyOf(token));

/** A value that cannot be mistaken for a description: quoted, a slot, a reference, a number, an email. */
export function readDatum(tokens: Tokens, discourse: Discourse): Text | undefined {
  return (
    readReference(tokens, discourse) ?? (isOneWord(tokens) && tokens.some(looksLikeData) ? textOf(tokens) : undefined)
  );
}

const isIntroduction = fits(
  '[@the] [exact | following] (text | value | word~ | string | phrase | number | message | term) [:]',
);

/** What is typed, chosen or expected. A description of a value ("a valid email") is refused, never typed as it stands. */
export function readValue(tokens: Tokens, discourse: Discourse): Text | undefined {
  const datum = readDatum(tokens, discourse);
  if (datum) return datum;
  const last = tokens.slice(-1);
  if (isIntroduction(tokens.slice(0, -1)))
    return readDatum(last, discourse) ?? (isCapitalised(last[0]) ? textOf(last) : undefined);
  if (isIntroduction(tokens.slice(0, 2)) && isCapitalised(tokens[2])) return readValue(tokens.slice(2), discourse);
  const isKnown = wasEntered(tokens, discourse);
  if ((isDescription(tokens) && !isKnown) || tokens.some((token) => token.kind === 'quote' || token.kind === 'hook'))
    return undefined;
  return textOf(tokens);
}

const POSITIONS = wordSet('first second third fourth fifth last next previous');
const isPronoun = fits('it | them | that | this | one');

function isDescription(tokens: Tokens): boolean {
  const [first] = tokens;
  if (isPronoun(tokens) || isPlainly(VAGUE_WORDS, first) || isPlainly(CONTROL_NOUNS, tokens.at(-1))) return true;
  if ((tokens.length > 1 && isPlainly(ARTICLES, first)) || isPlainly(POSITIONS, first)) return true;
  return isPlainly(DATA_NOUNS, tokens.at(-1)) && !isCapitalised(first);
}

/** A value that is written so that it stands out from the sentence: a datum, or words with a capital or a digit. */
export function readMarkedValue(tokens: Tokens, discourse: Discourse): Text | undefined {
  const [first] = tokens;
  const isKnown = wasEntered(tokens, discourse);
  const standsOut =
    isKnown ||
    (first && first.kind !== 'mark' && (isCapitalised(first) || looksLikeData(first) || !/^[a-z]/.test(keyOf(first))));
  if (standsOut || isIntroduction(tokens.slice(0, -1))) return readValue(tokens, discourse);
  return readDatum(tokens, discourse);
}

/** A number of things: digits, a number word, or a slot. */
export function readAmount(tokens: Tokens, discourse: Discourse): Text | undefined {
  const number = readNumber(tokens);
  if (number !== undefined) return Number.isInteger(number) && number >= 0 ? literal(String(number)) : undefined;
  return tokens.length === 1 && tokens[0]?.kind === 'slot' ? textOf(tokens) : savedValue(tokens, discourse);
}

const ADDRESS = /^(?:[a-z][a-z\d+.-]*:\/\/|(?:mailto|tel|sms|geo|about):|\/|#\/|localhost\b|\d+\.\d+\.\d+\.\d+)/i;
const HOST = /^(?:www\.[\w.-]+|[\w.-]+\.(?:com|org|net|io|dev|app|test|local|co|edu|gov))(?:[:/?#]|$)/i;

/** A URL, a path, a deep link, or what begins with `${env:…}`. */
export function readAddress(tokens: Tokens, discourse: Discourse): Text | undefined {
  const text = readDatum(tokens, discourse) ?? (isOneWord(tokens) ? textOf(tokens) : undefined);
  const start = text?.parts[0];
  if (!text || !start) return undefined;
  if (start.kind === 'literal') {
    if (ADDRESS.test(start.text)) return text;
    return HOST.test(start.text)
      ? { parts: [{ ...start, text: `https://${start.text}` }, ...text.parts.slice(1)] }
      : undefined;
  }
  const isLink = /link|url|uri/i.test(start.kind === 'variable' ? start.name : 'wanted' in start ? start.wanted : '');
  return isLink || (start.kind === 'env' && tokens[0]?.kind === 'slot') || text.parts.length > 1 ? text : undefined;
}

export function namesData(tokens: Tokens): boolean {
  return isIn(DATA_NOUNS, tokens.at(-1));
}
