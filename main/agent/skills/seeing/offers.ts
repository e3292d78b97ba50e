// Products on a screen, and the controls that add them.
import type { Element, Screen } from '../../../domain/screen.ts';
import { labelOf, layoutOf } from '../../../grounding/layout.ts';
import { rowOf } from '../../../grounding/members.ts';
import { GRADE, gradeLabel, wantedOf } from '../../../grounding/names.ts';
import { plainText, sameWords, wordingOf } from '../../../grounding/words.ts';
import { gapBetween, heightOf } from '../../../grounding/space.ts';
import { DETAILS } from '../vocabulary/controls.ts';
import { answersOn } from './choices.ts';
import { captionOf, controlsOf, findControls, isInside, isLabelled, mentions, says } from './controls.ts';
import { showing, textsOf, titlesOf } from './page.ts';
import { placeNamed, sightingOf, titleNaming } from './places.ts';

/** The texts that name the item. "Mouse" is not "Mouse Pad"; only a plain noun, "backpack", may be "Canvas Backpack". */
export function namesOf(screen: Screen, item: string): Element[] {
  const texts = textsOf(screen).filter(
    (text) => !isInside(screen, text, 'alert') && !isInside(screen, text, 'navigation'),
  );
  const wanted = wantedOf(item, true);
  const same = texts.filter((text) => gradeLabel(wanted, labelOf(text), 'prose') >= GRADE.sameWords - 2);
  if (same.length > 0) return same;
  const leading = texts.filter((text) => sameWords(wordingOf(withoutDetails(labelOf(text))).words, wanted.words));
  if (leading.length > 0) return leading;
  // "2 Desk Lamps" are each a "Desk Lamp".
  const singular = texts.filter(
    (text) =>
      item.endsWith('s') &&
      plainText(labelOf(text)).replace(/y$/, 'i') === plainText(item).replace(/(?<=[ixhs])es$|s$/, ''),
  );
  if (singular.length === 0 && item.startsWith('the ')) return namesOf(screen, item.slice('the '.length));
  if (singular.length > 0 || item !== item.toLowerCase()) return singular;
  const { keys } = wanted;
  return texts.filter((text) => {
    const name = wordingOf(withoutDetails(labelOf(text))).keys;
    return !/[.!]$/.test(labelOf(text)) && name[0] !== 'add' && sameWords(name.slice(-keys.length), keys);
  });
}

/** A phone joins a row's texts into one label, a link may hold the price too, and a title may end in a remark or a picture. */
export function withoutDetails(label: string): string {
  return (
    label.split(/\n|, | [-–—·•|] |\s*\p{Sc}\s?\d| (?:\(.*\)|\[.*\])$|(?<=\w) \p{Extended_Pictographic}/u)[0] ?? label
  );
}

export function addControls(screen: Screen, collection: string): Element[] {
  const isCart = says(collection, ['cart', 'order']);
  const labels = isCart
    ? ['add to cart', 'add to order', 'add item', 'add']
    : [`add to ${collection}`, `save to ${collection}`, collection, 'favorite', 'heart', 'star', 'bookmark'];
  const isWordy = (control: Element): boolean => {
    const { keys } = wordingOf(captionOf(screen, control));
    return (
      ['add', 'put'].includes(keys[0] ?? '') &&
      keys.findLast((key) => /\p{L}/u.test(key)) === wordingOf(collection).keys.at(-1)
    );
  };
  const all = controlsOf(screen).filter(
    (control) => !isInside(screen, control, 'navigation') && (isCart || control.role !== 'link'),
  );
  const spelledOut = all.filter((control) => isWordy(control) || isLabelled(screen, control, labels.slice(0, 2)));
  if (spelledOut.length > 0) return spelledOut;
  const short = all.filter((control) => isLabelled(screen, control, labels));
  // "Buy" adds to the cart in a shop that has no other button for it. "Buy now" may skip the cart.
  const isBuy = (control: Element): boolean => /^(buy|order)$/i.test(captionOf(screen, control));
  const isCartIcon = (control: Element): boolean =>
    !captionOf(screen, control) &&
    /cart.?(plus|add)|add.*cart/i.test(
      layoutOf(screen)
        .subtreeOf(control, 4)
        .flatMap(({ id, clues }) => [id, clues])
        .join(' '),
    );
  return short.length > 0 || !isCart ? short : all.filter((control) => isBuy(control) || isCartIcon(control));
}

/** Whether the screen is the cart, or another collection. A product's page may be at the address that its form posted to. */
export function showsCollection(screen: Screen, collection: string): boolean {
  const place = placeNamed([collection]);
  return (
    titleNaming(screen, place) !== undefined ||
    (sightingOf(screen, place) !== undefined && findControls(screen, [`add to ${collection}`]).length === 0)
  );
}

/** The part of the screen that is about this one product: its row, else the largest box with no other product's button. */
function boxOf(screen: Screen, name: Element, controls: Element[]): Element | undefined {
  const layout = layoutOf(screen);
  const holds = (box: Element): number => controls.filter((control) => layout.contains(box, control)).length;
  const card = layout.ownerOf(name);
  if (card && holds(card) === 1 && !controls.includes(card)) return card;
  const row = rowOf(layout, name);
  // A row's words may be a row of their own, beside its button.
  const outer = row && holds(row) === 0 ? layout.parentOf(row) : undefined;
  if (row) return outer?.role === 'row' && holds(outer) === 1 ? outer : row;
  const box = layout.closest(name, (above) => holds(above) > 0);
  return box && holds(box) === 1 && controls.length > 1 ? box : undefined;
}

/** The control that adds the product of this name, and no other product. */
export function addControlFor(screen: Screen, name: Element, controls: Element[]): Element | undefined {
  const layout = layoutOf(screen);
  const box = boxOf(screen, name, controls);
  const inBox = controls.filter((control) => box && layout.contains(box, control));
  if (inBox.length === 1) return inBox[0];
  // A product's own page has its name as the title, and may list other products further down.
  const isOwnPage = titlesOf(screen).includes(name) || (!box && !layout.ownerOf(name) && controls.length === 1);
  const first = controls.find((control) => control.index > name.index) ?? controls[0];
  const row = first && rowOf(layout, first);
  const isOfAnother = row !== undefined && !layout.contains(row, name) && (row.role === 'row' || controls.length > 1);
  return isOwnPage && box?.role !== 'row' && !isOfAnother ? first : undefined;
}

/** The name of the product whose page this is: the last title before the one button that belongs to no list. */
export function productOn(screen: Screen, collection: string): Element | undefined {
  const controls = addControls(screen, collection);
  const [first] = controls;
  const isAlone = first && (controls.length === 1 || !rowOf(layoutOf(screen), first));
  const titles = titlesOf(screen).filter(({ index }) => isAlone && index < first.index);
  const isName = (title: Element): boolean =>
    !/\p{Sc}\s?\d/u.test(labelOf(title)) &&
    !says(labelOf(title), [...DETAILS, 'description', 'size', 'color', 'options']);
  const names = titles.filter(isName);
  const titled = names.findLast(({ role }) => role === 'heading') ?? names[0];
  if (titled || controls.length !== 1) return titled;
  // Under a picture, and with no headings, the name is the text in the largest type.
  const [largest, next] = textsOf(screen)
    .filter((text) => /^\p{Lu}.{2,40}$/u.test(text.name) && !layoutOf(screen).ownerOf(text))
    .toSorted((a, b) => heightOf(b.bounds) - heightOf(a.bounds));
  const isLarger = largest && next && heightOf(largest.bounds) > heightOf(next.bounds) * 1.2 && isName(largest);
  return isLarger ? largest : undefined;
}

/** The control that opens the product's own page. */
export function openerFor(screen: Screen, name: Element): Element | undefined {
  const layout = layoutOf(screen);
  if (layout.ownerOf(name)) return name;
  const row = rowOf(layout, name);
  const inside = controlsOf(screen).filter((control) => layout.contains(row ?? name, control));
  const opener = inside.find(({ role }) => role === 'link') ?? findControls(screen, DETAILS, inside)[0];
  // iOS does not tell what takes taps.
  return opener ?? (row && screen.platform === 'ios' ? name : undefined);
}

/** Whether the text is about the item. "Wireless Mouse Pad added" is not about a "Wireless Mouse". */
export function isAbout(text: string, item: string): boolean {
  const at = text.toLowerCase().indexOf(item.toLowerCase());
  if (at < 0)
    return plainText(text).includes(plainText(item)) || plainText(text).includes(plainText(item).replace(/e?s$/, ''));
  const [before, after] = [text.slice(0, at), text.slice(at + item.length)];
  const isPlainNoun = item === item.toLowerCase();
  const beginsEarlier =
    /\p{L}$/u.test(before) ||
    (!isPlainNoun && /(?<!\p{L})(?!(?:Add|Remov|Delet|Sav|The |Your |Item |Product ))\p{Lu}\p{L}+ $/u.test(before));
  return (
    !beginsEarlier &&
    !/^(?!s\b)\p{L}|^ (?!(?:Add|Qty|Quantity|Remov|Delet|Size|Colou?r|Is |Has |Was |To |In ))\p{Lu}\p{L}/u.test(after)
  );
}

/** The texts that list the item, as the lines of a cart do. They may add a size or a colour that was `offered` with it. */
export function linesFor(screen: Screen, item: string, offered = screen): Element[] {
  const choices = new Set(answersOn(offered).flatMap(({ label }) => wordingOf(label).words));
  const withoutChoices = (text: Element): string =>
    labelOf(text).replace(/\p{L}+/gu, (word) =>
      choices.has(word.toLowerCase()) && !mentions(item, [word]) ? '' : word,
    );
  const layout = layoutOf(screen);
  const mentioning = [...showing(screen, item), ...namesOf(screen, item)];
  const lines = [...new Set(mentioning)].filter((text) => !text.covered && isAbout(withoutChoices(text), item));
  return lines.filter((text) => !lines.some((inner) => inner !== text && layout.contains(text, inner)));
}

/** The control that opens the collection, which often shows how much is in it. */
export function entranceTo(screen: Screen, collection: string): Element | undefined {
  const adding = addControls(screen, collection);
  const others = controlsOf(screen).filter((control) => !adding.includes(control));
  return findControls(screen, [collection, `view ${collection}`], others)[0];
}

/** The number on that control, or on a badge beside it. */
export function countIn(shown: Screen, collection: string): number {
  // It can be read behind a dialog.
  const screen = { ...shown, elements: shown.elements.map((element) => ({ ...element, covered: false })) };
  const entrance =
    entranceTo(screen, collection) ??
    textsOf(screen).find((text) => isLabelled(screen, text, [collection, `${collection}*`]));
  if (!entrance) return 0;
  const isBadge = (text: Element): boolean =>
    /^\d+\+?$/.test(labelOf(text)) && gapBetween(text.bounds, entrance.bounds) < heightOf(text.bounds);
  const parts = [...layoutOf(screen).subtreeOf(entrance), ...textsOf(screen).filter(isBadge)];
  return Number(
    /\d+(\.\d+)?/.exec(
      parts
        .flatMap(({ name, text }) => [name, text])
        .join(' ')
        .replaceAll(',', ''),
    )?.[0] ?? 0,
  );
}
