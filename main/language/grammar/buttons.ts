// Commands whose verb is the label of a button: "Continue", "Place the order", "Delete Milk", "Snooze it".
import type { Command, CommandOf } from '../../domain/step.ts';
import type { PhraseTarget, Reading, Target } from '../../domain/target.ts';
import { literal } from '../../domain/text.ts';
import { textOf } from '../token.ts';
import { tap } from './actions.ts';
import { textTarget } from './discourse.ts';
import { called } from './guesses/guess.ts';
import type { Discourse } from './discourse.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';
import { fits } from './rule.ts';
import { orLabel, readTarget, withRelation } from './things.ts';
import { readDatum, wasEntered } from './values.ts';
import { findFiniteVerb } from './verification.ts';
import {
  ARTICLES,
  DEED_VERBS,
  PREPOSITIONS,
  VAGUE_WORDS,
  baseVerbOf,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  spaced,
  spell,
  withoutArticle,
  word,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

const MOST_DEED_WORDS = 9;

const labelIn = (tokens: Tokens): Tokens => tokens.filter((token) => !isPlainly(ARTICLES, token));

/** The whole clause as a label: these very words, or else others that mean the same. */
export function labelTarget(tokens: Tokens): PhraseTarget {
  const name = textOf(labelIn(tokens));
  return {
    kind: 'phrase',
    words: textOf(tokens),
    readings: [{ name, exact: true }, { name }, { name: textOf(tokens) }],
  };
}

function buttonCalled(tokens: Tokens): PhraseTarget {
  const name = textOf(tokens);
  return { kind: 'phrase', words: name, readings: [{ name }] };
}

function orElse(target: Target, ...readings: Reading[]): Target {
  return target.kind === 'phrase' ? { ...target, readings: [...target.readings, ...readings] } : target;
}

/** A row that is told from the others by a name or a position. "Delete a file" leaves it open. */
export function readRow(words: Tokens, discourse: Discourse): Target | undefined {
  const [first] = withoutArticle(words);
  if (words.length === 1 && isAny(first, 'it')) return discourse.topic ?? discourse.target;
  if (isPlainly(PREPOSITIONS, first)) return undefined;
  const isParticular =
    words.some(isVerbatim) ||
    words.some(isCapitalised) ||
    (words.length === 2 && keyOf(words[0]).endsWith("'s") && !isAny(words[0], "today's tomorrow's yesterday's")) ||
    isAny(first, 'first second third fourth fifth last top bottom latest newest oldest') ||
    wasEntered(words, discourse) ||
    readDatum(words, discourse);
  return isParticular ? readTarget(words, discourse) : undefined;
}

/** The button called `label` in the row, or else the one on the row's own screen. */
export function tapInRow(label: Tokens, row: Target | undefined, tokens: Tokens): CommandOf<'tap'> | undefined {
  if (!row) return undefined;
  const inRow = orLabel(withRelation(buttonCalled(label), { kind: 'row', anchor: row }), labelIn(tokens));
  const object = row.kind === 'phrase' ? row.words : row.name;
  return tap(orElse(inRow, { name: { parts: [...textOf(label).parts, ...literal(' ').parts, ...object.parts] } }));
}

const isOfParty = fits(
  `(close | cancel | confirm | decline | leave | finish | finalize | clear | dismiss | exit) (the | my | our) [{words?}]
    (booking | appointment | meeting | chat | conversation | thread | call | session | lesson | class | interview | consultation
      | visit | reservation | date | game | match | ride | trip | deal | contract | ticket | dispute)`,
);
const isCalledOff = fits('(cancel | decline) (the | my | our) {words}');
const isOfDialog = fits('{words} @dialog');

export const endsInControl = (words: Tokens): boolean => isAny(words.at(-1), 'button icon link arrow x × ✕ cross');

/** Whether the words read as a button's label, as "Next" and "Hang up" do, and not as someone's name. */
function isLabelLike(words: Tokens): boolean {
  const [first, ...rest] = spell(textOf(words)).split(' ').map(word);
  return (
    isAny(first, 'yes no ok okay done next back escape esc nevermind') ||
    (baseVerbOf(first) === keyOf(first) && !isAny(first, 'mark grant')) ||
    (rest.length === 1 && !isCapitalised(rest[0])) ||
    endsInControl(rest)
  );
}

/** In "Cancel the booking with Dev", Dev tells which booking it is. In "Cancel it with Yes", Yes tells how. */
export function partyIn(clause: Tokens): Tokens | undefined {
  const at = clause.findIndex((token) => isAny(token, 'with'));
  const [aim, words] = [clause.slice(0, Math.max(at, 0)), clause.slice(at + 1)];
  const isName = at > 0 && (isVerbatim(words[0]) || isCapitalised(words[0])) && !isLabelLike(words);
  const isParty = isName && (isOfParty(aim) || (isCalledOff(aim) && !isOfDialog(aim) && !isVerbatim(words[0])));
  return isParty ? words : undefined;
}

export const WITH_PARTY: CommandRule = rule('{aim:words} with {words}', (_, __, tokens) => {
  const party = partyIn(tokens);
  if (!party) return undefined;
  const name = textOf(party);
  const readings: Reading[] = [
    { name, isTitle: true, roles: ['row'] },
    { name: textOf([word('with'), ...spaced(party)]) },
  ];
  const inRow = withRelation(buttonCalled(tokens.slice(0, 1)), {
    kind: 'row',
    anchor: { kind: 'phrase', words: name, readings },
  });
  // What looks like a name may yet be a button: "Confirm the booking with PayPal".
  const button: Reading = { name, exact: true, roles: ['button'], isLoneButton: true };
  return inRow.kind === 'phrase' ? tap({ ...inRow, readings: [button, ...inRow.readings] }) : undefined;
});

/** After a form has been filled, "it" is all of that, and there is one button to send it. */
function isAboutForm({ lastAction }: Discourse): boolean {
  if (lastAction?.kind === 'goal') return lastAction.goal.kind === 'fillForm';
  return lastAction !== undefined && ['type', 'set', 'toggle', 'upload'].includes(lastAction.kind);
}

/** Verbs that as often begin a claim, as nouns. */
const ALSO_NOUNS =
  wordSet(`book bookmark call change comment contact deposit email filter flag link lock log message order post preview
  purchase rate record refund reply report request review schedule star switch track transfer like`);
const OUTCOME =
  /[^e]ed$|^(sent|paid|done|complete|successful|error|gone|present|missing|empty|ok|ready|pending|mismatch)$/;

/** "Order placed" and "Sync failed" say what is so. An article or a quote after the verb would show a command. */
export function mayBeStatement([verb, ...object]: Tokens): boolean {
  const [first] = object;
  if (!first || isPlainly(ARTICLES, first) || isAny(first, 'it all some another')) return false;
  if (isAny(verb, 'comment reply') && isAny(first, 'on to') && !OUTCOME.test(keyOf(object.at(-1)))) return false;
  const endsInOutcome = object.some(
    (token, at) =>
      !isCapitalised(token) &&
      OUTCOME.test(keyOf(token)) &&
      (at === object.length - 1 || isIn(PREPOSITIONS, object[at + 1])),
  );
  const isNamed = object.length === 1 && (isVerbatim(first) || isCapitalised(first));
  return endsInOutcome || (isIn(ALSO_NOUNS, verb) && !isNamed);
}

const ANSWERS: CommandRule[] = [
  // Where there is no field for it, it is one of the choices.
  rule('answer [with] {value:datum}', ({ value }) => ({ kind: 'type', value, target: called('answer') })),
  rule('(say | answer) (yes | no)', (_, __, tokens) => tap(labelTarget(tokens.slice(1)))),
  rule(
    '(confirm | accept | agree | ok | okay | yes) [it | this | that | (the | my | your) (action | choice | selection | operation)] [(in | on) @dialog | when (asked | prompted)]',
    (_, __, tokens) => ({ kind: 'tap', gesture: 'tap', target: labelTarget(tokens.slice(0, 1)), answers: true }),
  ),
  rule(
    '(cancel | decline | dismiss | close | discard | abort) [(in | on) @dialog | when (asked | prompted)]',
    (_, __, tokens) => ({
      kind: 'tap',
      gesture: 'tap',
      target: labelTarget(tokens.slice(0, 1)),
      // A dialog's "no" keeps what "Discard" is to throw away.
      answers: isAny(tokens[0], 'discard') ? undefined : false,
    }),
  ),
];

const ON_ROWS: CommandRule[] = [
  rule('search', (_, discourse) => (isAboutForm(discourse) ? { kind: 'goal', goal: { kind: 'submit' } } : undefined)),
  rule('skip it', (_, { target }, tokens) => (target ? undefined : tap(labelTarget(tokens.slice(0, 1))))),
  rule('(save | send | publish | post | apply | create | book | pay [for]) it [off]', (_, discourse, tokens) =>
    isAboutForm(discourse) || !discourse.target ? tap(labelTarget(tokens.slice(0, 1))) : undefined,
  ),
  rule('(delete | remove) {words} from {place:target}', ({ words, place }, discourse, tokens) => {
    const row = readRow(words, discourse);
    const placed = row && withRelation(row, { kind: 'inside', anchor: place });
    return tapInRow(tokens.slice(0, 1), placed, tokens.slice(0, words.length + 1));
  }),
  rule(
    'mark (all [[the | my] (emails | mail | messages | notifications | items)] | it | this | the {noun?}) as (read | unread | paid | spam | sold)',
    ({ noun }, discourse, tokens) => {
      const label = [word('Mark'), ...tokens.slice(1, 2).filter((token) => isAny(token, 'all')), ...tokens.slice(-2)];
      const isOfRow = readRow(tokens.slice(1, -2), discourse) !== undefined;
      return isOfRow || (noun && tokens.length > 5) ? undefined : tap(labelTarget(label));
    },
  ),
  rule('mark as {words}', (_, __, tokens) => tap(labelTarget(tokens))),
  rule('mark {words} as {state:noun}', ({ words }, discourse, tokens) =>
    tapInRow([...tokens.slice(0, 1), ...tokens.slice(words.length + 1)], readRow(words, discourse), tokens),
  ),
  rule(
    '(close | dismiss) the (alert | banner | toast | notification | notice | message) @saying {text:datum}',
    ({ text }) => tap(withRelation(buttonCalled([word('close')]), { kind: 'row', anchor: textTarget(text) })),
  ),
  rule('@rowVerb {words}', ({ words }, discourse, tokens) =>
    tapInRow(tokens.slice(0, 1), readRow(words, discourse), tokens),
  ),
];

const LABELS: CommandRule[] = [
  rule('(apply | redeem | try | use) {words} {value:marked} [instead]', ({ words, value }, discourse, tokens) => {
    const isOffer =
      isAny(tokens[0], 'apply redeem') || words.some((token) => isAny(token, 'promo discount coupon voucher'));
    const verb = isAny(tokens[0], 'redeem') ? tokens.slice(0, 1) : [word('Apply')];
    const target = isOffer && isAny(words.at(-1), 'code coupon voucher') ? readTarget(words, discourse) : undefined;
    return target && [{ kind: 'type', value, target } satisfies Command, tap(buttonCalled(verb))];
  }),
  rule('show [only] [the] {words} [@rows | ones] [only]', ({ words }, _, tokens) => {
    const isFilter = words.length === 1 && isAny(words[0], 'all active completed done open closed unread archived');
    return isFilter ? tap(orElse(labelTarget(tokens), ...labelTarget(words).readings)) : undefined;
  }),
  rule('(go | enter | exit) (fullscreen | full screen) [mode]', (_, __, tokens) =>
    tap(labelTarget(isAny(tokens[0], 'exit') ? tokens : tokens.slice(1))),
  ),
  rule(
    '(continue | @logIn | sign up) (with | using | via | through) (my | your | a | an | the) {provider:words} account',
    ({ provider }, _, tokens) =>
      provider.length === 1 && isCapitalised(provider[0])
        ? tap(labelTarget([...tokens.slice(0, -4), word('with'), ...provider]))
        : undefined,
  ),
  rule('@tapVerb {words}', ({ words }, discourse, tokens) => {
    const isPlain = words.length <= 4 && !words.some((token) => isVerbatim(token) || isAny(token, 'it them me'));
    const target = isPlain ? readTarget(tokens, discourse) : undefined;
    const shown: Reading[] =
      isAny(tokens[0], 'show start run') &&
      !(isAny(tokens[0], 'start') && isAny(words[0], 'a an')) &&
      !isAny(words.at(-1), 'password pin passcode')
        ? [{ name: textOf(labelIn(words)), roles: ['button'] }]
        : [];
    const row = isPlain && readRow(words, discourse);
    const inRow: Reading[] = row
      ? [{ name: textOf(tokens.slice(0, 1)), relations: [{ kind: 'row', anchor: row }] }]
      : [];
    return target && tap(orElse(target, ...shown, ...inRow));
  }),
  // "Save the changes" is also done by a button that says only "Save".
  rule('@buttonVerb {noun}', (_, discourse, tokens) => {
    const [verb, ...object] = tokens;
    if (isAny(object[0], 'a an it') || isVerbatim(tokens.at(-1))) return undefined;
    if (mayBeStatement(tokens))
      return tap({
        kind: 'phrase',
        words: textOf(tokens),
        readings: [{ name: textOf(tokens), exact: true, roles: ['button'] }],
      });
    const row = readRow(object, discourse);
    // Play alone is not "Play the next track", nor is another row's Approve "Approve Maria's request".
    const isOther = object.some((token) => isAny(token, 'next previous first second third last'));
    // Send alone is not "Send it tomorrow".
    if (object.some((token) => isAny(token, 'later tomorrow tonight')))
      return tap({ ...labelTarget(tokens), readings: labelTarget(tokens).readings.slice(0, 1) });
    const name = textOf(tokens.slice(0, 1));
    const inRow: Reading[] = row ? [{ name, relations: [{ kind: 'row', anchor: row }] }] : [];
    const alone: Reading[] = isOther || row ? [] : [{ name, exact: !isAny(verb, 'close dismiss discard') }];
    const target = orElse(labelTarget(tokens), ...inRow, ...alone);
    return { kind: 'tap', gesture: 'tap', target, answers: isAny(verb, 'confirm') ? true : undefined };
  }),
  rule(
    [
      '@buttonVerb | @rowVerb | next | done | get started | sign up | create an account | add to [the] (cart | bag | basket)',
      '(@rowVerb | clear | place | pay | buy | reset | create | increase | decrease) {noun?}',
      '(see | read | learn) more | see all [{noun?}]',
      'add the {noun?} | repeat (the | this) (song | track) | resolve all [{noun?}]',
      '(continue | @logIn | sign up) (with | without) {noun?}',
      '(continue | @logIn | check out | checkout) as [a] guest | continue as {noun?}',
    ],
    (_, __, tokens) =>
      tokens.some((token) => isVerbatim(token) || isAny(token, 'it them credentials')) ||
      (isAny(tokens[0], 'download archive share reset') && mayBeStatement(tokens)) ||
      (isAny(tokens[1], 'a an') && !isAny(tokens[2], 'account'))
        ? undefined
        : tap(labelTarget(tokens)),
  ),
];

/** Any other short command with a verb that apps put on controls. Only the screen can tell whether this app does. */
const DEED: CommandRule = rule('{words}', ({ words }, discourse) => {
  const [verb, ...object] = words;
  if (!isIn(DEED_VERBS, verb) || words.length > MOST_DEED_WORDS || findFiniteVerb(words) > 0) return undefined;
  if (mayBeStatement(words)) return undefined;
  if (object.some((token) => isPlainly(VAGUE_WORDS, token) && !isAny(token, 'all'))) return undefined;
  if (object.some((token) => isAny(token, 'them and or if when without with using before after least , : (')))
    return undefined;
  // Which file "Delete a file" means is left open; "Add a file" means a new one.
  if (
    isAny(object[0], 'a an') &&
    !isAny(verb, 'add create compose start write log invite schedule take record request send')
  )
    return undefined;
  const row = isAny(verb, 'leave use switch give') ? undefined : readRow(object, discourse);
  const command = row ? tapInRow(words.slice(0, 1), row, words) : tap(orLabel(buttonCalled(words), labelIn(words)));
  const lacksReferent = !row && object.some((token) => isAny(token, 'it'));
  return command?.kind === 'tap' && !lacksReferent ? { ...command, deed: textOf(words) } : undefined;
});

/** The clause by its sense. What it quotes must be found as it is, and "it" may be a row that was spoken of. */
export function senseOf(tokens: Tokens, { topic }: Discourse): Reading[] {
  const isPointed = tokens.some((token) => isVerbatim(token) || (topic && isAny(token, 'it them')));
  const isOpen = tokens.some((token) => isAny(token, 'later tomorrow tonight'));
  return isPointed || isOpen || tokens.length < 2 || mayBeStatement(tokens)
    ? []
    : [{ name: textOf(tokens), isClause: true }];
}

/** Notes that the clause's verb is all that names what its tap is on. */
function byVerb({ pattern, read }: CommandRule): CommandRule {
  return {
    pattern,
    read(clause) {
      const command = read(clause);
      const isTap = command && !Array.isArray(command) && command.kind === 'tap';
      if (!isTap) return command;
      const target = orElse(command.target, ...senseOf(clause.tokens, clause.discourse));
      return { ...command, target, verb: clause.keys[0] };
    },
  };
}

export const BUTTONS: CommandRule[] = [...ANSWERS, ...[...ON_ROWS, ...LABELS, DEED].map(byVerb)];
