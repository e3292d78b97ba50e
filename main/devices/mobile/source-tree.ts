import { Parser } from 'htmlparser2';
import { DeviceError } from '../../domain/errors.ts';
import { areaOf, centerOf, containsPoint, intersect, type Rect } from '../../domain/geometry.ts';
import type { Element } from '../../domain/screen.ts';
import { addGlyphClues } from './glyphs.ts';

/** A node of a phone's view tree, as its driver wrote it. */
export interface SourceNode {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: SourceNode[];
}

/** An element that does not yet know its place in the list. */
export type Draft = Omit<Element, 'index' | 'parent'> & { children: Draft[] };

/** React Native's trees, the deepest in use, reach about a hundred levels. */
export const MAX_DEPTH = 1000;

export function unreadable(why: string): DeviceError {
  return new DeviceError('unreadable', `The screen could not be read: ${why}`);
}

export function readXml(xml: string): SourceNode {
  const document: SourceNode = { tag: '', attributes: {}, children: [] };
  const open = [document];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (open.length > MAX_DEPTH) throw unreadable(`its views are nested more than ${MAX_DEPTH} deep`);
        const node = { tag, attributes, children: [] };
        open.at(-1)?.children.push(node);
        open.push(node);
      },
      onclosetag: () => void open.pop(),
    },
    { xmlMode: true },
  );
  parser.write(xml);
  // Half a tree would make the other half look absent.
  if (open.length > 1) throw unreadable('its view tree is cut short');
  const [root] = document.children;
  if (!root) throw unreadable('it has no view tree');
  return root;
}

export function findNode(node: SourceNode, test: (node: SourceNode) => boolean): SourceNode | undefined {
  if (test(node)) return node;
  for (const child of node.children) {
    const found = findNode(child, test);
    if (found) return found;
  }
  return undefined;
}

export function eachDraft(drafts: Draft[], visit: (draft: Draft) => void): void {
  for (const draft of drafts) {
    visit(draft);
    eachDraft(draft.children, visit);
  }
}

/** Marks the drafts as covered: all of them, or those whose middle is under `by`. */
export function cover(drafts: Draft[], by?: Rect): void {
  eachDraft(drafts, (draft) => {
    if (!by || containsPoint(by, centerOf(draft.bounds))) draft.covered = true;
  });
}

export function isOutside(bounds: Rect, window: Rect): boolean {
  return areaOf(intersect(bounds, window)) === 0;
}

/** The draft, unless it is a wrapper that says and groups nothing: then its children stand in for it. */
export function unwrap(draft: Draft): Draft[] {
  const isBare =
    draft.role === 'group' && !draft.name && !draft.id && !draft.clickable && !draft.scrollable && !draft.selected;
  return isBare && draft.children.length < 2 ? draft.children : [draft];
}

export function listElements(drafts: Draft[]): Element[] {
  const elements: Element[] = [];
  const add = ({ children, ...traits }: Draft, parent: number): void => {
    const index = elements.length;
    elements.push({ index, parent, ...traits });
    for (const child of children) add(child, index);
  };
  for (const draft of drafts) add(draft, -1);
  if (elements.length === 0) throw unreadable('its view tree is empty');
  addGlyphClues(elements);
  return elements;
}
