import type { Element } from '../domain/screen.ts';
import { flatRowOf } from './flat-rows.ts';
import { hasControlRole, isInput, isToggle, isWording, type Layout } from './layout.ts';
import { gapBetween, heightOf, inSameColumn, liesToward, onSameLine, widthOf } from './space.ts';

/** How far from an input, in document order, its caption may be. */
export const CAPTION_REACH = 12;

/**
 * The texts that name an input although the app has not tied them to it, the likeliest first: those drawn inside it,
 * then those of the wrapper that it has to itself, then its neighbour. `isStrict` leaves out a wrapper that is labelled
 * with all the texts of its form; stored locators may be named after one.
 */
export function captionsOf(layout: Layout, input: Element, isStrict = false): Element[] {
  const isCaption = (element: Element): boolean => {
    if (!isWording(element) || element.covered !== input.covered) return false;
    if (isStrict && layout.contains(element, input) && layout.labelsIn(element) > 2) return false;
    // Neither a picture nor a remark such as "(optional)" says what a field is for.
    if (!isToggle(input) && (element.role === 'image' || /^\(.*\)$/.test(element.name))) return false;
    const owner = layout.ownerOf(element);
    if (!owner || layout.contains(owner, input)) return true;
    if (isStrict && owner.role === 'link' && liesToward(element.bounds, 'left', input.bounds)) return true;
    // The title of a row may be a button that fills it.
    const row = layout.parentOf(owner);
    const fillsRow =
      row?.role === 'row' && widthOf(owner.bounds) > widthOf(row.bounds) / 2 && layout.contains(row, input);
    if (isStrict && isToggle(input) && owner.role === 'button' && fillsRow && onSameLine(owner.bounds, input.bounds))
      return true;
    // A row's link or clickable title names the row's switch, but the button beside a field does not name the field.
    return (
      isToggle(input) && !isInput(owner) && (owner.role === 'link' || !hasControlRole(owner) || /\d/.test(owner.name))
    );
  };
  const inside = layout.subtreeOf(input, CAPTION_REACH).slice(1).filter(isCaption);
  if (inside.length > 0 && isToggle(input)) return inside;

  const flat = isStrict && isToggle(input) ? flatRowOf(layout, input) : undefined;
  if (flat?.parts.filter(isInput).length === 1) return flat.parts.filter(isCaption);

  const own = layout.inputsIn(input);
  let scope = input;
  let texts: Element[] = [];
  for (let above = layout.parentOf(input); above && texts.length === 0; above = layout.parentOf(above)) {
    scope = above;
    const from = Math.max(above.index, input.index - CAPTION_REACH);
    texts = layout.elements
      .slice(from, Math.min(layout.endOf(above), layout.endOf(input) + CAPTION_REACH))
      .filter((element) => !layout.contains(input, element) && isCaption(element) && costOf(element, input) < Infinity);
    if (above.role === 'row') break;
  }
  if (input.parent < 0) {
    const around = layout.elements.slice(Math.max(0, input.index - CAPTION_REACH), input.index + CAPTION_REACH);
    texts = around.filter((element) => isCaption(element) && costOf(element, input) < Infinity);
  }
  texts.sort((a, b) => costOf(a, input) - costOf(b, input));

  if (scope !== input && layout.inputsIn(scope) === own && isToggle(input)) {
    const line = texts.filter(
      (text) => onSameLine(text.bounds, input.bounds) || heightOf(scope.bounds) < 5 * heightOf(input.bounds),
    );
    if (line.length > 0) return line.sort((a, b) => a.index - b.index);
  }
  const rivals = layout.elements
    .slice(Math.max(0, input.index - CAPTION_REACH), input.index + CAPTION_REACH)
    .filter((other) => isInput(other) && !layout.contains(other, input) && !layout.contains(input, other));
  const nearest = texts.find((text) => rivals.every((rival) => costOf(text, rival) >= costOf(text, input)));
  if (isStrict && nearest && isToggle(input)) {
    // The nearest text may be the description under a setting's title.
    const title = layout.elements[nearest.index - 1];
    if (
      title &&
      texts.includes(title) &&
      title.bounds[0] === nearest.bounds[0] &&
      onSameLine(title.bounds, input.bounds)
    )
      return [title, nearest];
  }
  // A unit may follow a field: "After [3] days".
  const unit = texts.find(
    (text) => text !== nearest && !isToggle(input) && liesToward(text.bounds, 'right', input.bounds),
  );
  return [
    ...inside,
    nearest,
    rivals.some((rival) => unit && liesToward(rival.bounds, 'right', unit.bounds)) ? undefined : unit,
  ].filter((text) => text !== undefined);
}

/** How unlikely the text is to be the input's caption, from where it lies. */
function costOf(text: Element, input: Element): number {
  const [words, box] = [text.bounds, input.bounds];
  const gap = gapBetween(words, box) / Math.max(1, Math.min(heightOf(words), heightOf(box)));
  const captionFollows = input.role === 'checkbox' || input.role === 'radio';
  if (onSameLine(words, box)) {
    const isUsualSide = liesToward(words, 'right', box) === captionFollows;
    return Math.min(gap, 10) / 20 + (isUsualSide ? 0 : isToggle(input) ? 0.6 : 3);
  }
  if (isToggle(input))
    return gap < 1 || (gap < 30 && Math.max(words[1] - box[3], box[1] - words[3]) < heightOf(words)) ? 2 : Infinity;
  if (!inSameColumn(words, box)) return Infinity;
  if (words[1] < box[1]) return gap < 3 ? 0.6 + gap / 2 : Infinity;
  return gap < 1 ? 4 + gap : Infinity;
}
