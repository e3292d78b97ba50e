// One line of a form: a field, the label over it, and the remarks under it.
import { ancestorsOf, type Element } from '../../domain/screen.ts';
import { captionsOf } from '../captions.ts';
import { isEntry, isInput, isWording, type Layout, once } from '../layout.ts';
import { gapBetween, heightOf } from '../space.ts';

const MOST_LABELS = 5;

export interface FormLine {
  field: Element;
  label?: Element;
  /** An error, a hint or a count of characters. */
  remarks: Element[];
}

function labelOver(layout: Layout, field: Element): Element | undefined {
  const text = layout.elements[field.index - 1];
  if (text?.role !== 'text') return undefined;
  if (field.name && field.name !== field.hint)
    return text.name.replace(/ ?[:*]$/, '') === field.name.replace(/ ?[:*]$/, '') ? text : undefined;
  // Between two fields, a text belongs to the one that it is nearer to.
  const previous = layout.elements[text.index - 1];
  const isRemark =
    previous && isEntry(previous) && gapBetween(previous.bounds, text.bounds) < gapBetween(text.bounds, field.bounds);
  return !isRemark && captionsOf(layout, field).includes(text) ? text : undefined;
}

/** The widest block that has a field's label, and no other input. */
function blockOf(layout: Layout, field: Element): Element | undefined {
  const block = ancestorsOf(layout.screen, field).findLast((above) => layout.inputsIn(above) === 1);
  const isForm = block?.role === 'form' || block?.role === 'dialog' || block?.parent === -1;
  return block &&
    !isForm &&
    layout.labelsIn(block) <= MOST_LABELS &&
    layout.elements.slice(block.index, field.index).some(isWording)
    ? block
    : undefined;
}

/** What may be said of a field: all in its own block, over it too, and what follows until the next field's begins. */
export function textsAt(layout: Layout, field: Element): Element[] {
  const next = layout.elements.slice(layout.endOf(field)).find(isEntry);
  const label =
    next && layout.elements.slice(layout.endOf(field), next.index).find(({ name }) => name && name === next.name);
  const end = next && (blockOf(layout, next) ?? label ?? next);
  return layout.elements
    .slice(blockOf(layout, field)?.index ?? field.index, end?.index)
    .filter((part) => !layout.contains(part, field) && !layout.contains(field, part) && part.name !== field.name);
}

export const formLinesOn = once((layout: Layout): FormLine[] => {
  const fields = layout.elements.filter((element) => element.role === 'field' && !element.covered);
  const labels = fields.map((field) => labelOver(layout, field));
  const allLabels = new Set(labels);
  return fields.map((field, at) => {
    const after = layout.elements.slice(layout.endOf(field), layout.endOf(field) + 4);
    const end = after.findIndex((part) => isInput(part) || part.role === 'heading' || allLabels.has(part));
    const remarks = after
      .slice(0, end < 0 ? undefined : end)
      .filter((part) => (part.role === 'text' || part.role === 'alert') && !layout.ownerOf(part))
      .filter(({ bounds }) => bounds[1] > field.bounds[1] && gapBetween(field.bounds, bounds) < heightOf(bounds));
    return { field, label: labels[at], remarks };
  });
});

/** Of two lines that share a text, the first has it. */
const linesByPart = once(
  (layout: Layout) =>
    new Map(
      formLinesOn(layout)
        .toReversed()
        .flatMap((line) => partsOfLine(line).map((part) => [part, line] as const)),
    ),
);

/** The line that an element is a part of. */
export function formLineOf(layout: Layout, part: Element): FormLine | undefined {
  return linesByPart(layout).get(part);
}

export function partsOfLine({ label, field, remarks }: FormLine): Element[] {
  return [...(label ? [label] : []), field, ...remarks];
}
