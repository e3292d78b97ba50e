// One clause: a single command or statement, with the subject, politeness and asides that surround it.
import type { Phrase } from '../../domain/check.ts';
import type { Command } from '../../domain/step.ts';
import type { Relation, Target } from '../../domain/target.ts';
import { LIMITS } from '../limits.ts';
import { ELEMENT_ACTIONS } from './actions.ts';
import { BUTTONS, WITH_PARTY, endsInControl, readRow } from './buttons.ts';
import { CHANGES } from './changes.ts';
import { placed } from './claims/parts.ts';
import { phrasesOf } from './claims/statements.ts';
import { DEVICE_ACTIONS, WAITS } from './device.ts';
import type { Discourse } from './discourse.ts';
import { AGAIN, FRAGMENTS } from './fragments.ts';
import { FIELD_LIST, GOALS, NAVIGATION, PRECONDITIONS, TAP_PATH } from './goals.ts';
import { fromGerund, inPlainWords } from './paraphrases.ts';
import { thirdPersonOf } from './pattern.ts';
import { withNounRepeated, withTopicNamed } from './pronouns.ts';
import { readNumber, readTimes } from './quantities.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';
import { hasStrayQuote, unknown } from './reasons.ts';
import { soundsLikeCommand } from './imperatives.ts';
import { applyRules, fits } from './rule.ts';
import { everyOf, findRemark, findTail, readSubject, withRelation } from './things.ts';
import { VARIABLE_ACTIONS } from './variables.ts';
import { NOTE, STATEMENT, VERIFICATIONS, findFiniteVerb, isSurelyVerification, readClaims } from './verification.ts';
import {
  ARTICLES,
  AUXILIARIES,
  PLAIN_VERBS,
  PREPOSITIONS,
  VAGUE_WORDS,
  baseVerbOf,
  closesName,
  isAny,
  isCapitalised,
  isIn,
  isPlainly,
  isVerb,
  isVerbatim,
  keyOf,
  spell,
  word,
  wordSet,
} from './words.ts';
import type { Tokens } from './words.ts';

const ACTIONS = [
  AGAIN,
  ...VARIABLE_ACTIONS,
  ...DEVICE_ACTIONS,
  ...GOALS,
  ...CHANGES,
  TAP_PATH,
  ...ELEMENT_ACTIONS,
  FIELD_LIST,
  ...NAVIGATION,
  ...BUTTONS,
  ...FRAGMENTS,
];

const LOOKING = [...WAITS, ...VERIFICATIONS];

const isPolite = fits('@polite [,] | (next | when) ,');
const isActor = fits(
  '@person [then | now | also | next | first | finally] [can | should | will | must | shall | have | has | (need~ | has | have | want~ | try~ | attempt~) to] [then | now | also]',
);

/** The length of the longest start of `tokens` that passes, up to `most`; 0 if none does. */
function prefixLength(tokens: Tokens, most: number, passes: (prefix: Tokens) => boolean): number {
  for (let length = Math.min(most, tokens.length - 1); length > 0; length--) {
    if (passes(tokens.slice(0, length))) return length;
  }
  return 0;
}

export function withoutPoliteness(tokens: Tokens): Tokens {
  let rest = tokens;
  for (;;) {
    const length = prefixLength(rest, 7, isPolite) || Number(keyOf(rest[0]) === 'next' && isIn(PLAIN_VERBS, rest[1]));
    // "First name is empty" has no adverb.
    const isName = isAny(rest[0], 'first last') && length === 1 && !isVerb(rest[1]) && keyOf(rest[1]) !== 'i';
    // In "Next, then Save", it is a button.
    const isButton = isAny(rest[0], 'next') && isAny(rest[1], ',') && isAny(rest[2], 'then');
    if (length === 0 || isName || isButton) return rest;
    // "Just Milk is ticked" says that nothing else is.
    const isOnly = keyOf(rest[0]) === 'just' && !isVerb(rest[1]) && (isVerbatim(rest[1]) || isCapitalised(rest[1]));
    if (isOnly && findFiniteVerb(rest) > 1) return [word('only'), ...rest.slice(1)];
    rest = rest.slice(length);
  }
}

function isThirdPerson([verb, next]: Tokens): boolean {
  if (isAny(verb, 'long double')) return isThirdPerson(next ? [next] : []);
  return !isCapitalised(verb) && keyOf(verb) === thirdPersonOf(baseVerbOf(verb) ?? '');
}

/** How many words name who acts: "I", "the user can", "Alice". */
function actorLength(tokens: Tokens, { mood }: Discourse): number {
  const isBeforeVerb = (prefix: Tokens): boolean => {
    const verb = tokens[prefix.length];
    return (
      isActor(prefix) &&
      (isAny(prefix.at(-1), 'has have') ? keyOf(verb).endsWith('ed') : true) &&
      Boolean(baseVerbOf(verb))
    );
  };
  const [first, second] = tokens;
  // Outside Gherkin, "Button changes colour" is no command.
  const mayBeName = mood === 'given' || mood === 'when' || PLAIN_VERBS.has(baseVerbOf(second) ?? '');
  const isName = mayBeName && isCapitalised(first) && !isVerb(first) && isThirdPerson(tokens.slice(1));
  // "The driver taps…", but not "The list scrolls down".
  const isRole =
    isAny(first, 'the') &&
    (isAny(tokens[2], 'taps clicks presses') ||
      (mood === 'when' && PLAIN_VERBS.has(baseVerbOf(tokens[2]) ?? '') && isThirdPerson(tokens.slice(2))));
  return prefixLength(tokens, 6, isBeforeVerb) || (isRole ? 2 : Number(isName));
}

/** "The user taps Save" as "tap Save". Undefined if it is no command. */
export function asImperative(tokens: Tokens, discourse: Discourse): Tokens | undefined {
  const actor = actorLength(tokens, discourse);
  const [verb, ...rest] = tokens.slice(actor);
  const base = baseVerbOf(verb);
  if (!verb || !base) return undefined;
  if (isVerb(verb)) return withoutPoliteness([verb, ...rest]);
  return actor > 0 || isThirdPerson(tokens) ? withoutPoliteness([word(base), ...rest]) : undefined;
}

function apply(rules: readonly CommandRule[], tokens: Tokens, discourse: Discourse): Command[] | undefined {
  const result = applyRules(rules, tokens, discourse);
  return result && [result].flat();
}

const isMove = fits('@person (go~ | navigate~ | return~) [back] to {words}');

/** "When I go to Orders" is something to do. After "Then", or told of somebody else, it is where the app must lead. */
function isOwnMove(tokens: Tokens, { mood }: Discourse): boolean {
  return (mood ? mood !== 'then' : isAny(tokens[0], 'i we')) && isMove(tokens);
}

/** A claim with no "verify". */
function readUnannounced(claims: readonly CommandRule[], tokens: Tokens, discourse: Discourse): Command[] | undefined {
  return soundsLikeCommand(tokens) ? undefined : apply(claims, tokens, discourse);
}

/** "Clicks on Save changes" and "The user has entered…" have a word that could be the verb of a claim. */
function isSurelyAction(command: Tokens, written: Tokens): boolean {
  const hasActor =
    command.length < written.length &&
    (isAny(command[0], 'tap click press type enter select choose') ||
      (isAny(command[0], 'turn') && isAny(command[1], 'on off')));
  const isGesture = command[0] !== written[0] && isAny(command[0], 'tap click press');
  return (hasActor || isGesture) && !command.some((token) => isPlainly(AUXILIARIES, token));
}

/** Outside Gherkin's Given and When, "I joined the waitlist" and "I can sign up" say what is so, and ask for no tap. */
export function isReport(written: Tokens, discourse: Discourse): boolean {
  const at = actorLength(written, discourse);
  const isTold = keyOf(written[at]).endsWith('ed') || isAny(written[at - 1], 'can');
  const isDeed = !PLAIN_VERBS.has(baseVerbOf(written[at]) ?? 'tap');
  return isTold && isDeed && discourse.mood !== 'given' && discourse.mood !== 'when';
}

function readUnlessReport(command: Tokens, written: Tokens, discourse: Discourse): Command[] | undefined {
  const commands = readAction(command, discourse);
  const isByVerb = commands?.some((each) => each.kind === 'toggle' || (each.kind === 'tap' && each.verb));
  const isGesture = isAny(command[0], 'check turn switch');
  return isByVerb && !isGesture && isReport(written, discourse) ? undefined : commands;
}

/** The commands that a clause stands for, or undefined if it has no confident reading. */
export function readClause(clause: Tokens, discourse: Discourse): Command[] | undefined {
  if (clause.length > LIMITS.clauseWords || hasStrayQuote(clause)) return undefined;
  const tokens = inPlainWords(withoutPoliteness(clause), discourse);
  const imperative = asImperative(tokens, discourse);
  const command = imperative?.some((token, at) => token !== clause[at]) ? inPlainWords(imperative, discourse) : tokens;
  const precondition = discourse.mood === 'given' ? apply(PRECONDITIONS, tokens, discourse) : undefined;
  const verification = precondition ?? apply(LOOKING, command, discourse);
  const commands = isSurelyVerification(command)
    ? verification
    : (verification ??
      (isOwnMove(tokens, discourse) || isSurelyAction(command, tokens) ? readAction(command, discourse) : undefined) ??
      readUnannounced([STATEMENT], tokens, discourse) ??
      readUnlessReport(command, tokens, discourse) ??
      readUnannounced([NOTE], tokens, discourse));
  const remarkAt = findRemark(tokens);
  if (commands || remarkAt < 1) return commands;
  // After a claim, a remark with a value in it is a claim too.
  const hasValue = tokens.slice(remarkAt).some((token) => isVerbatim(token) || /\d/.test(keyOf(token)));
  const plain = readClause(tokens.slice(0, remarkAt), discourse);
  const mayBeAccount =
    (hasValue || tokens.slice(remarkAt).some((token) => isAny(token, '/ password'))) &&
    plain?.some((each) => each.kind === 'goal' && each.goal.kind === 'logIn');
  return mayBeAccount || (hasValue && plain?.some(({ kind }) => kind === 'check')) ? undefined : plain;
}

const isOnRow = fits('@rowVerb {words}');

function readMeans([verb, ...object]: Tokens, means: Tokens, discourse: Discourse): Command[] | undefined {
  // What is to be typed or chosen would be lost.
  const isAim =
    (baseVerbOf(verb) || isAny(verb, 'back') || isPlainly(ARTICLES, object[0])) &&
    (!isIn(PLAIN_VERBS, verb) || isAny(verb, 'go navigate'));
  if (
    !verb ||
    !isAim ||
    (isPlainly(ARTICLES, object.at(-1)) && !isAny(object.at(-1), 'this that her')) ||
    object.some((token) => isPlainly(VAGUE_WORDS, token) && !isAny(token, 'all'))
  )
    return undefined;
  const topic = readRow(object, discourse) ?? discourse.topic;
  const commands = apply(ACTIONS, means, { ...discourse, topic });
  if (commands?.some((command) => command.kind === 'type' && !command.target)) return undefined;
  // "Log two more glasses with the + button" takes two taps.
  const count = object.length > 1 && !isVerbatim(object[0]) ? readNumber(object.slice(0, 1)) : undefined;
  if (count !== undefined && count > 1 && commands?.length === 1)
    return isAny(object[1], 'more') || isAny(verb, 'add log') ? repeat(commands, count, means) : undefined;
  // "Delete Milk by tapping the bin" means the bin in that row.
  const anchor = isOnRow([verb, ...object]) && readRow(object, discourse);
  const isPlaced = means.slice(2).some((token) => isIn(PREPOSITIONS, token) || isAny(token, 'its it'));
  return commands && anchor && !isPlaced
    ? everyOf(commands.map((command) => within(command, { kind: 'row', anchor })))
    : commands;
}

/** "Open the menu by tapping the icon": the means is all there is to do. */
const BY_MEANS: CommandRule[] = [
  rule('{aim:words} [,] by {words}', ({ aim, words }, discourse) => {
    const means = fromGerund(words);
    return means && readMeans(aim, means, discourse);
  }),
  rule('{aim:words} (using | with | via) {words}', ({ aim, words }, discourse) =>
    (endsInControl(words) ||
      (isAny(aim[0], 'close dismiss get clear back cancel confirm decline exit leave finish finalize') &&
        (isVerbatim(words[0]) || isCapitalised(words[0])))) &&
    !isAny(aim[0], 'upload attach set change search') &&
    !isAny(words[0], 'a an more at no')
      ? readMeans(aim, [word('tap'), ...words], discourse)
      : undefined,
  ),
];

/** "Tap Next until Done appears". A swipe that is to go on so is a search by scrolling, and has its own rule. */
const UNTIL: CommandRule = rule(
  ['keep {action:words} (until | till) {words}', '{action:words} [repeatedly] (until | till) {words}'],
  ({ action: [verb, ...rest], words }, discourse) => {
    const base = baseVerbOf(verb);
    const commands = base ? apply(ACTIONS, [word(base), ...rest], discourse) : undefined;
    const [command] = commands ?? [];
    if (!commands || !command || !['tap', 'press'].includes(command.kind)) return undefined;
    const target = targetOf(command);
    const conditions = readClaims(words, { ...discourse, target, topic: target });
    return conditions && { kind: 'until', commands, conditions };
  },
);

/** "Tap Save on the Settings screen". With no article or quote before it, the place may be part of a label. */
const ON_SCREEN: CommandRule = rule('{words} on the {screen} (page | screen)', ({ words, screen }, discourse) => {
  const commands = closesName(words.at(-1)) ? apply(ELEMENT_ACTIONS, words, discourse) : undefined;
  if (/^(web|current|same|whole)$/.test(spell(screen))) return commands;
  return (
    commands && [
      { kind: 'check', checks: [{ kind: 'screen', name: screen, isSetting: true }] } satisfies Command,
      ...commands,
    ]
  );
});

function targetOf(command: Command): Target | undefined {
  if (command.kind === 'goal') return command.goal.kind === 'navigate' ? command.goal.place : undefined;
  return 'target' in command ? command.target : undefined;
}

function readAction(written: Tokens, discourse: Discourse): Command[] | undefined {
  const tokens = withNounRepeated(withTopicNamed(written, discourse), discourse);
  for (const length of [3, 2, 1]) {
    const times = tokens.length > length ? readTimes(tokens.slice(-length)) : undefined;
    const isLabel = isCapitalised(tokens.at(-1)) || isAny(tokens.at(-length - 1), 'allow just only this to in');
    const commands = times === undefined || isLabel ? undefined : readAction(tokens.slice(0, -length), discourse);
    if (times !== undefined && !isLabel && (commands || length > 1)) return commands && repeat(commands, times, tokens);
  }
  const tailAt = findTail(tokens);
  const head = tokens.slice(0, tailAt);
  if (tailAt > 0 && isAny(head.at(-1), 'times twice') && !isCapitalised(head.at(-1)))
    return readAction(head, discourse);
  // What is complete without its tail does not take it for a name: "Press Enter to submit", "Go back to see the list".
  const isRepeated =
    keyOf(tokens[tailAt]) === 'again' && (closesName(head.at(-1)) || (tailAt === 1 && isAny(head[0], 'submit save')));
  // In "expand it again", "it" is what was last acted on, whatever has been checked since.
  const { lastAction } = discourse;
  const acted = isRepeated && lastAction ? targetOf(lastAction) : undefined;
  // "Log in without a password" is no sign-in like any other.
  const isLacking = isAny(tokens[tailAt], 'without') && isAny(tokens[0], 'log login sign register');
  const plain =
    tailAt > 0 && !isLacking ? apply(ACTIONS, head, acted ? { ...discourse, target: acted } : discourse) : undefined;
  const isNameless = plain?.every(({ kind }) => ['press', 'device', 'wait', 'open', 'tapOutside'].includes(kind));
  const isExcused = plain && isAny(tokens[tailAt], 'without') && !isIn(PLAIN_VERBS, tokens[0]);
  const isForMore =
    plain && isAny(tokens[0], 'scroll swipe') && tokens.slice(tailAt).some((token) => keyOf(token) === 'more');
  return (
    (isNameless || isRepeated || isExcused || isForMore ? plain : undefined) ??
    apply([UNTIL, ON_SCREEN, WITH_PARTY, ...BY_MEANS], tokens, discourse) ??
    apply(ACTIONS, tokens, discourse) ??
    (head.length > 1 ? plain : undefined)
  );
}

export function repeat(commands: Command[], times: number, tokens: Tokens): Command[] {
  if (times < 1 || times > LIMITS.repeats)
    return [unknown(tokens, `A step can be repeated from 1 to ${LIMITS.repeats} times.`)];
  if (times * commands.length > LIMITS.commands)
    return [unknown(tokens, `It repeats more than ${LIMITS.commands} commands.`)];
  return Array.from({ length: times }, () => commands).flat();
}

const isWholeApp = fits('(in | on | from) (@page | @app | app | (that | the (next | new | following)) @pageNoun)');
const isScreen = fits('(in | on | from | at) {words} (page | screen | view)');
const ROW_SCOPES = wordSet('for next beside');

function asSetting(command: Command): Command {
  if (command.kind !== 'check') return command;
  const checks = command.checks.map((check) => (check.kind === 'screen' ? { ...check, isSetting: true } : check));
  return { ...command, checks };
}

/** A clause after "In the Milk row," or "From the Country dropdown,". */
export function readScoped(scope: Tokens, clause: Tokens, discourse: Discourse): Command[] | undefined {
  const commands = readClause(clause, discourse);
  const [first] = commands ?? [];
  if (isWholeApp(scope)) return commands;
  if (isScreen(scope)) {
    const onScreen = readClause([word('I'), word('am'), word('on'), ...scope.slice(1)], discourse);
    return onScreen && commands && [...(first?.kind === 'check' ? onScreen : onScreen.map(asSetting)), ...commands];
  }
  if (
    first?.kind === 'goal' &&
    (first.goal.kind === 'remove' || first.goal.kind === 'search') &&
    isAny(scope[0], 'in on from')
  )
    return readClause([...clause, word(first.goal.kind === 'remove' ? 'from' : 'in'), ...scope.slice(1)], discourse);
  const isChoice = isAny(asImperative(withoutPoliteness(clause), discourse)?.[0], 'select choose pick');
  const isUnaimed = !first || ('target' in first ? !first.target : first.kind !== 'check' && first.kind !== 'goal');
  if (isUnaimed || isChoice || isAny(scope[0], 'below beneath above to')) {
    const joint = first?.kind === 'type' && isAny(scope[0], 'for under') ? 'in' : keyOf(scope[0]);
    return readClause([...clause, word(joint), ...scope.slice(1)], discourse);
  }
  const anchor = readSubject(scope.slice(keyOf(scope[1]) === 'to' ? 2 : 1), discourse);
  const relation: Relation | undefined = anchor && { kind: isIn(ROW_SCOPES, scope[0]) ? 'row' : 'inside', anchor };
  const place = phrasesOf(scope, discourse);
  return relation && everyOf(commands?.map((command) => within(command, relation, place)) ?? []);
}

function within(command: Command, relation: Relation, place?: Phrase[]): Command | undefined {
  if (command.kind === 'check') {
    const checks = everyOf(command.checks.map((check) => placed(check, relation)));
    // At the end of several claims, the place would go with the last alone.
    const [only, other] = command.checks;
    const sentence = only?.sentence && place && !other ? [...only.sentence, ...place] : undefined;
    return checks && { ...command, checks: checks.map((check) => ({ ...check, sentence })) };
  }
  if (command.kind === 'goal') {
    const { goal } = command;
    if (goal.kind === 'adjust') return { ...command, goal: { ...goal, target: withRelation(goal.target, relation) } };
    return goal.kind === 'navigate'
      ? { ...command, goal: { ...goal, place: withRelation(goal.place, relation) } }
      : undefined;
  }
  return 'target' in command && command.target
    ? { ...command, target: withRelation(command.target, relation) }
    : undefined;
}
