import type { DeviceAction } from '../domain/action.ts';
import type { Check, Comparison, ElementState, Trait } from '../domain/check.ts';
import type { Command, CommandOf, FormEntry, Gesture, Goal } from '../domain/step.ts';
import type { Target } from '../domain/target.ts';
import { isSlot } from '../domain/text.ts';
import type { Text } from '../domain/text.ts';
import { spell } from './grammar/words.ts';

const GESTURES: Record<Gesture, string> = {
  tap: 'Tap',
  doubleTap: 'Double-tap',
  longPress: 'Long-press',
  hover: 'Hover over',
  rightClick: 'Right-click',
};

const COMPARISONS: Record<Comparison | 'moreThan' | 'lessThan', [holds: string, negated: string]> = {
  equals: ['is', 'is not'],
  moreThan: ['is more than', 'is at most'],
  lessThan: ['is less than', 'is at least'],
  contains: ['contains', 'does not contain'],
  startsWith: ['starts with', 'does not start with'],
  endsWith: ['ends with', 'does not end with'],
};

const STATES: Partial<Record<ElementState, string>> = { readOnly: 'read-only', struckThrough: 'struck through' };
const BOUNDS = {
  exactly: ['exactly', 'not exactly'],
  atLeast: ['at least', 'fewer than'],
  atMost: ['at most', 'more than'],
};
const TONES = { error: 'error message', warning: 'warning', success: 'success message', any: 'message' };

/** Literal text is quoted. A slot is named, never filled in. */
function quote(text: Text): string {
  return text.parts.length === 1 && text.parts.every(isSlot) ? spell(text) : `"${spell(text)}"`;
}

function describeTarget(target: Target): string {
  if (target.kind === 'locator') {
    const context = target.context ? ` by ${quote(target.context)}` : '';
    return `the ${quote(target.name)} ${target.role}${context}`;
  }
  const words = spell(target.words);
  const names = target.readings.map(({ name }) => name && spell(name));
  if (names.every((name) => name === words)) return quote(target.words);
  // Of the exact readings, only one with a noun or a relation beside it was in quotes.
  const quoted = target.readings.findLast(
    ({ exact, roles, relations }) => exact && (roles || relations) && !target.readings.some(({ name }) => !name),
  )?.name;
  return quoted ? words.replace(spell(quoted), () => quote(quoted)) : words;
}

const optional = (lead: string, target: Target | undefined): string =>
  target ? ` ${lead} ${describeTarget(target)}` : '';
const seconds = (ms: number): string => `${ms / 1000} s`;
const lowerFirst = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
const sequence = (commands: Command[]): string =>
  commands.map((command) => lowerFirst(describeCommand(command))).join(', then ');

/** How a command was understood, for people. */
export function describeCommand(command: Command): string {
  switch (command.kind) {
    case 'tap':
      if (command.expands !== undefined)
        return `${command.expands ? 'Expand' : 'Collapse'} ${describeTarget(command.target)}`;
      if (command.holdMs) return `Long-press ${describeTarget(command.target)} for ${seconds(command.holdMs)}`;
      return `${GESTURES[command.gesture]} ${describeTarget(command.target)}`;
    case 'tapOutside':
      return 'Tap outside';
    case 'type':
      if (command.append) return `Append ${quote(command.value)}${optional('to', command.target)}`;
      return `Type ${quote(command.value)}${optional('in', command.target)}`;
    case 'clear':
      return `Clear ${command.target ? describeTarget(command.target) : 'the field'}`;
    case 'press':
      return `Press the ${command.key} key${optional('in', command.target)}`;
    case 'toggle':
      return `${command.to === undefined ? 'Toggle' : command.to ? 'Turn on' : 'Turn off'} ${describeTarget(command.target)}`;
    case 'set':
      return `Set ${describeTarget(command.target)} to ${quote(command.value)}`;
    case 'scroll':
      return `Scroll ${command.toEnd ? 'all the way ' : ''}${command.direction}${optional('in', command.within)}`;
    case 'scrollTo':
      return `Scroll${command.direction ? ` ${command.direction}` : ''}${optional('in', command.within)} to ${describeTarget(command.target)}`;
    case 'swipe':
      return `Swipe ${command.direction}${optional('on', command.target)}`;
    case 'drag':
      return `Drag ${describeTarget(command.target)} ${command.side ? `to just ${command.side}` : 'onto'} ${describeTarget(command.onto)}`;
    case 'upload':
      return `Upload ${quote(command.file)}${optional('to', command.target)}`;
    case 'open':
      return `Open ${spell(command.url)}`;
    case 'answer':
      return `${command.accept ? 'Accept' : 'Dismiss'} the dialog`;
    case 'device':
      return describeDeviceAction(command.action);
    case 'wait':
      return command.ms === undefined ? 'Wait for the screen to settle' : `Wait ${seconds(command.ms)}`;
    case 'check':
      return `Check that ${describeChecks(command.checks)}${command.timeoutMs ? ` within ${seconds(command.timeoutMs)}` : ''}`;
    case 'setVariable':
      return `Save ${describeSource(command.from)} as the variable ${command.name}`;
    case 'getVariable':
      return `Get the variable ${command.name}`;
    case 'hook':
      return `Run the hook "${command.name}"`;
    case 'if': {
      const otherwise = command.whenFalse.length > 0 ? `; otherwise ${sequence(command.whenFalse)}` : '';
      return `If ${describeChecks(command.conditions)}, ${sequence(command.whenTrue) || 'do nothing'}${otherwise}`;
    }
    case 'until':
      return `Until ${describeChecks(command.conditions)}, ${sequence(command.commands)}`;
    case 'goal':
      return describeGoal(command.goal);
    case 'taught':
      return `Taught step "${command.phrase}": ${sequence(command.commands)}`;
    case 'unknown':
      return `Not understood: ${quote(command.words)}`;
  }
}

function describeSource(from: CommandOf<'setVariable'>['from']): string {
  return 'target' in from
    ? describeTarget(from.target)
    : 'value' in from
      ? `the value ${quote(from.value)}`
      : 'the URL';
}

const DEVICE_ACTIONS = {
  back: 'Go back',
  forward: 'Go forward',
  home: 'Press the device home button',
  hideKeyboard: 'Hide the keyboard',
  refresh: 'Refresh',
  terminate: 'Close the app',
  reopen: 'Open the app',
  restart: 'Restart the app',
};

function describeDeviceAction(action: DeviceAction): string {
  switch (action.kind) {
    case 'background':
      return `Send the app to the background${action.ms ? ` for ${seconds(action.ms)}` : ''}`;
    case 'rotate':
      return `Rotate to ${action.orientation}`;
    case 'appearance':
      return `Set the device to ${action.scheme} mode`;
    case 'location':
      return `Set the location to ${action.latitude}, ${action.longitude}`;
    case 'permission':
      return `${action.granted ? 'Grant' : 'Deny'} the ${action.name} permission`;
    default:
      return DEVICE_ACTIONS[action.kind];
  }
}

function describeEntries(entries: FormEntry[]): string {
  const listed = entries.map(({ field, value }) => quote(value) + optional('in', field)).join(', ');
  return listed && ` with ${listed}`;
}

const describeContainer = (container: Text | undefined): string => (container ? ` (${spell(container)})` : '');

function describeGoal(goal: Goal): string {
  switch (goal.kind) {
    case 'logIn':
      return `${goal.isUnsent ? 'Enter the credentials' : 'Log in'}${goal.user ? ` as ${quote(goal.user)}` : ''}${goal.password ? ` with the password ${quote(goal.password)}` : ''}`;
    case 'logOut':
      return goal.ifSignedIn ? 'Log out, if signed in' : 'Log out';
    case 'search':
      return `Search for ${quote(goal.query)}${goal.among ? ` in ${spell(goal.among)}` : ''}`;
    case 'navigate':
      return `Go to ${describeTarget(goal.place)}`;
    case 'add':
      return `Add ${[goal.item, ...(goal.options ?? [])].map(quote).join(' in ')}${describeContainer(goal.container)}${goal.section ? ` under ${quote(goal.section)}` : ''}${describeEntries(goal.entries ?? [])}`;
    case 'addListed':
      return `Add ${describeTarget(goal.row)}${describeContainer(goal.container)}`;
    case 'addShown':
      return `Add the product that is shown${describeContainer(goal.container)}`;
    case 'begin':
      return `Begin a new ${spell(goal.noun)}`;
    case 'remove':
      return `Remove ${goal.item ? quote(goal.item) : 'everything'}${describeContainer(goal.container)}`;
    case 'rename':
      return `Rename ${quote(goal.item)} to ${quote(goal.to)}`;
    case 'edit':
      return `Set ${describeTarget(goal.target)} to ${quote(goal.to)}`;
    case 'adjust':
      return goal.by
        ? `${goal.by > 0 ? 'Increase' : 'Decrease'} ${describeTarget(goal.target)} by ${spell(goal.amount)}`
        : `Bring ${describeTarget(goal.target)} to ${spell(goal.amount)}`;
    case 'sort':
      return `Sort by ${spell(goal.by)}${goal.direction ? `, ${goal.direction}` : ''}`;
    case 'signUp':
      return `Sign up${describeEntries(goal.entries)}`;
    case 'fillForm':
      return `Fill in the ${goal.part ?? 'form'}${describeEntries(goal.entries)}${optional('except', goal.omitted)}${goal.submit ? ' and submit it' : ''}`;
    case 'submit':
      return goal.ifCodeUnsent ? 'Send the code, unless the app takes it by itself' : 'Submit the form';
    case 'save':
      return 'Save it, if the app has a button for that';
    case 'complete':
      return `${goal.onlyBegins ? 'Begin' : 'Complete'} ${spell(goal.process)}${describeEntries(goal.entries ?? [])}`;
  }
}

function describeChecks(checks: Check[]): string {
  return checks.map(describeCheck).join(' and ');
}

function describeTrait(trait: Trait): string {
  const side = trait.negated ? 1 : 0;
  const [is, has] = [COMPARISONS.equals[side], trait.negated ? 'does not have' : 'has'];
  switch (trait.kind) {
    case 'value': {
      const compared = `${COMPARISONS[trait.comparison][side]} ${quote(trait.expected)}`;
      if (trait.name && /^(from|to|by|for|of|at|on)$/.test(trait.name))
        return `${is} ${trait.name} ${quote(trait.expected)}`;
      return trait.name ? `has a value "${trait.name}" that ${compared}` : compared;
    }
    case 'name':
      return `${is} ${quote(trait.expected)}`;
    case 'state':
      return `${is} ${STATES[trait.state] ?? trait.state}`;
    case 'quality':
      return `${is} ${spell(trait.words)}`;
    case 'part':
      return `${has} ${describeTarget(trait.target)}`;
    case 'gist':
      return `is about ${quote(trait.expected)}`;
  }
}

function describeTraits({ target, quantity, traits, negated }: Extract<Check, { kind: 'traits' }>): string {
  const predicate = traits.map(describeTrait).join(' and ') || 'is shown';
  const [, name, said] = (traits.length === 1 && /^has a value "(.*?)" that (.*)$/s.exec(predicate)) || [];
  if (!quantity)
    return name ? `the ${name} of ${describeTarget(target)} ${said}` : `${describeTarget(target)} ${predicate}`;
  const many =
    quantity === 'all'
      ? `${negated ? 'not ' : ''}each`
      : `${BOUNDS[quantity.comparison][negated ? 1 : 0]} ${spell(quantity.expected)}`;
  return `${many.replace(/^exactly 0$/, 'none')} of ${quote(target.kind === 'phrase' ? target.words : target.name)} ${predicate}`;
}

function describeCheck(check: Check): string {
  const side = check.negated ? 1 : 0;
  const is = COMPARISONS.equals[side];
  switch (check.kind) {
    case 'present':
      return `${describeTarget(check.target)} ${is} shown`;
    case 'value':
      return `${describeTarget(check.target)} ${COMPARISONS[check.comparison][side]} ${quote(check.expected)}`;
    case 'state':
      return `${describeTarget(check.target)} ${is} ${STATES[check.state] ?? check.state}`;
    case 'count':
      return `the number of ${describeTarget(check.target)}${check.isRemainder ? ' left' : ''} is ${BOUNDS[check.comparison][side]} ${spell(check.expected)}`;
    case 'order':
      return `the order ${is} ${check.targets.map(describeTarget).join(', ')}`;
    case 'change':
      if (check.sign === 0) return `${describeTarget(check.target)} ${is} unchanged`;
      return `${describeTarget(check.target)} has gone ${check.sign > 0 ? 'up' : 'down'}${check.by ? ` by ${spell(check.by)}` : ''}`;
    case 'sorted':
      return `the list ${is} sorted by ${spell(check.by)}${check.direction ? `, ${check.direction}` : ''}`;
    case 'traits':
      return describeTraits(check);
    case 'comparison':
      return `${describeTarget(check.target)} ${COMPARISONS[check.comparison][side]} ${describeTarget(check.other)}`;
    case 'distinct':
      return `no two ${describeTarget(check.target)} are the same`;
    case 'statement':
      return `the screen says that ${spell(check.words)}`;
    case 'either':
      return `either ${check.options.map(describeChecks).join(' or ')}`;
    case 'each':
      return `${check.negated ? 'not ' : ''}all ${describeTarget(check.target)} contain ${quote(check.expected)}`;
    case 'url':
    case 'title':
      return `the ${check.kind === 'url' ? 'URL' : 'title'} ${COMPARISONS[check.comparison][side]} ${quote(check.expected)}`;
    case 'screen':
      return `the ${spell(check.name)} screen ${is} shown`;
    case 'message': {
      const article = check.negated ? 'no' : check.tone === 'error' ? 'an' : 'a';
      return `${article} ${TONES[check.tone]}${check.expected ? ` ${check.isGist ? 'about' : 'saying'} ${quote(check.expected)}` : ''} is shown`;
    }
    case 'outcome':
      return `the screen says that the ${spell(check.subject)} ${is} ${spell(check.result)}`;
    case 'request': {
      const request = [
        check.negated ? 'no' : 'a',
        check.method,
        'request',
        spell(check.url) && `to ${spell(check.url)}`,
      ]
        .filter(Boolean)
        .join(' ');
      const ending = typeof check.status === 'number' ? `returned ${check.status}` : check.status;
      return `${request} ${ending === 'ok' ? 'succeeded' : (ending ?? 'was made')}`;
    }
  }
}
