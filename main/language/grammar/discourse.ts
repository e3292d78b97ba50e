import type { Check } from '../../domain/check.ts';
import type { Command } from '../../domain/step.ts';
import type { PhraseTarget, Target } from '../../domain/target.ts';
import { literal, slotsIn } from '../../domain/text.ts';
import type { Generator, Text } from '../../domain/text.ts';
import { type Account, accountAfter } from './goals/known-account.ts';
import { spell } from './words.ts';

/** What earlier clauses have mentioned, for "it" and for bare variable names. Rules only read it. */
export interface Discourse {
  /** Names that were saved or got. */
  variables: Set<string>;
  /** The name that was got last: after "Get the variable auth_token", "the token" means its value. */
  fetched?: string;
  /** What was typed, added or searched for, in lower case. Unquoted, these are still known to be literal text. */
  entered: Set<string>;
  /** What was added, for "the new item". */
  added: readonly Text[];
  /** What was made up last, by kind, for "the same email". */
  generated: Map<Generator, Text>;
  account?: Account;
  /** "It" in "tap it" and "verify it is checked". */
  target?: Target;
  /** "It" in "enter it" and "add it to the cart". */
  value?: Text;
  /** "It" in "verify it is shown". A button that was just tapped is not what that sentence is about. */
  topic?: Target;
  /** The last check said that the topic is not there. */
  isTopicGone?: boolean;
  /** What was done last, for "after tapping Save" and "save it". */
  lastAction?: Command;
  /** What the last check said of its subject, for "Eggs should not be". */
  predicate?: string;
  /** The latest of Gherkin's keywords. */
  mood?: 'given' | 'when' | 'then';
}

export const ANY_DIALOG: Target = { kind: 'phrase', words: literal('a dialog'), readings: [{ roles: ['dialog'] }] };

export function newDiscourse(): Discourse {
  return { variables: new Set(), entered: new Set(), added: [], generated: new Map() };
}

/** A target that is this text and nothing else. */
export function textTarget(text: Text): PhraseTarget {
  return { kind: 'phrase', words: text, readings: [{ name: text, exact: true }] };
}

export function variableText(name: string): Text {
  return { parts: [{ kind: 'variable', name }] };
}

/** A copy that has also heard `command`, for trying out what may follow it. */
export function after(discourse: Discourse, command: Command): Discourse {
  const copy = { ...discourse, generated: new Map(discourse.generated), entered: new Set<string>() };
  remember(copy, command);
  return copy;
}

export function remember(discourse: Discourse, command: Command): void {
  const mention = (value: Text, target: Target = textTarget(value)): void => {
    Object.assign(discourse, { value, target, topic: textTarget(value) });
    discourse.entered.add(spell(value).toLowerCase());
  };
  for (const slot of slotsIn(command))
    if (slot.kind === 'generated') discourse.generated.set(slot.generator, { parts: [slot] });
  discourse.account = accountAfter(command, discourse.account);
  if (command.kind !== 'check' && command.kind !== 'wait')
    Object.assign(discourse, { lastAction: command, predicate: undefined, isTopicGone: false });
  switch (command.kind) {
    case 'setVariable':
    case 'getVariable':
      discourse.variables.add(command.name);
      if (command.kind === 'getVariable') discourse.fetched = command.name;
      return mention(variableText(command.name));
    case 'type':
    case 'set':
      // The item may be being given another name.
      discourse.added = [];
      return mention(command.value, command.target ?? discourse.target);
    case 'goal':
      if (command.goal.kind === 'add') discourse.added = [...discourse.added.slice(-1), command.goal.item];
      if (command.goal.kind === 'add') return mention(command.goal.item);
      if (command.goal.kind === 'rename') discourse.added = [];
      if (command.goal.kind === 'rename') return mention(command.goal.to);
      if (command.goal.kind === 'remove' && command.goal.item) return mention(command.goal.item);
      if (command.goal.kind === 'search') return mention(command.goal.query);
      forget(discourse);
      if (command.goal.kind === 'navigate') discourse.target = command.goal.place;
      return;
    case 'check':
      return rememberChecks(discourse, command.checks);
    case 'scrollTo':
    case 'swipe':
    case 'drag':
      Object.assign(discourse, { target: command.target, topic: command.target });
      return;
    case 'toggle':
      Object.assign(discourse, { target: command.target, topic: rowOf(command.target) ?? command.target });
      return;
    case 'tap':
    case 'clear':
      if (command.kind === 'tap' && command.deed && !rowOf(command.target)) return forget(discourse);
      Object.assign(discourse, { target: command.target, topic: command.target && rowOf(command.target) });
      return;
    case 'if':
      // "Find Ann" is a tap on a button of that name, or else a search.
      return command.whenFalse
        .filter(({ kind }) => kind === 'scrollTo')
        .forEach((search) => remember(discourse, search));
    case 'until':
      return rememberChecks(discourse, command.conditions);
    case 'taught':
      return command.commands.forEach((inner) => remember(discourse, inner));
    case 'unknown':
      return forget(discourse);
  }
}

/** After claims about several things, "it" is the one that was already being talked of, or nothing. */
export function rememberChecks(discourse: Discourse, checks: readonly Check[]): void {
  const targets = checks.flatMap((check) => ('target' in check && check.kind !== 'count' ? [check.target] : []));
  const isAboutTopic =
    discourse.topic && targets.some((target) => `${wordsOf(target)} `.startsWith(`${wordsOf(discourse.topic)} `));
  const isOne = new Set(targets.map(wordsOf)).size === 1;
  const target = isOne
    ? targets[0]
    : isAboutTopic || checks.every(({ kind }) => kind === 'count')
      ? discourse.topic
      : undefined;
  const isTopicGone = isOne && checks.every(({ kind, negated }) => kind === 'present' && negated);
  Object.assign(discourse, { target, topic: target, isTopicGone, predicate: predicateOf(checks.at(-1)) });
}

/** After "Delete Milk", "it" is the milk. */
function rowOf(target: Target): Target | undefined {
  const relation =
    target.kind === 'phrase' ? target.readings.findLast(({ relations }) => relations)?.relations?.[0] : undefined;
  return relation?.kind === 'row' ? relation.anchor : undefined;
}

function forget(discourse: Discourse): void {
  Object.assign(discourse, { target: undefined, topic: undefined });
}

const wordsOf = (target: Target | undefined): string => (target?.kind === 'phrase' ? spell(target.words) : '');

function predicateOf(check: Check | undefined): string | undefined {
  if (check?.kind !== 'present' && check?.kind !== 'state') return undefined;
  if (check.negated || / (in|on|under|for|next to) /.test(wordsOf(check.target))) return undefined;
  return check.kind === 'state' ? check.state : 'shown';
}
