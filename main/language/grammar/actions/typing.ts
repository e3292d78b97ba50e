// Putting text into a field, and taking it out.
import type { Command } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Text } from '../../../domain/text.ts';
import { textOf, type Token } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { fits } from '../rule.ts';
import { everyOf, membersOf, readTarget } from '../things.ts';
import { namesData, readDatum } from '../values.ts';
import {
  FIELD_NOUNS,
  PREPOSITIONS,
  VAGUE_WORDS,
  isAny,
  isCapitalised,
  isIn,
  isListSeparator,
  isPlainly,
  isVerbatim,
  keyOf,
  spell,
  splitAt,
  withoutArticle,
  word,
} from '../words.ts';
import type { Tokens } from '../words.ts';

const type = (value: Text, target?: Target): Command => ({ kind: 'type', value, target });

/** The field that goes by one of these names, the first of which is what messages call it. */
function fieldCalled(name: string, ...others: string[]): Target {
  const readings = [name, ...others].map((each) => ({ name: literal(each) }));
  return { kind: 'phrase', words: literal(name), readings };
}

const confirmationOf = (noun: string): Target =>
  fieldCalled(`confirm ${noun}`, `repeat ${noun}`, `${noun} confirmation`);

/** Once the value is given, these only say why it was chosen. */
const isRemarkOnValue =
  fits(`valid | invalid | wrong | incorrect | correct | malformed | bad | weak | strong | short | long
  | existing | unregistered | registered | non-existent | nonexistent | unknown | duplicate | different | mismatched | expired
  | negative | fake | dummy | test | sample | some | another | following`);

/** "An invalid email", "the amount", "Zip": the field, as it is named before its value. */
function readFieldName(written: Tokens, discourse: Discourse): Target | undefined {
  const named = isAny(written[0], 'a an') ? written.slice(1) : written;
  const words = named.filter((token) => isCapitalised(token) || !isRemarkOnValue([token]));
  const bare = withoutArticle(words);
  const isPlain = !bare.some(
    (token) =>
      isPlainly(VAGUE_WORDS, token) ||
      isAny(token, 'and or ,') ||
      (isPlainly(PREPOSITIONS, token) && keyOf(token) !== 'of'),
  );
  const isGeneric = [bare[0], bare.at(-1)].some(
    (token) =>
      isAny(token, 'the text value word words string phrase') &&
      !isCapitalised(token) &&
      (token === bare.at(-1) || isCapitalised(bare[1])),
  );
  return bare.length > 0 && bare.length <= 4 && isPlain && !isGeneric ? readTarget(words, discourse) : undefined;
}

const namesField = (words: Tokens): boolean => namesData(words) || isIn(FIELD_NOUNS, words.at(-1));

const SEVERAL_FIELDS: CommandRule[] = [
  rule('@type {list:words} (@in | for | as) {words} [[,] respectively]', ({ list, words }, discourse, tokens) => {
    if (!list.some(isListSeparator) || !isAny(tokens.at(-1), 'respectively fields inputs boxes')) return undefined;
    const values = everyOf(splitAt(list, isListSeparator).map((member) => readDatum(member, discourse)));
    const targets = everyOf(membersOf(words).map((field) => readTarget(field, discourse)));
    return values?.length === targets?.length ? values?.map((value, at) => type(value, targets?.[at])) : undefined;
  }),
  rule('@type {value:datum} @in both [the] {words} fields', ({ value, words }, discourse) =>
    words.length === 1
      ? everyOf([words, [word('confirm'), ...words]].map((name) => readTarget(name, discourse)))?.map((target) =>
          type(value, target),
        )
      : undefined,
  ),
  rule('@type {value} (@in | for | as) {words}', ({ value, words }, discourse) => {
    const fields = isAny(words[0], 'both') || isAny(words.at(-1), 'fields inputs boxes') ? membersOf(words) : [];
    const targets = fields.length > 1 ? everyOf(fields.map((field) => readTarget(field, discourse))) : undefined;
    return targets?.map((target) => type(value, target));
  }),
];

const EXAMPLE = '[,] [: | = | - | of | like | such as | e.g [.] [,] | for example [,] | namely]';

const ENTERING: CommandRule[] = [
  rule(
    '(replace | overwrite) (the [existing | current | old] (text | value | content~) | it) with {value}',
    ({ value }) => type(value),
  ),
  ...SEVERAL_FIELDS,
  rule('@type {value:datum} (there | in there | here)', ({ value }) => type(value)),
  rule('repeat {value:datum} @in {target}', ({ value, target }) => type(value, target)),
  rule('(confirm | repeat | re-enter | retype) [the | my] password', (_, { lastAction }) =>
    lastAction?.kind === 'type' &&
    lastAction.target?.kind === 'phrase' &&
    /^(?!.*(confirm|repeat)).*password/i.test(spell(lastAction.target.words))
      ? type(lastAction.value, confirmationOf('password'))
      : undefined,
  ),
  rule(
    [
      '(re-enter | reenter | retype | re-type | repeat | @type) [@the] (password | email) {value:datum} [again] (to confirm [it] | for confirmation)',
      'confirm [@the] (password | email) [with | as | by (typing | entering | re-entering)] {value:datum} [again]',
    ],
    ({ value }, _, tokens) =>
      type(value, confirmationOf(tokens.some((token) => isAny(token, 'password')) ? 'password' : 'email')),
  ),
  // On a form that asks for it twice, the second field is meant.
  rule('(re-enter | reenter | retype | re-type) [@the] password [:] {value:datum}', ({ value }) =>
    type(value, fieldCalled('confirm password', 'repeat password', 'retype password', 're-enter password', 'password')),
  ),
  rule('@type {value:datum} (dollars | euros | pounds | bucks) (@in | as | for) {target}', ({ value, target }) =>
    type(value, target),
  ),
  rule('@type the following [text | value | message] @in {target} : {words}', ({ target, words }) =>
    type(textOf(words), target),
  ),
  rule('@type the (text | value | word~ | phrase) {value:marked} (@in | to) {target}', ({ value, target }) =>
    type(value, target),
  ),
  rule(
    '(change | replace | update | correct) it (to | with) {value:marked}',
    ({ value }, { target }) => target && { kind: 'set', target, value },
  ),
  rule(
    [
      'append {value} [(to | in | into) [the end of] {target?}]',
      '(add | type) {value} (to | at) the end [of {target?}]',
      'add {value} to {target:field?}',
    ],
    ({ value, target }) => ({ kind: 'type', value, target, append: true }),
  ),
  // The field is named, so "an invalid email" only introduces the value.
  rule(`@type {words} ${EXAMPLE} {value:datum} @in {target}`, ({ words, value, target }, discourse) =>
    !isCapitalised(words[0]) && (namesData(words) || isAny(words[0], 'a an the')) && readFieldName(words, discourse)
      ? type(value, target)
      : undefined,
  ),
  rule(
    [
      '(type | enter | write | put | input) (in | into) {target} [: | ,] [the (text | value | word~)] {value:datum}',
      '(@type | @fill) {value:datum} (in for | @in | as | for | to | at) {target}',
      '(for | as | in | into) {target} (use | put) {value:datum}',
      'use {value:datum} (as | for | in) {target}',
      '@type {value} @in {target:field}',
      '(@fill | update | overwrite | replace [the [existing | current | old] (text | value | content~) (in | of)]) {target} with {value}',
      '(edit | change | update | modify) {target} (so [that] it (says | reads) | to (say | read)) {value}',
      '(@type | @fill) {target} (as | : | = | - | with) {value:datum}',
      '(@type | @fill) {value:marked} (in | into | as | for) {target}',
    ],
    ({ value, target }, _, [, article]) =>
      isAny(article, 'a an') && !isCapitalised(article) ? undefined : type(value, target),
  ),
  rule('(type | enter | write | put | input) (in | into) {target} : {value}', ({ value, target }) =>
    type(value, target),
  ),
  rule('(enter | input | @fill) {words} {value:datum}', ({ words, value }, discourse) => {
    const target = words.length === 1 && words[0]?.kind === 'quote' ? readTarget(words, discourse) : undefined;
    return target && type(value, target);
  }),
  rule('@type {value:datum} where it says {target}', ({ value, target }) => type(value, target)),
  // "Type Note: call back" may be all text, so only quotes or a verb for filling in make the first part a field.
  rule('(@type | @fill) {words} (: | =) {value}', ({ words, value }, discourse, [verb]) => {
    if (words.length === 1 && isVerbatim(words[0])) return type(value, readTarget(words, discourse));
    const target = namesField(words) && !isAny(verb, 'type write') ? readFieldName(words, discourse) : undefined;
    return target && type(value, target);
  }),
  rule('(@type | @fill) {words} as {value:marked}', ({ words, value }, discourse) => {
    const target = namesField(words) ? readFieldName(words, discourse) : undefined;
    return target && type(value, target);
  }),
  // "Enter Username as admin", but not "Enter Name as the title".
  rule('(@type | @fill) {words} as {value}', ({ words, value }, discourse, tokens) => {
    const given = tokens.slice(tokens.findIndex((token) => isAny(token, 'as')) + 1);
    const isValue =
      given.length === 1 &&
      !namesField(given) &&
      !isIn(VAGUE_WORDS, given[0]) &&
      !/^(blank|empty|required|usual|before|above|shown)$/.test(keyOf(given[0]));
    const target =
      isValue && namesField(words) && !words.some(isVerbatim) ? readFieldName(words, discourse) : undefined;
    return target && type(value, target);
  }),
  rule('(@type | @fill) {value} (in | into | as) {target}', ({ value, target }) => type(value, target)),
  // In "the 4-digit PIN 1234", the capitals do not begin the value.
  rule('@type {words} [,] {value:datum}', ({ words, value }, discourse) => {
    const name = isAny(words[0], 'the a an my') && isAny(words.at(-1), 'pin otp zip cvv cvc id url');
    const target = name ? readFieldName(words, discourse) : undefined;
    return target && type(value, target);
  }),
  rule(
    'unlock [it | the {noun?}] (with | using) [the | my] [pin | passcode | code] {value:datum}',
    ({ value }, _, tokens) =>
      tokens.some((token) => isAny(token, 'pin passcode code')) || /^\d{4,8}$/.test(keyOf(tokens.at(-1)))
        ? [type(value), { kind: 'goal', goal: { kind: 'submit', ifCodeUnsent: true } } satisfies Command]
        : undefined,
  ),
  rule(`(@type | @fill) {words} ${EXAMPLE} {value:marked}`, ({ words, value }, discourse, tokens) => {
    // "Type Room 12" is all text, but quotes or an article show where the name ends.
    const isSetApart = tokens.at(-1)?.kind === 'quote' || (isAny(words[0], 'the a an') && !isCapitalised(words[0]));
    const isField = isSetApart ? !words.some(isVerbatim) : namesField(words) && !isCapitalised(words[1]);
    const target = isField ? readFieldName(words, discourse) : undefined;
    return target && type(value, target);
  }),
  rule(
    '(enter | provide | input) [the] {words} (admin | test | guest | demo | root)',
    ({ words }, discourse, tokens) => {
      const target = isAny(words.at(-1), 'username password login') ? readFieldName(words, discourse) : undefined;
      return target && type(literal(keyOf(tokens.at(-1))), target);
    },
  ),
  rule('@type {value:datum}', ({ value }) =>
    value.parts[0]?.kind === 'generated'
      ? { kind: 'goal', goal: { kind: 'fillForm', entries: [{ value }], submit: false } }
      : { kind: 'type', value },
  ),
  rule('@type {value}', ({ value }, _, [verb, ...words]) => {
    // "Enter Password" and "Enter dark mode" say what to enter, and are not the text. Quotes would make them so.
    const isDoubtful =
      namesData(words) ||
      (!isAny(verb, 'type write') && words.some((token) => isAny(token, ': ='))) ||
      (isAny(verb, 'enter') && isAny(words[0], 'fullscreen')) ||
      words.some((token) => isIn(PREPOSITIONS, token)) ||
      (words.length > 1 && !isAny(verb, 'type') && !isCapitalised(words[0]));
    return isDoubtful && !isVerbatim(words.at(-1)) ? undefined : { kind: 'type', value };
  }),
];

const NAMING: CommandRule[] = [
  rule('(pin | passcode | otp) [: | =] {value:datum}', ({ value }, { mood }, tokens) =>
    /^\d{4,8}$/.test(keyOf(tokens.at(-1))) && mood !== 'then' ? type(value, fieldCalled(keyOf(tokens[0]))) : undefined,
  ),
  rule(
    [
      '(name | call | title | retitle) (it | the {noun?}) [as] {value:datum}',
      '(name | call | title) it {value:marked}',
      '(name | title) the {noun} {value:marked}',
      'call the (board | list | project | folder | task | note | file | playlist | habit | category) {value:marked}',
    ],
    ({ value }) => type(value, fieldCalled('name', 'title')),
  ),
  rule('give (it | the {noun?}) (the | a | an) {words} [of | :] {value:marked}', ({ words, value }, discourse) => {
    const target = namesData(words) ? readFieldName(words, discourse) : undefined;
    return target && type(value, target);
  }),
];

const CONTENT =
  '([all] [of] [the] [existing | current | entered | typed] (text | content~ | value | input) | everything | whatever is)';

const CLEARING: CommandRule[] = [
  rule(
    ['(clear | erase) [out] [the] [text | field | input]', '(clear | erase | delete) what (i | you) (typed | entered)'],
    () => ({
      kind: 'clear',
    }),
  ),
  rule(
    [
      `(clear | erase | delete | remove | wipe) ${CONTENT} (in | of | from) {target}`,
      '(leave | keep | make) {target} (empty | blank)',
    ],
    ({ target }, _, tokens) =>
      isAny(tokens[1], 'everything') &&
      !namesField(tokens) &&
      !(isAny(tokens[0], 'clear erase') && isVerbatim(tokens.at(-1)))
        ? undefined
        : { kind: 'clear', target },
  ),
  rule('(clear | erase | empty | wipe | blank) [out] {words}', ({ words: written }, discourse) => {
    // The old password has a field of its own.
    const isSpare = (token: Token, at: number): boolean =>
      isAny(token, 'existing old') && !isCapitalised(token) && !isAny(written[at + 1], 'password passcode pin');
    const words = written.filter((token, at) => !isSpare(token, at));
    const isField =
      namesData(words) || words.some((token) => isIn(FIELD_NOUNS, token) || isVerbatim(token) || keyOf(token) === 'it');
    const names = isAny(words.at(-1), 'data details result checkbox') || !isField ? [] : [words];
    const fields = isAny(words.at(-1), 'fields') && membersOf(words).length > 1 ? membersOf(words) : names;
    const targets = fields.length > 0 ? everyOf(fields.map((field) => readTarget(field, discourse))) : undefined;
    return targets?.map((target): Command => ({ kind: 'clear', target }));
  }),
];

export const TYPING: CommandRule[] = [...ENTERING, ...NAMING, ...CLEARING];
