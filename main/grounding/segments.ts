// A date or a time that is drawn as one field, and is made of an input for each part.
import type { Element } from '../domain/screen.ts';
import { isEntry, isWording, type Layout } from './layout.ts';
import { onSameLine, widthOf } from './space.ts';

const WIDEST_SEGMENT_PX = 64;
const MOST_PARTS = 24;
const SEPARATOR = /^[:/.-]$/;

function isSegmented(layout: Layout, box: Element): boolean {
  if (layout.endOf(box) - box.index > MOST_PARTS) return false;
  const parts = layout.subtreeOf(box).slice(1);
  const inputs = parts.filter(isEntry);
  const isInLine = ({ bounds }: Element): boolean =>
    widthOf(bounds) <= WIDEST_SEGMENT_PX && onSameLine(bounds, inputs[0]?.bounds ?? bounds);
  return (
    inputs.length > 1 &&
    inputs.every(isInLine) &&
    parts.some(({ name }) => SEPARATOR.test(name)) &&
    !parts.some(isWording)
  );
}

/** The inputs and separators of the field that an input is a part of. Empty for an input that is a field by itself. */
export function segmentsWith(layout: Layout, input: Element): Element[] {
  const box = layout.closest(input, (above) => layout.inputsIn(above) > 1);
  return box && isSegmented(layout, box)
    ? layout.subtreeOf(box).filter((part) => isEntry(part) || SEPARATOR.test(part.name))
    : [];
}

/** What the parts read together. Where they are named, the day cannot be taken for the month. */
export function valueOfSegments(segments: Element[]): string {
  const date = ['year', 'month', 'day'].map((part) => segments.find(({ name }) => name.toLowerCase().includes(part)));
  const rest = date.every(Boolean)
    ? segments.filter((part) => !date.includes(part) && !/^[/.-]$/.test(part.name))
    : segments;
  const texts = rest.map((part) => (isEntry(part) ? (part.value ?? '') : part.name));
  const written = texts.join(' ').replace(/ ([:/.-]) /g, '$1');
  return rest === segments ? written : `${date.map((part) => part?.value).join('-')} ${written}`.trim();
}
