// Keys of the keyboard.
import type { Command } from '../../../domain/step.ts';
import { LIMITS } from '../../limits.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { keyOf } from '../words.ts';

const press = (key: string): Command => ({ kind: 'press', key });

export const KEYS: CommandRule[] = [
  rule(
    '(press | hit | push | type | send | use | do) [the] [keyboard] [shortcut | hotkey | key [combination | combo]] {key} [shortcut] [on @keyboard]',
    ({ key }, _, [verb, next]) => (keyOf(verb) === 'type' && next?.kind === 'quote' ? undefined : press(key)),
  ),
  rule('(press | hit) [the] {key} (@in | while in) {target}', ({ key, target }) => ({ kind: 'press', key, target })),
  rule(
    [
      '@tap [on] [the] (enter | return | done | go | search | send) [key | button] (on | in | of | from) @keyboard',
      "@tap [on] [the] (keyboard | keyboard's) (enter | return | done | go | search | send) [key | button]",
      '@tap [on] [the] (enter | return) key',
      '(submit | confirm | send | save) [it] (with | using | via) [the] (enter | return) [key]',
    ],
    () => press('Enter'),
  ),
  rule('(undo | redo | save | close | cancel | submit) [it | that] (with | using | via) {key}', ({ key }) =>
    press(key),
  ),
  rule('arrow (up | down)', (_, __, [, way]) => press(keyOf(way) === 'up' ? 'ArrowUp' : 'ArrowDown')),
  rule('tab (away | out | off | to the next (field | input)) [(of | from) the (field | input)]', () => press('Tab')),
  rule('tab (out of | away from) {target}', ({ target }) => ({ kind: 'press', key: 'Tab', target })),
  rule('(delete | remove | erase) the last (character | letter | digit)', () => press('Backspace')),
  rule('(delete | remove | erase) the last {number} (characters | letters | digits)', ({ number }) =>
    number >= 1 && number <= LIMITS.repeats ? Array.from({ length: number }, () => press('Backspace')) : undefined,
  ),
  rule('select all [of] [the] text [@in {target?}]', ({ target }) => ({ kind: 'press', key: 'Control+a', target })),
];
