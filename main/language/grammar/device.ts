// Commands for the device, the app as a whole, and its dialogs.
import type { DeviceAction } from '../../domain/action.ts';
import type { Check } from '../../domain/check.ts';
import type { Command } from '../../domain/step.ts';
import type { Reading, Target } from '../../domain/target.ts';
import { literal } from '../../domain/text.ts';
import { textOf } from '../token.ts';
import { tap } from './actions.ts';
import { ANY_DIALOG, textTarget } from './discourse.ts';
import { isAny, spell } from './words.ts';
import { rule } from './readers.ts';
import type { CommandRule } from './readers.ts';

const device = (action: DeviceAction): Command => ({ kind: 'device', action });

function ifDialog(whenTrue: Command[], whenFalse: Command[]): Command {
  return { kind: 'if', conditions: [{ kind: 'present', target: ANY_DIALOG }], whenTrue, whenFalse };
}

/** Android asks for the camera and the microphone in other words. */
const PROMPTED_AS: Record<string, string> = { camera: 'take pictures', microphone: 'record audio' };

function promptFor(permission: string): Command {
  const readings = [permission, PROMPTED_AS[permission] ?? []]
    .flat()
    .map((name): Reading => ({ name: literal(name), exact: true }));
  return {
    kind: 'check',
    checks: [{ kind: 'present', target: { kind: 'phrase', words: literal(permission), readings } }],
  };
}

const HARDWARE =
  "(device | device's | hardware | system | android | browser | browser's | physical | phone | phone's | native) ";

export const DEVICE_ACTIONS: CommandRule[] = [
  rule(
    [
      '(go | navigate | swipe | head | move | step) back [(one | a) (@pageNoun | step)] [in the browser] | back',
      '(go | navigate | return) [back] to the (previous | last) @pageNoun | (go back | return) to where @person (was | were)',
      '(press | hit) [the] back [button | key]',
      `(@tap | use) [on] [the] ${HARDWARE} back [button | key | gesture | arrow]`,
      '@tap [on] [the] back [button] (in | on | of) (the browser | @phone)',
      'use the back gesture | swipe from the left edge',
    ],
    () => device({ kind: 'back' }),
  ),
  rule(['(go | navigate) forward [in the browser]', `(@tap | use) [on] [the] ${HARDWARE} forward [button]`], () =>
    device({ kind: 'forward' }),
  ),
  rule(
    [
      '(press | hit) [the] home (button | key)',
      `@tap [on] [the] ${HARDWARE} home [button | key]`,
      `@go to [the] ${HARDWARE} home screen`,
    ],
    () => device({ kind: 'home' }),
  ),
  rule('(hide | dismiss | close | lower | minimize | minimise | collapse | put away | get rid of) @keyboard', () =>
    device({ kind: 'hideKeyboard' }),
  ),
  rule(
    '[(do | perform) a] [hard | full | page | browser] (refresh | reload | hard-refresh) [@page | the (browser | tab | list | feed)] | [press | hit] f5',
    () => ({ kind: 'device', action: { kind: 'refresh' }, mayTap: true }),
  ),
  rule(
    [
      '(pull | drag) [down] (@page | the (list | feed)) [down] to refresh | pull down [on] (@page | the (list | feed))',
      '[do a] ((pull | swipe | drag) [down] [on {words?} | from the top] to (refresh | reload) | pull-to-refresh) [the {noun?}]',
    ],
    () => device({ kind: 'refresh' }),
  ),
  rule(
    [
      '(restart | relaunch | re-launch | reboot | cold start) @app',
      'relaunch',
      '@quit [@app] and (reopen | re-open | relaunch | restart) [it | @app]',
    ],
    () => device({ kind: 'restart' }),
  ),
  rule('@quit @app [completely]', () => device({ kind: 'terminate' })),
  rule(
    [
      '(open | launch | start | reopen | re-open | resume | foreground | load | return to | @go to) [again] @app [again]',
      '(reopen | re-open) [it] | open [it] again | bring it back',
      'bring (@app | it) [back] (to | into) [the] (foreground | front)',
    ],
    () => device({ kind: 'reopen' }),
  ),
  rule(
    [
      '(background | minimize | minimise) @app [for {duration?}]',
      '(send | put | move) @app (to | in | into) [the] background [for {duration?}]',
    ],
    ({ duration }) => device({ kind: 'background', ms: duration }),
  ),
  rule(
    '(rotate | turn | switch | change | set) [@phone | the screen | @app] [[the] orientation] [back] [to | into] {orientation} [mode | orientation]',
    ({ orientation }) => device({ kind: 'rotate', orientation }),
  ),
  rule(
    'rotate (@phone | the screen) | (turn | rotate | hold) (@phone | the screen) (sideways | horizontally | on its side)',
    () => device({ kind: 'rotate', orientation: 'landscape' }),
  ),
  // "Turn on dark mode" is left to the app's own switch.
  // An app that has a switch for it does not follow the device.
  rule('(switch to | use) {scheme} (mode | appearance)', ({ scheme }): Command => {
    const names = ['Dark mode', 'Dark theme'].map(literal);
    const readings = names.map((name): Reading => ({ name, exact: true, roles: ['switch', 'checkbox'] }));
    const target: Target = { kind: 'phrase', words: literal('the Dark mode switch'), readings };
    return {
      kind: 'if',
      conditions: [{ kind: 'present', target }],
      whenTrue: [{ kind: 'toggle', target, to: scheme === 'dark' }],
      whenFalse: [device({ kind: 'appearance', scheme })],
    };
  }),
  // An app that has a setting of that name does not follow the device.
  rule(
    '(switch | set | change) [the] (appearance | color scheme) to {scheme} [mode | theme]',
    ({ scheme }, _, tokens): Command => {
      const name = literal(tokens.some((token) => isAny(token, 'appearance')) ? 'Appearance' : 'Color scheme');
      const value = literal(scheme === 'dark' ? 'Dark' : 'Light');
      const isShown = (target: Target): Check => ({ kind: 'present', target });
      const target: Target = { kind: 'phrase', words: name, readings: [{ name, exact: true }] };
      return {
        kind: 'if',
        conditions: [
          {
            kind: 'either',
            options: [
              [isShown(target), isShown(textTarget(value))],
              ...['Light', 'Dark', 'System'].map((held): Check[] => [
                { kind: 'value', target, comparison: 'startsWith', expected: literal(held) },
              ]),
            ],
          },
        ],
        whenTrue: [{ kind: 'set', target, value }],
        whenFalse: [device({ kind: 'appearance', scheme })],
      };
    },
  ),
  rule(
    [
      '(switch | set | change | put) (@phone [appearance | theme] | [the] (appearance | color scheme)) (to | in | into) {scheme} [mode | theme | appearance]',
      '(enable | turn on) (system | device) {scheme} mode',
      '(enable | turn on) {scheme} mode (on @phone | in the (system | device | phone) settings)',
    ],
    ({ scheme }) => device({ kind: 'appearance', scheme }),
  ),
  rule(
    "(set | change | mock | simulate) [the | my] [device | device's | current] [gps] (location | geolocation | gps | position) [to | as | at] {coordinates}",
    ({ coordinates }) => device({ kind: 'location', ...coordinates }),
  ),
  rule(
    [
      '{granting} [@app] [the] {permission} (permission~ | access) [to @app]',
      '{granting} [@app] (access to | permission (for | to use)) [the] {permission}',
    ],
    ({ granting, permission }, _, [verb]) => {
      const setting = device({ kind: 'permission', name: permission, granted: granting });
      if (isAny(verb, 'grant give revoke')) return setting;
      // "Allow" is also what a prompt's button says, and a prompt stays up until it is answered.
      return ifDialog([{ kind: 'answer', accept: granting }], [setting]);
    },
  ),
  rule(
    [
      '{accepting} (@dialog | the (deletion | removal))',
      '{accepting} [the] [{permission?}] permission~ [request | prompt | dialog | popup]',
      '{accepting} the {noun?} (dialog | alert | prompt | popup | pop-up | modal | sheet | overlay | popover)',
      '{accepting} the ([date | time] picker | calendar)',
      '{accepting} [the | all] (cookies | cookie (banner | notice | consent))',
    ],
    ({ accepting }) => ({ kind: 'answer', accept: accepting }),
  ),
  rule(
    '{accepting} (any | all) [open] [{noun?}] (dialog~ | alert~ | prompt~ | popup~ | pop-up~ | modal~ | overlay~) [(that | which) (@appear | may appear)]',
    ({ accepting }) => ifDialog([{ kind: 'answer', accept: accepting }], []),
  ),
  rule(
    '(close | dismiss | cancel | leave | exit) (@dialog | it | the [{noun?}] (dialog | picker | sheet | popup)) without (saving | deleting | confirming | choosing | selecting | changing) [{words?}]',
    () => ({ kind: 'answer', accept: false }),
  ),
  rule('{accepting} it', ({ accepting }, { topic }) =>
    topic?.kind === 'phrase' && /\b(banner|dialog|alert|prompt|pop-?up|modal|sheet|overlay)$/.test(spell(topic.words))
      ? { kind: 'answer', accept: accepting }
      : undefined,
  ),
  rule(
    [
      '(allow | grant) [the | it] [{permission?}] [permission | access] [only] (while | when) (using [the | this] app | in use)',
      '(allow | grant) [the | it] [{permission?}] [permission | access] [only | just] (once | [for] this (time | once)) [only]',
    ],
    ({ permission }, _, tokens) => {
      const isOnce = tokens.some((token) => isAny(token, 'once time'));
      const labels = isOnce
        ? ['Only this time', 'Allow Once']
        : ['While using the app', 'Allow While Using App', 'Allow only while using the app'];
      const readings = [textOf(tokens), ...labels.map(literal)].map((name): Reading => ({ name, exact: true }));
      const answer = tap({ kind: 'phrase', words: textOf(tokens), readings });
      return permission ? [promptFor(permission), answer] : answer;
    },
  ),
  rule('{granting} {permission}', ({ granting }) => ({ kind: 'answer', accept: granting })),
  rule(
    [
      '(open | visit | load | launch | follow | trigger | @go to) [the] (url | link | deep link | deeplink | address | path | page) [:] {address}',
      '(@open | follow | goto | @go to) {address}',
    ],
    ({ address }) => ({ kind: 'open', url: address }),
  ),
  rule('@tap [on] {address}', ({ address }) =>
    address.parts[0]?.kind === 'message' ? { kind: 'open', url: address } : undefined,
  ),
];

const SETTLE: CommandRule = rule(
  [
    // Every step ends with a screenshot.
    '(wait | hold on | pause) [for] a (moment | bit | little | while | sec) | wait [briefly] | pause briefly | (let | allow) (@page | it) [to] [fully] (load | settle | finish loading) [fully | completely] | (take | capture | grab) [a | an] screenshot [of @page]',
    'wait (for | until) (@page | it | everything | [the] content) [to | is | has] [fully | completely] (load~ | loaded | settle~ | ready | be (ready | loaded) | finish~ loading | finished loading)',
    'wait (for | until) [the] (loading | animation~) [to] (finish~ | complete~ | end~ | stop~)',
    'wait for (@page | loading)',
  ],
  () => ({ kind: 'wait' }),
);

export const WAITS: CommandRule[] = [
  rule(
    '(wait | pause | sleep | hold on | hang on | give it | delay) [for | until] [about | around | another | at least | approximately] {duration} [for (@page | it | the (data | content)) to (load | settle | update)]',
    ({ duration }) => ({
      kind: 'wait',
      ms: duration,
    }),
  ),
  SETTLE,
];
