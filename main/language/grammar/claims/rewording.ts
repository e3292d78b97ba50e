// Many ways of putting a claim, brought to the one that the rules expect.
import type { Token } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { applyRules, fits, wordRule } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { ARTICLES, AUXILIARIES, closesName, isAny, isCapitalised, isIn, isVerbatim, keyOf, word } from '../words.ts';
import type { Tokens } from '../words.ts';

import { SHOWN } from './parts.ts';
import { CONTRACTION, findFiniteVerb } from './verbs.ts';

const isOnlooker = fits('{words} [should | can | must | does | is] [not] (see~ | (logged | signed) (in | out))');

/** "Alice should see X" is about the user. */
function withUser(tokens: Tokens): Tokens {
  const isNamed = isCapitalised(tokens[0]) && [2, 3, 4, 5].some((length) => isOnlooker(tokens.slice(0, length)));
  return isNamed && findFiniteVerb(tokens) === 1 ? [word('user'), ...tokens.slice(1)] : tokens;
}

export const spoken = (text: string): Token[] => text.split(' ').map(word);

const NAMED_CONTROLS = wordRule(
  '{lead:words} (tabs | fields | buttons | links | checkboxes | options | switches | toggles) (for | named | called | labelled | labeled | :) {names:words}',
  ({ lead, names }, _, tokens) =>
    findFiniteVerb(names) < 0 &&
    names.some((token) => isAny(token, 'and')) &&
    !lead.some((token) => /^\d+$/.test(keyOf(token)))
      ? [...lead, ...names, ...tokens.slice(lead.length, lead.length + 1)]
      : undefined,
);

/** Other ways to begin a claim, put as the rules expect them. */
const REWORDINGS: Rule<Tokens>[] = [
  wordRule(
    [
      '[must | should] (appear~ | exist~ | is (showing | shown | displayed)) {thing:words}',
      '(this | that | it | which) (should | will) (open | bring up) {thing:words}',
      '(this | that | which) [should | will] (show~ | display~) {thing:words}',
    ],
    ({ thing }) => (isIn(ARTICLES, thing[0]) || isVerbatim(thing[0]) ? [...spoken('there is'), ...thing] : undefined),
  ),
  wordRule(
    [
      '@page (has | is) (finished | done | stopped) loading',
      'loading (finishes | completes | (is | has) (complete | completed | finished | done))',
    ],
    () => spoken('the loading indicator is gone'),
  ),
  NAMED_CONTROLS,
  wordRule('the (deleted | removed) {words}', ({ words }) =>
    words.slice(0, 2).some(isVerbatim) && words.some(isNegation) ? [word('the'), ...words] : undefined,
  ),
  wordRule('{place:words} [should] (list~ | show~) {thing:words} {position}', ({ place, thing, position }) =>
    isAny(place[0], 'the') && !place.some(isNegation) && (isVerbatim(thing[0]) || isCapitalised(thing[0]))
      ? [...thing, ...spoken(`is ${position} in`), ...place]
      : undefined,
  ),
  wordRule(
    '[the] (search | filter | query) [should] (return~ | find~ | yield~ | give~) (nothing | no (results | matches))',
    () => spoken('there are no results'),
  ),
  wordRule('[a | an | the] no (results | matches) (message | text | state | notice) {words}', ({ words }) => [
    ...spoken('the empty state'),
    ...words,
  ]),
  wordRule('{thing:words} (has | have) (gone away | faded [out | away] | closed)', ({ thing }) => [
    ...thing,
    ...spoken('is gone'),
  ]),
  wordRule(
    '{thing:words} (has appeared | appeared | showed up | popped up | came up | slides (up | in))',
    ({ thing }) => [...thing, word('appears')],
  ),
  wordRule(
    '{thing:words} {is} (a | an) (required | mandatory | optional | read-only) field',
    ({ thing, is }, _, tokens) => [
      ...(isIn(ARTICLES, thing[0]) ? [] : [word('the')]),
      ...thing,
      ...spoken(is ? 'field is not' : 'field is'),
      ...tokens.slice(-2, -1),
    ],
  ),
  wordRule('{name:words} (chat | conversation | profile) {words}', ({ name, words }) => {
    const last = name.at(-1);
    const owner =
      last?.kind === 'word' && isCapitalised(last) && last.norm.endsWith("'s")
        ? word(last.raw.slice(0, -2))
        : undefined;
    return owner && isAny(words.at(-1), 'open opens opened')
      ? [...spoken('the chat with'), ...name.slice(0, -1), owner, ...words]
      : undefined;
  }),
  wordRule(
    'the (wizard | flow | form | quiz | survey | table | list | pager | slideshow | carousel) {place:words} (step | page | slide | question) {words}',
    (_, __, tokens) =>
      isAny(tokens.at(-3), 'on at to') || isAny(tokens.at(-5), 'on at to')
        ? [word('user'), ...tokens.slice(2)]
        : undefined,
  ),
  wordRule(
    `(a | an) {thing:words} (starting | beginning | ending | that (starts | begins | ends)) (with | in) {words} ${SHOWN}`,
    ({ thing, words, is, does }, _, tokens) =>
      is || does
        ? undefined
        : [
            word('the'),
            ...thing,
            ...spoken(tokens.some((token) => isAny(token, 'ending ends')) ? 'ends with' : 'starts with'),
            ...words,
          ],
  ),
  wordRule(
    `(a | an) [little | small | context | confirmation] (menu | dropdown | dialog | modal | popup | sheet) (with | offering | showing) {words} (${SHOWN} | [should] open~)`,
    ({ words, is, does }, _, tokens) =>
      is || does
        ? undefined
        : [
            ...spoken(tokens.slice(1, 3).some((token) => isAny(token, 'menu dropdown')) ? 'I see' : 'the dialog shows'),
            ...words,
          ],
  ),
  wordRule('@person [can | should] see~ {name:words} with {words}', ({ name, words }) =>
    name.every(isVerbatim) ? [...name, ...spoken('is shown with'), ...words] : undefined,
  ),
  wordRule(
    '{thing:words} (has | have | is | are | was | were | gets | should [be | have]) [been] (move | moved) (to | into) {place:words}',
    ({ thing, place }) =>
      findFiniteVerb(thing) < 0 &&
      !isAny(thing.at(-1), 'i user we you') &&
      thing.length < 6 &&
      !thing.some((token) => isAny(token, 'that'))
        ? [...thing, ...spoken(isAny(place[1], 'top bottom') ? 'is at' : 'is in'), ...place]
        : undefined,
  ),
  wordRule(
    '[the] (assistant | bot | chatbot | agent) [should] (reply | replies | replied | respond~ | responded | answer~ | answered) [with] {words}',
    ({ words }) => [...spoken('the last incoming message contains'), ...words],
  ),
  wordRule(
    "[the] (assistant's | bot's | chatbot's | agent's | their) [{place:words?}] (message | reply | response | answer) {words}",
    ({ place = [word('last')], words }) =>
      place.length <= 2 ? [word('the'), ...place, ...spoken('incoming message'), ...words] : undefined,
  ),
  wordRule('my {place:words} message {words}', ({ place, words }) =>
    place.length <= 2 && !place.some((token) => isVerbatim(token) || isAny(token, 'new sent'))
      ? [word('the'), ...place, ...spoken('outgoing message'), ...words]
      : undefined,
  ),
  wordRule('[the | my] message {text:words} {is} [successfully] sent', ({ text, is }) =>
    text.every(isVerbatim) && !is ? [...spoken('a message is'), ...text] : undefined,
  ),
  wordRule('@person (am | is | are) (chatting | talking) (with | to) {words}', ({ words }) => [
    ...spoken('the chat with'),
    ...words,
    ...spoken('is open'),
  ]),
  wordRule('@person (am | is | are | get~ | should be) (asked | prompted) (to confirm | for confirmation)', () =>
    spoken('a dialog is shown'),
  ),
  wordRule(
    [
      '(@app | this | that | it | which) [should | will] (take~ | bring~ | send~ | redirect~) @person [back] to {place:words}',
      '[the] user (navigated | redirected | landed | returned) [back] (to | on) {place:words}',
    ],
    ({ place }) => [...spoken('I am on'), ...place],
  ),
];

/** Spells out the start of a claim: "you're" as "you are", and "it shows" as "the page shows" if "it" is nothing else. */
export function withSubject(tokens: Tokens, discourse: Discourse): Tokens {
  const [, pronoun] = CONTRACTION.exec(keyOf(tokens[0])) ?? [];
  if (pronoun) return [word(pronoun), word(keyOf(tokens[0]).endsWith('ll') ? 'will' : 'is'), ...tokens.slice(1)];
  const reordered = applyRules(REWORDINGS, tokens, discourse);
  if (reordered) return reordered;
  const { topic } = discourse;
  const predicate = isAny(tokens[0], 'it') && !topic ? tokens.slice(1) : isAny(tokens[0], 'should') ? tokens : [];
  return isShowing(predicate) ? [word('page'), ...predicate] : tokens;
}

const isShowing = fits('{does} @show {words}');

const isAside = fits(
  'as expected | too | as well | again | instead | by default | initially | to (me | the user) | for the user | at this point | this time | briefly | for a moment | right away | immediately | straight away',
);

/** Drops a closing remark that claims nothing, and puts other wordings as the rules expect them. */
export function withPlainWords(tokens: Tokens): Tokens {
  const aside = [3, 2, 1].find(
    (length) => tokens.length > length + 1 && !isCapitalised(tokens.at(-1)) && isAside(tokens.slice(-length)),
  );
  // The comma in "May 3, 2027" joins nothing.
  const commaAt = tokens.findIndex(
    (token, at) =>
      isAny(token, ',') &&
      isCapitalised(tokens[at - 2]) &&
      /^\d\d?(st|nd|rd|th)?,\d{4}$/.test(`${keyOf(tokens[at - 1])},${keyOf(tokens[at + 1])}`),
  );
  if (commaAt > 0)
    return withPlainWords(
      tokens.toSpliced(commaAt - 1, 3, word(`${keyOf(tokens[commaAt - 1])}, ${keyOf(tokens[commaAt + 1])}`)),
    );
  if (isAny(tokens.at(-1), 'anymore') && tokens.some((token) => isAny(token, 'in')))
    return withPlainWords(tokens.slice(0, -1));
  // The name of a column is no verb.
  const todoAt = tokens.findIndex(
    (token, at) =>
      isAny(token, 'to') && isAny(tokens[at + 1], 'do') && (isCapitalised(token) || isAny(tokens[at - 1], 'the')),
  );
  if (todoAt >= 0)
    return withPlainWords(tokens.toSpliced(todoAt, 2, word(isCapitalised(tokens[todoAt + 1]) ? 'To Do' : 'To do')));
  if (aside) return withPlainWords(tokens.slice(0, isAny(tokens.at(-aside - 1), ',') ? -aside - 1 : -aside));
  const idleAt = tokens.findIndex(
    (token, at) =>
      at > 1 &&
      isAny(tokens[0], 'the') &&
      isAny(token, 'shown displayed') &&
      isAny(tokens[at + 1], 'is are should') &&
      !isIn(AUXILIARIES, tokens[at - 1]),
  );
  if (idleAt > 0) return withPlainWords(tokens.toSpliced(idleAt, 1));
  const at = tokens.findIndex((token, index) =>
    /^(instead of|rather than)$/.test(`${keyOf(token)} ${keyOf(tokens[index + 1])}`),
  );
  return at > 1 ? tokens.toSpliced(at, 2, word('but'), word('not')) : tokens;
}

const isTersePredicate = fits('[not] ({state} | @visible | @hidden) | not in {words}');
const isTerseState = fits(
  '[not] (visible | displayed | shown | present | gone | on screen | enabled | disabled | checked | unchecked | selected | empty)',
);

/** A terse claim leaves out its verb: `"Saved" not visible`. */
export function withCopula(tokens: Tokens): Tokens {
  const at = tokens.findIndex((_, index) =>
    closesName(tokens[index - 1])
      ? isTersePredicate(tokens.slice(index))
      : index > 0 && !/^(\d+|no|none|nothing)$/.test(keyOf(tokens[0])) && isTerseState(tokens.slice(index)),
  );
  return at < 0 || (findFiniteVerb(tokens) >= 0 && findFiniteVerb(tokens) < at)
    ? tokens
    : tokens.toSpliced(at, 0, word('is'));
}

export const isNegation = (token: Token): boolean =>
  isAny(token, "not no never don't doesn't shouldn't isn't aren't can't cannot") && !isCapitalised(token);

/** "Neither A nor B" and "not A or B" deny each of the two. */
function withPlainNegation(tokens: Tokens): Tokens {
  const norAt = isAny(tokens[0], 'neither') ? tokens.findIndex((token) => isAny(token, 'nor')) : -1;
  const verbAt = norAt < 0 ? -1 : tokens.findIndex((token, at) => at > norAt && isAny(token, 'is are'));
  if (verbAt > 0)
    return tokens
      .toSpliced(verbAt, 1, ...spoken('are not'))
      .with(norAt, word('and'))
      .slice(1);
  const negationAt = tokens.findIndex((token) => isNegation(token) || isAny(token, 'neither'));
  return tokens.map((token, at) => {
    if (negationAt < 0 || at < negationAt) return token;
    if (isAny(token, 'neither')) return word('no');
    return isAny(token, 'nor') || (isAny(token, 'or') && closesName(tokens[at - 1])) ? word('and') : token;
  });
}

/** One claim, with a verb, a plain subject and a plain denial. */
export const inPlainForm = (tokens: Tokens): Tokens => withPlainNegation(withUser(withCopula(tokens)));
