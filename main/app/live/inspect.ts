import { rehearse } from '../../agent/rehearse.ts';
import { UserError } from '../../domain/errors.ts';
import type { Point } from '../../domain/geometry.ts';
import type { Element } from '../../domain/screen.ts';
import { titleOf } from '../../grounding/context.ts';
import { isEntry, isWording, layoutOf } from '../../grounding/layout.ts';
import { parseFlow } from '../../language/parse.ts';
import { adviceOn } from '../../recorder/advice.ts';
import { checksOn, savingOf } from '../../recorder/offers.ts';
import { controlOf, tapping } from '../../recorder/touches.ts';
import type { Engine } from '../engine.ts';
import { mirrorOf } from './mirror.ts';
import { maskedScreen } from './seat.ts';

export interface Inspection {
  element: Element;
  advice?: string;
  /** The step that taps it. */
  tap?: string;
  checks: string[];
  /** What would be a good name for its value, where that can be saved. */
  variableName?: string;
}

/** What is at a point of the screen, and what steps could say about it. */
export async function inspect(engine: Engine, point: Point, flowId?: string): Promise<Inspection | null> {
  const mirror = mirrorOf(engine);
  const { seat, hand } = mirror.needHand();
  const { screen, element } = await hand.pointAt(point);
  if (!element) return null;
  const vocabulary = mirror.scribe.vocabulary(seat, flowId);
  const control = controlOf(element, screen);
  const canTap = control.clickable ?? control !== element;
  const { place } =
    (isWording(element) || isEntry(element) ? savingOf(element, 'value', screen, vocabulary) : {}) ?? {};
  const words = /^the (?!text )"?([a-z ]+?)"?(?: field| of .*)?$/i.exec(place ?? '')?.[1];
  const advice = adviceOn(element, screen);
  return {
    element: maskedScreen({ ...screen, elements: [element] }, seat.masker).elements[0] as Element,
    advice: advice && seat.masker.mask(advice),
    tap: canTap ? tapping('tap', element, screen, vocabulary) : undefined,
    checks: checksOn(element, screen, vocabulary),
    variableName: place && (words?.toLowerCase().replaceAll(' ', '_') ?? 'value'),
  };
}

/** The step that saves the value at a point. The variable is set at once, so that later steps can be recorded with it. */
export async function saveValueAt(engine: Engine, point: Point, name: string, flowId?: string): Promise<string> {
  const mirror = mirrorOf(engine);
  const { seat, hand } = mirror.needHand();
  const { screen, element } = await hand.pointAt(point);
  const saving = element && savingOf(element, name, screen, mirror.scribe.vocabulary(seat, flowId));
  if (!saving) throw new UserError(`That value cannot be saved as ${name}.`);
  await hand.finishStep();
  if (seat.pause) seat.pause.wasTouched = true;
  seat.pool.set(name, saving.value);
  return saving.text;
}

export interface Aim {
  element?: Pick<Element, 'role' | 'name' | 'bounds'>;
  /** Why the step could not be carried out on this screen. */
  problem?: string;
}

/** What a step would touch or check on the screen as it is. */
export async function aimOf(engine: Engine, step: string, flowId?: string): Promise<Aim> {
  const mirror = mirrorOf(engine);
  if (!mirror.byHand) return {};
  const { seat, hand } = mirror.byHand;
  const { variables, taughtSteps } = mirror.scribe.vocabulary(seat, flowId);
  const known = Object.fromEntries(variables.map(({ key, value }) => [key, value]));
  const screen = await hand.look();
  const { element, seen, failure } = await rehearse(parseFlow(step, { taughtSteps }), screen, known);
  const target = element ?? seen;
  return {
    element: target && {
      role: target.role,
      bounds: target.bounds,
      name: seat.masker.mask(titleOf(layoutOf(screen), target)),
    },
    problem: failure && seat.masker.mask(failure.message),
  };
}
