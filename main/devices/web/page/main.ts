// Runs in every document before the app's own scripts.
import { trackActivity } from './activity.ts';
import { aim, aimThrough, obscuredAt, releasePoint } from './aim.ts';
import { watchChanges } from './changes.ts';
import { API_KEY } from './contract.ts';
import * as controls from './controls.ts';
import * as drags from './drags.ts';
import { trackListeners } from './handlers.ts';
import { watchForLastingEffects, wipeOnLeaving } from './leave.ts';
import { stringify } from './natives.ts';
import { read, refOf } from './read.ts';
import { trackClosedShadowRoots } from './tree.ts';
import { setHidden } from './visibility.ts';
import { awaitFrame, countInputs } from './work.ts';

const methods = {
  read,
  refOf,
  aim,
  aimThrough,
  obscuredAt,
  releasePoint,
  awaitFrame,
  wipeOnLeaving,
  setHidden,
  ...controls,
  ...drags,
};

export type PageMethods = typeof methods;

/** Prototype.js gives arrays a `toJSON` that makes strings of them. */
function keepingArrays(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return Array.isArray(this[key]) ? this[key] : value;
}

const encode = (answer: unknown): string => stringify(answer ?? null, 'toJSON' in [] ? keepingArrays : undefined);
// Angular's zone.js makes `then` return a promise of its own, which the browser's protocol does not wait for.
const encodeLater = async (answer: Promise<unknown>): Promise<string> => encode(await answer);

/** Answers in JSON, which crosses to Node many times faster than the protocol's own encoding of objects. */
function call(name: keyof PageMethods, args: unknown[]): string | Promise<string> {
  const answer: unknown = Reflect.apply(methods[name], undefined, args);
  return answer instanceof Promise ? encodeLater(answer) : encode(answer);
}

if (!(Symbol.for(API_KEY) in window)) {
  Object.defineProperty(window, Symbol.for(API_KEY), { value: { ...methods, call } });
  trackClosedShadowRoots();
  trackListeners();
  trackActivity();
  countInputs();
  watchChanges();
  watchForLastingEffects();
}
