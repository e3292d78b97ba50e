// Scrolling, swiping, dragging and uploading.
import { OPPOSITE } from '../../../domain/geometry.ts';
import type { Text } from '../../../domain/text.ts';
import type { Command, CommandOf } from '../../../domain/step.ts';
import type { Target } from '../../../domain/target.ts';
import { textOf } from '../../token.ts';
import { rule } from '../readers.ts';
import type { CommandRule } from '../readers.ts';
import { fits } from '../rule.ts';
import { isLabelLike, readTarget, withRelation } from '../things.ts';
import { isAny, spell, word } from '../words.ts';

const isWholePage = fits('@page');
const isPointer = fits('[the] (mouse | cursor | pointer)');

const UNTIL_SEEN = `(until | till | to | and) [@person [can]] [see~ | find~ | reach~ | reveal~ | get~ to | locate | look for] {target:subject}
  [(is | are | become~) @visible | @appear | come~ into view]`;

const SCROLLING: CommandRule[] = [
  rule(`scroll (horizontally | sideways) ${UNTIL_SEEN}`, ({ target }) => ({
    kind: 'scrollTo',
    target,
    direction: 'right',
  })),
  rule(
    [
      'scroll [on] [@page | {within:area?}] [back] [{direction?}] [all the way | right | straight] [back] [down | up] (to | until | till) {edge} [of (@page | {within:area?})]',
      'jump [back] to {edge} [of (@page | {within:area?})]',
      '@go to {edge} of (@page | the (list | feed))',
    ],
    ({ edge, within }) => ({ kind: 'scroll', direction: edge, within, toEnd: true }),
  ),
  rule('scroll [@page] (all the way {direction} | {direction} (all the way | completely))', ({ direction }) => ({
    kind: 'scroll',
    direction,
    toEnd: true,
  })),
  rule(
    [
      'scroll [@page] [@bit] [{direction?}] [@bit | [by] {number?} (pixels | px)] [[on | in | through] @page]',
      'page {direction?}',
    ],
    ({ direction = 'down' }) => ({ kind: 'scroll', direction }),
  ),
  rule(
    [
      `scroll [@page] [{direction?}] [(in | on | through) {within:area?}] ${UNTIL_SEEN}`,
      `scroll [{direction?}] {within:area?} [{direction?}] ${UNTIL_SEEN}`,
      '(scroll | bring) {target} into view',
      `(keep | continue) scrolling [{direction?}] ${UNTIL_SEEN}`,
    ],
    ({ target, direction, within }) => ({ kind: 'scrollTo', target, direction, within }),
  ),
  rule('(find | locate | look for) {target}', ({ target }, _, tokens) => {
    const search: Command = { kind: 'scrollTo', target };
    if (!isAny(tokens[0], 'find') || !isLabelLike(tokens)) return search;
    // "Find hotels" may be what a button says.
    const button: Target = {
      kind: 'phrase',
      words: textOf(tokens),
      readings: [{ name: textOf(tokens), exact: true, roles: ['button', 'link'] }],
    };
    const whenTrue: Command[] = [{ kind: 'tap', target: button, gesture: 'tap' }];
    return {
      kind: 'if',
      conditions: [{ kind: 'present', target: button }],
      whenTrue,
      whenFalse: [search],
    } satisfies Command;
  }),
  rule(
    ['scroll {direction} [@bit] [@in | through] {within:area}', 'scroll {within:area} {direction} [@bit]'],
    ({ direction, within }, _, tokens) =>
      tokens.some((token) => isAny(token, 'until till by')) ? undefined : { kind: 'scroll', direction, within },
  ),
];

const SWIPING: CommandRule[] = [
  rule('(do | perform | make) a {direction} swipe [on {target?}]', ({ direction, target }) => ({
    kind: 'swipe',
    direction,
    target,
  })),
  rule(`(swipe | keep swiping) {direction} ${UNTIL_SEEN}`, ({ direction, target }, _, tokens) =>
    tokens.some((token) => isAny(token, 'next previous'))
      ? undefined
      : { kind: 'scrollTo', target, direction: OPPOSITE[direction], swipe: direction },
  ),
  rule(
    '(swipe | flick | fling) [@page] {direction} [@bit] [on @page] [to the (next | previous) {noun?}]',
    ({ direction }) => ({
      kind: 'swipe',
      direction,
    }),
  ),
  rule('swipe [{target:area?}] to the (next | previous) {noun}', ({ target }, _, tokens) => ({
    kind: 'swipe',
    direction: tokens.some((token) => isAny(token, 'next')) ? 'left' : 'right',
    target,
  })),
  rule(
    [
      '(swipe | flick | fling | slide) {direction} (on | over | across | in | through) {words}',
      '(swipe | flick | slide | drag | pull) [on] {words} [all the way] {direction}',
      'swipe {direction} {words}',
    ],
    ({ direction, words }, discourse) => {
      const target =
        isWholePage(words) || isAny(words[0], 'to until till from') ? undefined : readTarget(words, discourse);
      return target && { kind: 'swipe', direction, target };
    },
  ),
  rule('swipe (away {target} | {target} away)', ({ target }) => ({ kind: 'swipe', direction: 'left', target })),
];

const DRAG = '(drag [(and | &) drop] | drag-and-drop | move | drop | reorder)';

const DRAGGING: CommandRule[] = [
  rule(
    `${DRAG} {target} [up | down] [and drop it | so [that] it is | to [be]] {sequence} {onto:target}`,
    ({ target, sequence, onto }) => ({
      kind: 'drag',
      target,
      onto,
      side: sequence,
    }),
  ),
  rule(`${DRAG} {target} [up | down] to {edge} [of the list]`, ({ target, edge }, discourse) => {
    const onto = readTarget(['the', edge === 'up' ? 'first' : 'last', 'item'].map(word), discourse);
    return onto && { kind: 'drag', target, onto, side: edge === 'up' ? 'before' : 'after' };
  }),
  rule(`${DRAG} {target} from {place:target} (to | into | onto) {onto:target}`, ({ target, place, onto }) => ({
    kind: 'drag',
    target: withRelation(target, { kind: 'inside', anchor: place }),
    onto,
  })),
  rule(
    `${DRAG} {words} (onto | on to | into | [over] to | over | on | and (drop | release) it (on | onto | in | into | over)) {onto:target}`,
    ({ words, onto }, discourse) => {
      const target = isPointer(words) ? undefined : readTarget(words, discourse);
      return target && { kind: 'drag', target, onto };
    },
  ),
];

const isFileName = (text: Text): boolean => /\.[a-z]\w{1,3}$/i.test(spell(text));

function opensFileChooser(command: Command | undefined): command is CommandOf<'tap'> {
  return (
    command?.kind === 'tap' &&
    command.target.kind === 'phrase' &&
    /\b(browse|upload|attach|(choose|select) (a )?files?)\b/i.test(spell(command.target.words))
  );
}

const FILE =
  '[the | a | an] [file | image | photo | document | picture | pdf | video | attachment] [called | named | at] {file:datum} [file | image | photo]';
const DESTINATION = '[(to | in | into | on | as | for | using | via | with | through) {target?}]';

const UPLOADING: CommandRule[] = [
  rule(
    `(drag [(and | &) drop] | drop) ${FILE} (to | into | onto | on | in) the (upload (area | zone | box) | drop (zone | area) | dropzone)`,
    ({ file }) => ({
      kind: 'upload',
      file,
    }),
  ),
  rule(`@choose ${FILE}`, ({ file }, { lastAction }) =>
    opensFileChooser(lastAction) && isFileName(file) ? { kind: 'upload', file, target: lastAction.target } : undefined,
  ),
  rule(`(upload | attach | import) ${FILE} ${DESTINATION}`, ({ file, target }): Command => ({
    kind: 'upload',
    file,
    target,
  })),
  rule('(upload | attach) {words} [:] {file:datum}', ({ words, file }, discourse) => {
    const target = words.length <= 3 ? readTarget(words, discourse) : undefined;
    return target && { kind: 'upload', file, target };
  }),
  // A file manager also lists files by name, so only a field or a chooser makes this an upload.
  rule(`@choose ${FILE} (in | for) {target:field}`, ({ file, target }) =>
    isFileName(file) ? { kind: 'upload', file, target } : undefined,
  ),
  rule(`@choose ${FILE} (to upload | for upload | (in | from) the file (chooser | picker | dialog))`, ({ file }) => ({
    kind: 'upload',
    file,
  })),
];

export const MOVES: CommandRule[] = [...SCROLLING, ...SWIPING, ...UPLOADING, ...DRAGGING];
