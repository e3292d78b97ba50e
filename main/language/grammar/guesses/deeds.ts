// Guesses in which any verb names a control of its object: "Escalate the first issue".
import type { Guess } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { textOf } from '../../token.ts';
import { tap } from '../actions.ts';
import { labelTarget, mayBeStatement, readRow, senseOf, tapInRow } from '../buttons.ts';
import { textTarget } from '../discourse.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { readTarget } from '../things.ts';
import {
  PREPOSITIONS,
  baseVerbOf,
  isAny,
  isCapitalised,
  isIn,
  isVerbatim,
  keyOf,
  withoutArticle,
  word,
} from '../words.ts';
import type { Tokens } from '../words.ts';
import { guess, isPlainWord } from './guess.ts';
import type { GuessRule } from './guess.ts';

/** The ways to take the object of a verb. In "the user Tom Becker" and "Ann's details", the name is what a row shows. */
function rowsFor(object: Tokens, discourse: Discourse): Target[] {
  if (isAny(object[0], 'a an up down out off back away more again') || isIn(PREPOSITIONS, object[0])) return [];
  if (isAny(object[0], 'it')) {
    if (object.length > 1) return [];
    const topic = discourse.topic ?? discourse.target;
    const quoted = topic?.kind === 'phrase' ? topic.readings.find(({ exact, name }) => exact && name)?.name : undefined;
    return [topic, quoted && textTarget(quoted)].filter((row) => row !== undefined);
  }
  const [noun, ...name] = withoutArticle(object);
  const isIntroduced = noun && isPlainWord(noun) && (isCapitalised(name[0]) || isVerbatim(name[0]));
  const owner = object.at(-2);
  const isOwned =
    isAny(object.at(-1), 'details info information record entry') &&
    owner?.kind === 'word' &&
    owner.norm.endsWith("'s");
  return [
    object,
    ...(isIntroduced ? [name] : []),
    ...(isOwned ? [[...object.slice(0, -2), word(owner.raw.slice(0, -2))]] : []),
  ].flatMap((words) => readTarget(words, discourse) ?? []);
}

/** The control that goes by one of the `labels`, in the row of the object. */
function deeds(labels: Tokens[], object: Tokens, discourse: Discourse, tokens: Tokens): Guess[] {
  return rowsFor(object, discourse).flatMap((row) =>
    labels.flatMap((label) => {
      const command = tapInRow(label, row, tokens);
      return guess('control', command && { ...command, verb: keyOf(label[0]) });
    }),
  );
}

export const DEEDS: GuessRule[] = [
  rule(
    '(mark | flag | set | make | give) {words} (as [a | an] | a | an) {state:words}',
    ({ words, state }, discourse, tokens) =>
      state.length <= 2 ? deeds([[word('mark'), word('as'), ...state], state], words, discourse, tokens) : [],
  ),
  rule('mark {words} {state:words}', ({ words, state }, discourse, tokens) => {
    const label = [word('mark'), word('as'), ...(isAny(state[0], 'as') ? state.slice(1) : state)];
    return label.length === 3 ? deeds([label, label.slice(2)], words, discourse, tokens) : [];
  }),
  // "Move Milk to the trash" is the "Move to trash" of that row.
  rule('{verb} {words} (to | from | as | for) {place:words}', ({ verb, words, place }, discourse, tokens) =>
    deeds(
      [[...verb, ...tokens.slice(-place.length - 1, -place.length), ...withoutArticle(place)]],
      words,
      discourse,
      tokens,
    ),
  ),
  rule('open {words} (for editing | to edit [it] | in edit mode)', ({ words }, discourse, tokens) =>
    deeds([[word('edit')]], words, discourse, tokens),
  ),
  rule('{verb} [on | to | with | for] {words}', ({ verb, words }, discourse, tokens) =>
    // To check a row that has no box is not to open it.
    (mayBeStatement(tokens) && !words.every(isCapitalised)) || isAny(verb[0], 'check')
      ? []
      : deeds([verb], words, discourse, tokens),
  ),
  // "Order online from the second result".
  rule('{verb} {rest:words} (from | for | on) {words}', ({ verb, rest, words }, discourse, tokens) =>
    rest.length <= 2 &&
    rest.every(isPlainWord) &&
    !mayBeStatement([...verb, ...words.slice(0, 1)]) &&
    readRow(words, discourse)
      ? deeds([[...verb, ...withoutArticle(rest)]], words, discourse, tokens)
      : [],
  ),
  // With nothing in mind, "it" is what the screen is about.
  rule('{verb} [it]', ({ verb }, { topic }, tokens) =>
    keyOf(verb[0]).endsWith('ed') || (topic && tokens.length > 1)
      ? []
      : guess('deed', { ...tap(labelTarget(verb)), verb: keyOf(verb[0]) }),
  ),
  rule('{verb} (a | an) {words}', ({ verb: [verb] }, _, tokens) =>
    guess('deed', { ...tap(labelTarget(tokens)), verb: keyOf(verb), deed: textOf(tokens) }),
  ),
  rule('(trigger | do | perform | run | initiate) (a | an | the) {words}', ({ words }) =>
    guess('deed', { ...tap(labelTarget(words)), verb: keyOf(words[0]) }),
  ),
  // Grounding finds a label for the whole clause only if the screen accounts for each of its words.
  rule('{verb} {words}', ({ verb: [verb], words }, _, tokens) => {
    const isCommand = baseVerbOf(verb) === keyOf(verb) || isAny(words[0], 'the this my all');
    const isOpen =
      isAny(words[0], 'a an') ||
      words.some((token) => isVerbatim(token) || isAny(token, 'it them later tomorrow tonight'));
    return !isCommand || isOpen || mayBeStatement(tokens)
      ? []
      : guess('control', { ...tap(labelTarget(tokens)), verb: keyOf(verb) });
  }),
];

/** "Make it an all-day event" may be done by a button, a box or a choice. */
export const BY_SENSE: GuessRule = rule(
  ['{verb} {words}', '(go | look | enter (a | an)) {words}'],
  (_, discourse, tokens) => {
    const [verb] = tokens;
    const readings = senseOf(tokens, discourse);
    const command = { ...tap({ kind: 'phrase', words: textOf(tokens), readings }), verb: keyOf(verb) };
    return readings.length > 0 && !/(ed|[^s]s)$/.test(keyOf(verb)) ? guess('sense', command) : [];
  },
);
