// React Native draws an icon as a character of an icon font, and a phone's tree does not say of which.
import type { Element } from '../../domain/screen.ts';
import { BY_SHAPE } from '../../grounding/icons.ts';
import FONTS from './icon-fonts.json' with { type: 'json' };

type Clues = Map<number, string>;

const GLYPH = /\p{Co}/gu;
/** One glyph, and perhaps the number of a badge. */
const BARE_ICON = /^(\p{Co})(?:,? ?\d{1,3}\+?)?$/u;
/** Only one of the fonts has characters this high. */
const FIRST_UNSHARED = 0xf0000;

function cluesIn({ icons }: (typeof FONTS)[number], codes: number[]): Clues {
  const clues: Clues = new Map();
  for (const [clue, listed] of Object.entries(icons))
    for (const code of codes) if (listed.split(' ').includes(code.toString(16))) clues.set(code, clue);
  return clues;
}

/** The font is the one in which clearly the most of a screen's glyphs are everyday icons, as few of any font's are. */
function cluesFor(codes: number[]): Clues | undefined {
  const [best, next] = FONTS.filter(({ first, last }) => codes.every((code) => code >= first && code <= last))
    .map((font) => cluesIn(font, codes))
    .toSorted((a, b) => b.size - a.size);
  const others = FONTS.map((font) => cluesIn(font, codes));
  const isUnshared = codes.every((code) => code >= FIRST_UNSHARED);
  const isClear = best && best.size >= Math.max(2, codes.length / 4) && best.size > (next?.size ?? 0) + 1;
  // An app may mix fonts, so a character that is another everyday icon in any of them is left alone.
  const isOwn = ([code, clue]: [number, string]): boolean =>
    others.every((other) => (other.get(code) ?? clue) === clue);
  return isClear || isUnshared ? new Map([...(best ?? [])].filter(isOwn)) : undefined;
}

/** Says what each icon that has no words looks like. The chevron of a row is no control of its own, and is left out. */
export function addGlyphClues(elements: Element[]): void {
  const glyphs = new Set(elements.flatMap(({ name }) => name.match(GLYPH) ?? []));
  const clues = glyphs.size > 0 ? cluesFor([...glyphs].map((glyph) => glyph.codePointAt(0) ?? 0)) : undefined;
  for (const element of clues ? elements : []) {
    const clue = clues?.get(BARE_ICON.exec(element.name)?.[1]?.codePointAt(0) ?? 0);
    const parent = elements[element.parent];
    const isOnlyContent = parent?.clickable && !parent.name && elements[element.index + 1]?.parent !== parent.index;
    const control = element.clickable
      ? element
      : isOnlyContent && element.index === parent.index + 1
        ? parent
        : undefined;
    if (clue && control) control.clues = `${clue}-${BY_SHAPE} ${control.clues ?? ''}`.trim();
  }
}
