// Roundabout ways to give a command, put as the plain command. The rules then need to know only that.
import type { Token } from '../token.ts';
import { withoutNarration } from './asides.ts';
import type { Discourse } from './discourse.ts';
import { applyRules, wordRule } from './rule.ts';
import type { Rule } from './rule.ts';
import { namesData } from './values.ts';
import { findFiniteVerb } from './verification.ts';
import {
  AUXILIARIES,
  FIELD_NOUNS,
  PLAIN_VERBS,
  PREPOSITIONS,
  baseVerbOf,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerbatim,
  keyOf,
  word,
} from './words.ts';
import type { Tokens } from './words.ts';

/** "Tapping Save" as "tap Save". */
export function fromGerund([gerund, ...rest]: Tokens): Tokens | undefined {
  const verb = keyOf(gerund).endsWith('ing') ? baseVerbOf(gerund) : undefined;
  return verb ? [word(verb), ...rest] : undefined;
}

const saying = (words: string, rest: Tokens = []): Tokens => [...words.split(' ').map(word), ...rest];

const isPlainVerb = (token: Token | undefined): boolean => PLAIN_VERBS.has(baseVerbOf(token) ?? '');

const PARAPHRASES: Rule<Tokens>[] = [
  wordRule(['(start | begin) [by] {words}', '(try | finish by | proceed by | continue by) {words}'], ({ words }) =>
    isPlainVerb(words[0]) || isAny(words[0], 'logging signing searching submitting opening adding saving sending')
      ? fromGerund(words)
      : undefined,
  ),
  // "Do a long press on X", "make click in X", "proceed to tap X".
  wordRule(
    '(do | perform | make | execute | simulate | proceed to | go on to) [a | an | one] [quick | single] {words}',
    ({ words }) => {
      const isGesture =
        isIn(PLAIN_VERBS, words[isAny(words[0], 'long double right') ? 1 : 0]) || isAny(words[0], 'right-click');
      return isGesture ? words.filter((token, at) => at > 2 || !isAny(token, 'gesture action')) : undefined;
    },
  ),
  wordRule('(make sure | ensure | be sure) [that] you {words}', ({ words }) =>
    isIn(PLAIN_VERBS, words[0]) ? words : undefined,
  ),
  wordRule("(i am | i'm | im | we are | we're | [the] user is) {words}", ({ words }) => {
    const isFuture = isAny(words[0], 'going') && isAny(words[1], 'to') && isPlainly(PLAIN_VERBS, words[2]);
    return isFuture ? words.slice(2) : isPlainVerb(words[0]) ? fromGerund(words) : undefined;
  }),
  wordRule('(tapped | clicked | pressed | typed | entered | scrolled | swiped) {words}', ({ words }, _, [verb]) =>
    findFiniteVerb(words) < 0 ? [word(baseVerbOf(verb) ?? ''), ...words] : undefined,
  ),
  wordRule('((take | have) a look at | pull up | check out the) {words}', ({ words }) => [word('open'), ...words]),
  wordRule('(go | move) (down | up) (until | till | to) {words}', (_, __, [, ...rest]) => [word('scroll'), ...rest]),
  wordRule('back to {words}', ({ words }) => (isAny(words[0], 'top') ? undefined : [word('go'), word('to'), ...words])),
  wordRule("(i'll | we'll | you'll) {words}", ({ words }) => (isIn(PLAIN_VERBS, words[0]) ? words : undefined)),
  wordRule('((only | just) (show | display | list) | (view | display | list) (only | just)) {words}', ({ words }) =>
    saying('show only', words),
  ),
  wordRule('(making sure | ensuring) {words}', ({ words }) => saying('make sure', words)),
  wordRule('(throw (away | out) | bin | toss | nuke) the {words}', ({ words }) => saying('delete the', words)),
  wordRule('(reveal | unmask | unhide) [the | my] password', () => saying('show the password')),
  wordRule(
    ['(advance | flip | turn | skip | page) to the (next | previous) @period', '@go to the previous (step | question)'],
    (_, __, tokens) => tokens.slice(-2),
  ),
  wordRule('(go | move | skip | navigate) (forward | ahead | back) [by] (a | one) @period', (_, __, tokens) =>
    isAny(tokens[1], 'back') && isAny(tokens.at(-1), 'page')
      ? saying('go back')
      : saying(isAny(tokens[1], 'back') ? 'previous' : 'next', tokens.slice(-1)),
  ),
  wordRule('(move | carry | go) on | proceed [with the (onboarding | setup | tour | tutorial | wizard)]', () =>
    saying('continue'),
  ),
  wordRule('(run | execute | trigger) the search', () => saying('submit the search')),
  wordRule('(remove | delete) (the | my) search (text | term | query | keyword)', () =>
    saying('clear the search field'),
  ),
  wordRule('(toggle | change) [the] password visibility', () => saying('tap the eye icon')),
  wordRule('turn down {words}', ({ words }) =>
    words.some((token) => isAny(token, 'to volume brightness')) ? undefined : saying('decline', words),
  ),
  wordRule('(x | back) out of @dialog', (_, __, tokens) => saying('close', tokens.slice(3))),
  wordRule('cancel out [of (it | @dialog | (the | this) form)]', () => saying('cancel')),
  wordRule('(reopen | re-open) the {words}', ({ words }) =>
    isAny(words.at(-1), 'form dialog modal popup menu drawer sidebar sheet') ? saying('open the', words) : undefined,
  ),
  wordRule('{place:words} (: | - | ->) (type | enter) {words}', ({ place, words }) =>
    isIn(FIELD_NOUNS, place.at(-1)) ? [word('type'), ...words, word('in'), ...place] : undefined,
  ),
  wordRule(
    'filter [the] [{words?}] (with | using | by) [the] (keyword | term | text | word) {query:words}',
    ({ query }) => saying('search for', query),
  ),
  wordRule('mark (everything | them all) {words}', ({ words }) => saying('mark all', words)),
  wordRule('(jot | write | note) down {words}', ({ words }) =>
    words.length === 1 && isVerbatim(words[0]) ? saying('add', words) : undefined,
  ),
  wordRule('(turn | switch | toggle) them {onOff}', (_, __, tokens) => tokens.with(1, word('it'))),
  wordRule('((tap | click | press) : | (taps | clicks) on) {words}', ({ words }) => saying('tap', words)),
  wordRule('(tapping | clicking | pressing) {words}', ({ words }) =>
    words.some((token) => isPlainly(AUXILIARIES, token)) || findFiniteVerb(words.slice(0, -1)) > 0
      ? undefined
      : saying('tap', words),
  ),
  wordRule('@tap ([on] where it says | through to) {words}', ({ words }) => saying('tap', words)),
  wordRule('(move | go | carry) on to {words}', ({ words }) => saying('continue to', words)),
  wordRule('{lead:words} (next to | beside | for) (him | her)', (_, __, tokens) =>
    isAny(tokens[0], 'tap click') ? tokens.with(-1, word('it')) : undefined,
  ),
  wordRule(
    '(scroll | swipe) {words} (a few | several | multiple) times [to (load | see) more [items | results | posts | rows]]',
    ({ words }, _, [verb]) => saying(keyOf(verb), [...words, word('3'), word('times')]),
  ),
  wordRule('(open | visit | load | launch | go to) the (website | site | web page)', () => saying('open the app')),
  wordRule('(back out of | exit | leave) (the | this) [{words}] (screen | page)', ({ words = [] }) =>
    words.length <= 1 && !isAny(words[0], 'full lock') ? saying('go back') : undefined,
  ),
  wordRule('(keep | continue) scrolling [down] (until | till | to) the (end | bottom)', () =>
    saying('scroll to the end'),
  ),
  wordRule('confirm [the] {words} (in | on) @dialog', ({ words }) =>
    words.length === 1 && /(ion|al)$/.test(keyOf(words[0])) ? saying('accept the dialog') : undefined,
  ),
  wordRule('(type | enter | fill [in] | select | tick) (only | just) the {words}', ({ words }, _, [verb]) =>
    saying(`${keyOf(verb)} the`, words),
  ),
  wordRule(
    '(@tap | @choose | open) [on] (any | a | an | one) {vague:words} [,] (e.g [.] [,] | such as | like | for example [,]) {words}',
    ({ words }, _, [verb]) =>
      isCapitalised(words[0]) || isVerbatim(words[0]) ? saying(keyOf(verb), words) : undefined,
  ),
  wordRule('(bump | raise | increase | turn) {words} up by {amount:words}', ({ words, amount }) =>
    saying('increase', [...words, word('by'), ...amount]),
  ),
  wordRule('(bump | bring) {words} (up | down) to {amount:words}', ({ words, amount }, _, [verb]) =>
    /^\d+$/.test(amount.map(keyOf).join(' ')) ? saying(keyOf(verb), [...words, word('to'), ...amount]) : undefined,
  ),
  // There is nothing to do, but it must be so.
  wordRule('(leave | keep) (the form | (all [the] | the) fields | every field | everything) (empty | blank)', () =>
    saying('verify all fields are empty'),
  ),
  wordRule('(left | right) swipe {words}', ({ words }, _, [way]) => saying(`swipe ${keyOf(way)}`, words)),
  wordRule('(@choose | use | (change | switch) to) (another | a different | some other) {words}', ({ words }) =>
    words.length <= 2 && !words.some(isVerbatim) && !isAny(words.at(-1), 'one')
      ? saying('change the', words)
      : undefined,
  ),
  wordRule('(change | choose | pick) (which | what) {words}', ({ words: [noun, ...clause] }) =>
    noun && isAny(clause[0], 'the my this') ? saying('change the', [noun]) : undefined,
  ),
  wordRule('(change | adjust) how often (the | my) {words}', ({ words }) =>
    words.length === 2 ? saying('change the', words.with(1, word('frequency'))) : undefined,
  ),
  wordRule('(allow | grant) [{words?}] (while | when) [the] app is in use', ({ words = [] }) =>
    saying('allow', [...words, ...saying('while using the app')]),
  ),
  wordRule('(kick off | fire up) the {words}', ({ words }) => saying('start the', words)),
  wordRule('(bypass | skip over | skip past) the {words}', ({ words }) => saying('skip the', words)),
  wordRule('(ring | phone) {words}', ({ words }) =>
    isAny(words[0], 'the') && findFiniteVerb(words) < 0 ? saying('call', words) : undefined,
  ),
  wordRule('get rid of {words}', ({ words }) => {
    if (isAny(words.at(-1), 'warning banner notice toast tip hint ad')) return saying('dismiss', words);
    const isName = isCapitalised(words.at(-1)) && !isAny(words.at(-1), 'dialog popup modal alert prompt sheet overlay');
    return isName ? saying('remove', words) : undefined;
  }),
  wordRule('drop {words} from {place:words}', ({ words, place }) =>
    place.length <= 2 && isAny(place.at(-1), 'cart basket bag list')
      ? saying('remove', [...words, word('from'), ...place])
      : undefined,
  ),
  wordRule('(pop | stick | pop in | stick in) {value:words} (in | into) {words}', ({ value, words }) =>
    isIn(FIELD_NOUNS, words.at(-1)) ? saying('type', [...value, word('in'), ...words]) : undefined,
  ),
  wordRule('(fix | correct) the {words} by (entering | typing) {value:words}', ({ words, value }) =>
    namesData(words) ? saying('type', [...value, ...saying('in the', words)]) : undefined,
  ),
  wordRule('(enter | type | set) (a | an) {noun:words} of {value:words} for {words}', ({ noun, value, words }) =>
    isAny(noun.at(-1), 'quantity') && value.length === 1
      ? saying('set the', [...noun, word('of'), ...words, word('to'), ...value])
      : undefined,
  ),
  wordRule('(flip | flick) (over | back) to {words}', ({ words }) => saying('go to', words)),
  wordRule('store (the | this | these | my) {words}', (_, __, tokens) => tokens.with(0, word('save'))),
  wordRule('text (the | this) (number | contact | person)', () => saying('send a message')),
  wordRule('(carry | go) on (as | with | without) {words}', (_, __, tokens) => saying('continue', tokens.slice(2))),
  wordRule('put {value:words} in as {words}', ({ value, words }) => saying('enter', [...value, word('as'), ...words])),
  wordRule('go back without (saving | saving it | saving the changes)', () => saying('go back')),
  wordRule('(@go to | open) the (next | previous) page of {words}', ({ words }, _, tokens) =>
    words.length <= 2 ? tokens.slice(0, -words.length - 1) : undefined,
  ),
  // "It" is what was tapped to open the popup.
  wordRule('(change | set) it to {words} in the (popup | pop-up | editor)', (_, __, tokens) => tokens.slice(0, -3)),
  wordRule('(@tap | @choose) [on] {words} (in | on | from) the category (row | strip | bar | chips)', ({ words }) =>
    saying('tap the', [...words, word('category')]),
  ),
  wordRule(
    'use the [side | navigation | hamburger | bottom] (drawer | menu | sidebar | navigation | tabs | tab bar | navbar) to (@go | get) [back] to {words}',
    ({ words }) => saying('go to', words),
  ),
  wordRule('navigate up', () => saying('go back')),
  wordRule('give {words} a [quick] (tap | click | press)', ({ words }) => [word('tap'), ...words]),
];

/** Gherkin's `When the Save button is clicked`. */
const PASSIVE: Rule<Tokens> = wordRule(
  '{thing:words} (is | are | gets | has been) {words}',
  ({ thing, words: [done, ...rest] }) => {
    const verb = /(ed|en)$/.test(keyOf(done)) && isPlainVerb(done) ? baseVerbOf(done) : undefined;
    return verb && (rest.length === 0 || isIn(PREPOSITIONS, rest[0])) ? [word(verb), ...thing, ...rest] : undefined;
  },
);

/** `an email (e.g. "a@b.co")` and `the wrong PIN (0000)` without its brackets, which patterns cannot name. */
function withExampleInLine(tokens: Tokens): Tokens {
  const isOnlyValue = (at: number): boolean =>
    namesData(tokens.slice(0, at)) &&
    isAny(tokens[at + 2], ')') &&
    /["@$\d]/.test(keyOf(tokens[at + 1])) &&
    !tokens.slice(0, at).some(isVerbatim);
  const at = tokens.findIndex(
    (token, index) => isAny(token, '(') && (isAny(tokens[index + 1], 'e.g eg like such for') || isOnlyValue(index)),
  );
  const end = at < 0 ? -1 : tokens.findIndex((token, index) => index > at && isAny(token, ')'));
  const isTyping = isAny(tokens[0], 'type enter input fill provide');
  return end > 0 && isTyping ? tokens.filter((_, index) => index !== at && index !== end) : tokens;
}

export function inPlainWords(tokens: Tokens, discourse: Discourse): Tokens {
  const active = discourse.mood === 'when' ? applyRules([PASSIVE], tokens, discourse) : undefined;
  return withExampleInLine(applyRules(PARAPHRASES, tokens, discourse) ?? active ?? withoutNarration(tokens) ?? tokens);
}
