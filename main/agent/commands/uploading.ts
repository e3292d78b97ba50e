import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeElement } from '../../domain/screen.ts';
import type { CommandOf } from '../../domain/step.ts';
import { isInput, labelOf, layoutOf } from '../../grounding/layout.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { aimAt, oneOf, reach, type Aim } from '../reach.ts';

const FILE = '(files?|photos?|images?|pictures?|documents?|attachments?|avatar|videos?)';
/** What a control that opens the file chooser says, the surest first. "Upload" alone may be the form's last button. */
const OPENERS = [
  new RegExp(
    `\\b(choose|select|pick|add|attach|upload|change) (an? |your )?(\\w+ )?${FILE}\\b|^browse( files)?\\W*$`,
    'i',
  ),
  /\b(drag (and|&|'n') drop|drop .* here|click to upload)\b|^attach$/i,
  /^upload$/i,
];

/** Where a step names no control: the only file field, or else the only control that asks for a file. */
const EVIDENT_CHOOSER: Aim = {
  words: 'a file field',
  find(screen) {
    const layout = layoutOf(screen);
    const usable = screen.elements.filter(({ covered, disabled }) => !covered && !disabled);
    const controls = usable.filter((element) => !isInput(element) && layout.ownerOf(element));
    const tiers = [
      usable.filter(({ inputType }) => inputType === 'file'),
      ...OPENERS.map((words) => controls.filter((control) => words.test(labelOf(control)))),
    ];
    const best = tiers.find(([first]) => first) ?? [];
    return oneOf(best.filter((outer) => !best.some((inner) => inner !== outer && layout.contains(outer, inner))));
  },
};

export async function upload({ file, target }: CommandOf<'upload'>, context: StepContext): Promise<void> {
  const written = context.values.fill(file);
  const places = [resolve(context.folder, written), resolve(context.folder, '.autosana', written)];
  const path = places.find((place) => existsSync(place));
  if (!path) throw new StepFailure('error', `There is no file to upload at ${places[0]}`);
  const aim = target ? aimAt(context.values.fill(target), 'tap') : EVIDENT_CHOOSER;
  const { element } = await reach(context, aim, (control) => ({ kind: 'upload', element: control, path }));
  context.note('action', `Gave ${written} to the ${describeElement(element)}`);
}
