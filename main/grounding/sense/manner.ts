// Whether a control does what the verb of a step says.
import type { Element } from '../../domain/screen.ts';
import { isInNavigation } from '../bars.ts';
import { isVerb } from '../gaps.ts';
import { isToggle, type Layout } from '../layout.ts';
import { GRAVE_VERBS } from '../paraphrases.ts';
import { seriesWith } from '../series.ts';
import { CHOOSING, CHOSEN_DEEDS, DOING_VERBS, LIGHT_VERBS, MAKING, SHOWING } from '../related/verbs.ts';
import { keysRound, topicOf } from '../surroundings.ts';
import { REVERSING_VERBS } from '../vocabulary.ts';
import { wordingOf } from '../words.ts';
import { type Request, beginAlike } from './requests.ts';
import type { Titled } from './titles.ts';

const INDEFINITE = /^\S+ (an?|another) /;

/** One of several ways to do what their title, or one of them, says: "Every week", beside "Does not repeat". */
function isWayTo(layout: Layout, verb: string, control: Element): boolean {
  const choices = seriesWith(layout, control)?.members ?? [];
  const isChoice = control.role === 'option' || control.role === 'radio' || choices.length > 2;
  const isDenied = ({ name }: Element): boolean => wordingOf(name).keys.slice(0, 2).join() === `doesnt,${verb}`;
  return isChoice && CHOSEN_DEEDS.has(verb) && (keysRound(layout, control, false).has(verb) || choices.some(isDenied));
}

/** How a control does what a request says: by the same verb, by one that says as little, or by naming the thing. */
export type Manner = 'verb' | 'light' | 'name';

export function mannerOf(
  layout: Layout,
  request: Request,
  { control, label }: Titled,
  shown: boolean[],
): Manner | undefined {
  const { keys, verbs } = request;
  if (verbs.length === 0 && isToggle(control)) return REVERSING_VERBS.has(label.keys[0] ?? '') ? undefined : 'name';
  const verb = verbs.length > 0 ? (keys[0] ?? '') : 'open';
  const kinds = LIGHT_VERBS.filter((kind) => kind.said.has(verb) && (kind !== MAKING || INDEFINITE.test(request.text)));
  // Neither looking at a setting nor changing it is a wish to turn it on.
  const isSwitch = layout.subtreeOf(control, 12).some(({ role }) => role === 'switch' || role === 'checkbox');
  if (isSwitch && !kinds.includes(CHOOSING) && !beginAlike(keys, label.keys)) return undefined;
  if (isInNavigation(layout, control)) return kinds.includes(SHOWING) ? 'name' : undefined;
  // Saved and Downloads are places, and neither saves nor downloads.
  const written = /(ed|[^s]s)$/.test(label.words[0] ?? '') ? '' : (label.keys[0] ?? '');
  if (written && verbs.some((at) => beginAlike(keys.slice(at), label.keys)))
    return shown[0] || kinds.length > 0 ? 'verb' : undefined;
  if (kinds.some((kind) => kind.written.has(written))) return 'light';
  // The Add under a form saves it.
  const isUnderForm = (): boolean =>
    layout.elements
      .slice(0, control.index)
      .some(({ role, name, hint, id }) => role === 'field' && !/search|filter/i.test(`${name} ${hint} ${id}`));
  if (verb === 'save' && MAKING.written.has(written) && isUnderForm() && topicOf(layout).has(label.keys[1] ?? ''))
    return 'light';
  // "Add to Favorites" favorites, and "Use camera" is a way to scan.
  if (DOING_VERBS.has(written) && beginAlike(keys, label.keys.slice(1)) && kinds.length === 0) return 'light';
  if (written === 'use' && !GRAVE_VERBS.has(verb) && topicOf(layout).has(verb)) return 'light';
  if (isVerb(written) || REVERSING_VERBS.has(written) || GRAVE_VERBS.has(verb)) return undefined;
  if (!written && INDEFINITE.test(request.text)) return undefined;
  // The URL Scanner scans.
  const isTool = shown[0] === true && label.keys.length > 1 && written !== '' && kinds.length === 0;
  return isTool || kinds.some(({ isDoneByName }) => isDoneByName) || isWayTo(layout, verb, control)
    ? 'name'
    : undefined;
}
