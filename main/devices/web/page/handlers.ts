// Which elements the app listens to. The DOM has no way to ask, so listeners are noted as they are added.
import { getAheadOfApp } from './leave.ts';
import { intercept } from './natives.ts';

type Interest = 'tap' | 'touch' | 'mouse' | 'key';

const EVENTS: Record<Interest, string[]> = {
  tap: ['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup', 'touchend'],
  touch: ['touchstart', 'touchmove'],
  mouse: ['mousedown'],
  key: ['keydown', 'keypress', 'keyup', 'beforeinput'],
};
const REACT_PROPS: Record<Interest, string[]> = {
  tap: ['onClick', 'onMouseDown', 'onPointerDown'],
  touch: ['onTouchStart', 'onTouchMove'],
  mouse: ['onMouseDown'],
  key: ['onKeyDown', 'onKeyPress', 'onKeyUp', 'onBeforeInput'],
};

const listened = new WeakMap<EventTarget, Set<string>>();
let reactPropsKey: string | undefined;

export function trackListeners(): void {
  intercept(EventTarget.prototype, 'addEventListener', (add, args, self) => {
    getAheadOfApp(args[0]);
    add(...args);
    const target = self ?? window;
    listened.set(target, (listened.get(target) ?? new Set<string>()).add(args[0]));
  });
}

/** React listens to everything at its root, and keeps the real handlers in each element's props. */
function isReactRoot(target: EventTarget): boolean {
  const types = listened.get(target);
  return !!types && types.has('auxclick') && types.has('lostpointercapture');
}

function reactPropsOf(element: EventTarget): Record<string, unknown> | undefined {
  if (!reactPropsKey || !(reactPropsKey in element))
    reactPropsKey = Object.keys(element).find((key) => key.startsWith('__reactProps$')) ?? reactPropsKey;
  return reactPropsKey ? Reflect.get(element, reactPropsKey) : undefined;
}

export function listensFor(target: EventTarget, interest: Interest): boolean {
  if (isReactRoot(target)) return false;
  const types = listened.get(target);
  if (EVENTS[interest].some((type) => types?.has(type) || Reflect.get(target, `on${type}`))) return true;
  const props = reactPropsOf(target);
  return !!props && REACT_PROPS[interest].some((name) => props[name]);
}

/** The quick form of `listensFor(element, 'tap')`, for every element of a page. */
export function hasTapHandler(element: Element): boolean {
  return (listened.has(element) || !!(element as HTMLElement).onclick) && listensFor(element, 'tap');
}

/** A virtual list may hide its overflow, and scroll itself by script. */
export function followsWheel(element: Element): boolean {
  return (listened.get(element)?.has('wheel') ?? false) && !isReactRoot(element);
}
