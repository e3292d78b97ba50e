// Reads a tab through its iframes, and carries points back out of them.
import type { Frame } from 'playwright-core';
import { areaOf, intersect, type Rect, rectOf } from '../../domain/geometry.ts';
import type { Element } from '../../domain/screen.ts';
import { isDocumentGone } from './faults.ts';
import { type Aim, API_KEY, documentOf, type Reading } from './page/contract.ts';
import type { PageMethods } from './page/main.ts';
import type { Answer, Method, Tab } from './tab.ts';
import { within } from './wait.ts';

/** A frame, and the ref of the iframe element that holds it. */
interface Embedding {
  frame: Frame;
  ownerRef: string;
}

/** A frame that does not answer in this time makes the screen unsettled, not unreadable. */
const FRAME_PATIENCE_MS = 1000;

const ownerRefs = new WeakMap<Frame, string>();

/** The documents of one read of a tab. */
export class Documents {
  readonly tab: Tab;
  readonly #embedded = new Map<string, Embedding>();

  constructor(tab: Tab) {
    this.tab = tab;
  }

  async read(hurries: boolean, frame?: Frame): Promise<Reading | undefined> {
    const reading = await this.tab.call(frame, 'read', hurries);
    if (reading?.shapes.length) await (await import('./shapes/clues.ts')).addShapeClues(reading);
    if (!reading || reading.frames.length === 0) return reading;
    const inner = new Map<string, Reading>();
    const readChild = async (child: Frame): Promise<boolean> => {
      const ownerRef = await ownerRefOf(child);
      const owner = reading.elements[reading.frames.find((index) => reading.elements[index]?.ref === ownerRef) ?? -1];
      // A lazy frame has no document until it is scrolled to.
      if (!owner || (owner.offscreen && !child.url())) return true;
      const content = await this.read(hurries, child);
      if (!content) return true;
      inner.set(ownerRef, content);
      for (const { ref = '' } of content.elements.slice(0, 1))
        this.#embedded.set(documentOf(ref), { frame: child, ownerRef });
      return content.settled;
    };
    const children = (frame ?? this.tab.page.mainFrame()).childFrames();
    const settled = await Promise.all(
      children.map((child) => within(FRAME_PATIENCE_MS, readChild(child).catch(ignoreGone))),
    );
    return { ...reading, elements: merge(reading, inner), settled: reading.settled && settled.every(Boolean) };
  }

  frameOf(ref: string | null): Frame | undefined {
    return ref === null ? undefined : this.#embedded.get(documentOf(ref))?.frame;
  }

  /** Calls the script in the document that holds `ref`. */
  async callAt<Name extends Method>(
    ref: string | null,
    name: Name,
    ...args: Parameters<PageMethods[Name]>
  ): Promise<Answer<Name> | { kind: 'stale' }> {
    return (await this.tab.call(this.frameOf(ref), name, ...args).catch(ignoreGone)) ?? { kind: 'stale' };
  }

  async aim(ref: string): Promise<Aim> {
    return this.toTop(ref, await this.callAt(ref, 'aim', ref));
  }

  /** Hit-tests a point in each document above the one that holds `ref`. */
  async toTop(ref: string, aim: Aim): Promise<Aim> {
    const ownerRef = this.#embedded.get(documentOf(ref))?.ownerRef;
    if (!ownerRef || aim.kind !== 'aimed') return aim;
    return this.toTop(ownerRef, await this.callAt(ownerRef, 'aimThrough', ownerRef, aim.point));
  }
}

export function ignoreGone(error: unknown): undefined {
  if (!isDocumentGone(error)) throw error;
}

async function ownerRefOf(frame: Frame): Promise<string> {
  const known = ownerRefs.get(frame);
  if (known) return known;
  const owner = await frame.frameElement();
  const ref = await owner.evaluate(
    (node, key) => (Reflect.get(window, Symbol.for(key)) as PageMethods).refOf(node),
    API_KEY,
  );
  await owner.dispose();
  ownerRefs.set(frame, ref);
  return ref;
}

/** Puts each frame's elements after its iframe, in the outer document's coordinates. */
function merge({ elements, size }: Reading, inner: Map<string, Reading>): Element[] {
  const merged: Element[] = [];
  const places: number[] = [];
  for (const element of elements) {
    const index = merged.length;
    places.push(index);
    merged.push({ ...element, index, parent: places[element.parent] ?? -1 });
    const [x, y] = element.bounds;
    const window = intersect(element.bounds, rectOf(size));
    for (const child of inner.get(element.ref ?? '')?.elements ?? []) {
      const [left, top, right, bottom] = child.bounds;
      const bounds: Rect = [left + x, top + y, right + x, bottom + y];
      const placed = { ...child, index: merged.length, parent: index + 1 + child.parent, bounds };
      if (element.offscreen || areaOf(intersect(bounds, window)) === 0) placed.offscreen = true;
      if (element.covered) placed.covered = true;
      merged.push(placed);
    }
  }
  return merged;
}
