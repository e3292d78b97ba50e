import type { Role } from '../domain/screen.ts';
import type { PhraseTarget, Reading, Region, Relation } from '../domain/target.ts';
import { word } from './grammar/words.ts';
import {
  BARS,
  COUNTED_FROM,
  IDLE_ENDINGS,
  LINE_ENDS,
  PHRASAL_VERBS,
  PLACE_PREPOSITIONS,
  REGION_FILLERS,
  REGIONS,
  RELATION_LEADS,
  RELATIONS,
} from './target-lexicon.ts';
import { kindOf, named, readNoun } from './target-nouns.ts';
import { beginnings, endings, isLowerCase, spell, type Tokens, withoutDeterminer } from './target-tokens.ts';
import { type Token, textOf } from './token.ts';

/** Longer phrases, and relations nested deeper, are read only as labels. */
const MAX_GRAMMAR_TOKENS = 32;
const MAX_DEPTH = 2;

const BAR_WORD = /\b(\w*bar|nav|navigation|dock|tabs)$/;
const BARE_CONTROL = /^(button|checkbox|switch|toggle|link|option)$/;
const AREAS = new Set<Role | undefined>(['group', 'dialog', 'navigation', 'form']);

/**
 * Every way to read a noun phrase. "Sign in to continue" may be a label, or "Sign" inside "to continue": the grammar
 * offers both and the screen decides. Each reading accounts for all the words.
 */
export function parseTarget(tokens: readonly Token[]): PhraseTarget | undefined {
  if (tokens.length === 0 || tokens.some((token) => token.kind === 'hook')) return undefined;
  return phrase(tokens, 0);
}

function phrase(tokens: Tokens, depth: number): PhraseTarget {
  const readings =
    tokens.length > MAX_GRAMMAR_TOKENS
      ? [named(tokens)]
      : wordingsOf(tokens).flatMap((each) => readPlaced(each, depth));
  const distinct = new Map(readings.map((reading) => [JSON.stringify(reading), reading]));
  return { kind: 'phrase', words: textOf(tokens), readings: [...distinct.values()] };
}

/** The phrase in the grammar's own words: "the second instance of Edit", "the icon next to Print on the left". */
function wordingsOf(tokens: Tokens): Tokens[] {
  const words = tokens.map((token) => spell([token]));
  const at = words.findIndex((each, index) => /^(occurrence|instance)$/.test(each) && words[index + 1] === 'of');
  if (at > 0 && isLowerCase(tokens.slice(at, at + 1)))
    return [[...tokens.slice(0, at), ...withoutDeterminer(tokens.slice(at + 2))]];
  const side = / (?:on|to) (?:the|its) (left|right)$/.exec(words.join(' '))?.[1];
  const next = words.findIndex((each, index) => each === 'next' && words[index + 1] === 'to');
  return side && next > 0
    ? [[...tokens.slice(0, next), word(side), word('of'), ...tokens.slice(next + 2, -3)], tokens]
    : [tokens];
}

/** A phrase that may end by saying where on the screen to look. */
function readPlaced(tokens: Tokens, depth: number): Reading[] {
  const readings = readCounted(tokens, depth);
  const [anywhere] = endings(tokens, IDLE_ENDINGS);
  const placed = anywhere?.rest.length ? anywhere.rest : tokens;
  if (placed !== tokens) readings.push(...readCounted(placed, depth));
  // Alone, "the menu" is the button that opens one.
  if (depth > 0 && spell(withoutDeterminer(placed)) === 'menu') readings.push({ roles: ['navigation'] });

  // "Second from the right" counts; it does not place.
  const isCounted = endings(placed, COUNTED_FROM).length > 0 && readings.some(({ ordinal }) => ordinal);
  const inRegion = isCounted ? [] : readInRegion(placed, (head) => readCounted(head, depth));
  // A screen that does not mark its tab bar has other menus that could be taken for one.
  const isTab = ({ name, roles }: Reading): boolean => !name && roles?.[0] === 'tab';
  return [...inRegion.filter(isTab), ...readings, ...inRegion];
}

/** "Save at the top right", and "the gear at the bottom of the sidebar". */
function readInRegion(tokens: Tokens, read: (head: Tokens) => Reading[]): Reading[] {
  for (let at = 1; at < tokens.length; at++) {
    const preposition = spell(tokens.slice(at, at + 1));
    const isOfBar = preposition === 'of' && /^of the \S+ (\S+ )?bar$/.test(spell(tokens.slice(at)));
    if (!isOfBar && !PLACE_PREPOSITIONS.has(preposition)) continue;
    const [head, place] = [withoutLead(tokens.slice(0, at)), tokens.slice(at + 1)];
    const regions = readRegions(place);
    if (regions) {
      const readings = read(head).flatMap((reading) =>
        BAR_WORD.test(spell(place)) ? inBar(reading, regions) : reading,
      );
      return readings.map((reading) => ({ ...reading, regions: [...(reading.regions ?? []), ...regions] }));
    }
    const edge = readEdge(place);
    const within = edge ? read([...head, word('in'), ...edge.area]).filter(({ relations }) => relations) : [];
    if (edge && within.length > 0) return within.map((reading) => ({ ...reading, regions: edge.regions }));
  }
  return [];
}

/** What a bar has are tabs or icons, whatever a step calls them. */
function inBar(reading: Reading, regions: Region[]): Reading[] {
  const { name, roles: [role] = [], noun, ...rest } = reading;
  if (name || (role !== 'row' && role !== 'image' && role !== 'button' && role !== 'option')) return [reading];
  const own: Reading = role === 'row' || noun ? { ...rest, roles: ['button'] } : reading;
  return regions.includes('bottom') ? [{ ...rest, roles: ['tab'] }, own] : [own];
}

function readCounted(tokens: Tokens, depth: number): Reading[] {
  const [from] = endings(tokens, COUNTED_FROM);
  const sign = from && COUNTED_FROM.get(from.phrase);
  const counted = sign ? readRelated(from.rest, depth) : [];
  return [
    ...readRelated(tokens, depth),
    ...counted.flatMap((reading) => (sign && reading.ordinal ? { ...reading, ordinal: reading.ordinal * sign } : [])),
  ];
}

function readRegions(tokens: Tokens): Region[] | undefined {
  const bar = BARS.get(spell(withoutDeterminer(tokens)));
  if (bar) return [bar];
  const words = spell(tokens).split(/[ -]+/);
  const regions = words.flatMap((word) => REGIONS.get(word) ?? []);
  const isRegion = regions.length > 0 && words.every((word) => REGIONS.has(word) || REGION_FILLERS.has(word));
  return isRegion ? regions : undefined;
}

/** "The bottom of the sidebar", "the end of the Milk row". */
function readEdge(tokens: Tokens): { regions: Region[]; area: Tokens } | undefined {
  const at = tokens.findIndex((token) => spell([token]) === 'of');
  const end = / (row|field|box|bar)$/.test(spell(tokens)) && LINE_ENDS.get(spell(tokens.slice(0, at)));
  if (end) return { regions: [end], area: tokens.slice(at + 1) };
  const regions = at > 0 ? readRegions(tokens.slice(0, at)) : undefined;
  const isVertical = regions?.includes('top') || regions?.includes('bottom');
  return regions && isVertical && at + 1 < tokens.length ? { regions, area: tokens.slice(at + 1) } : undefined;
}

/** A noun, alone or placed by another phrase: "Delete in the Milk row", "Milk's checkbox". */
function readRelated(tokens: Tokens, depth: number): Reading[] {
  const readings = readNoun(tokens);
  if (depth >= MAX_DEPTH) return readings;
  const relate = (head: Tokens, kind: Relation['kind'], anchor: Tokens): void => {
    if (head.length === 0 || withoutDeterminer(anchor).length === 0) return;
    // "This and following events" and "Stream ON button" are labels.
    if (/ (and|or)$/.test(spell(head)) || BARE_CONTROL.test(spell(anchor))) return;
    // "In the header" is at the top of the screen, not under a heading.
    if (kind === 'inside' && spell(anchor) === 'the header') return;
    const target = phrase(anchor, depth + 1);
    // A box that has things in it may be a panel, as well as a field.
    if (kind === 'inside' && anchor.length > 2 && spell(anchor.slice(-1)) === 'box')
      target.readings.push(...readNoun(anchor.with(-1, word('panel'))).filter(({ roles }) => roles));
    // "The next row after Milk" says it twice.
    const isRepeated = spell(head.slice(0, 2)) === 'the next' && head.length === 3 && /^(after|below)$/.test(kind);
    const others = isRepeated
      ? readNoun(head.toSpliced(1, 1)).filter(({ name }) => !name)
      : readInRegion(head, readNoun);
    // What is on a panel is in it.
    const isArea = kind === 'row' && target.readings.some(({ roles = [] }) => AREAS.has(roles[0]));
    // "The fractal below Julia" is one of a list, if the screen has a list of such things.
    const [noun, ...more] = withoutDeterminer(head);
    const isNeighbour =
      head.length === 2 && more.length === 0 && /^(above|below|leftOf|rightOf|before|after)$/.test(kind);
    const listed: Reading[] =
      noun && isNeighbour && isLowerCase([noun]) && !kindOf(spell([noun]))
        ? [{ roles: ['row'], noun: spell([noun]) }]
        : [];
    for (const reading of [...readNoun(head), ...others, ...listed]) {
      // "The first item of the list" is counted inside it.
      const isCounted =
        kind === 'row' && reading.ordinal !== undefined && !reading.name && reading.roles?.[0] === 'row';
      readings.push({
        ...reading,
        relations: [...(reading.relations ?? []), { kind: isCounted || isArea ? 'inside' : kind, anchor: target }],
      });
    }
  };

  for (let at = 1; at < tokens.length; at++) {
    const [preposition] = beginnings(tokens.slice(at), RELATIONS);
    const kind = preposition && RELATIONS.get(preposition.phrase);
    if (!preposition || !kind) continue;
    const isParticle = PHRASAL_VERBS.has(spell(tokens.slice(at - 1, at + 1)));
    if (!isParticle) relate(withoutLead(tokens.slice(0, at)), kind, preposition.rest);
    at = tokens.length - preposition.rest.length - 1;
  }
  readings.push(...readBetween(tokens));
  // In "Like on Ann's post" the owner is Ann, which is for the anchor's own reading to find.
  const owned = splitOwner(tokens);
  if (owned && !owned.owner.some((_, at) => at > 0 && RELATIONS.has(spell(owned.owner.slice(at, at + 1)))))
    relate([word('the'), ...owned.thing], 'row', owned.owner);
  // "Ann's order" is the one that names her.
  const listed = owned && isLowerCase(owned.thing) ? kindOf(spell(owned.thing)) : undefined;
  if (owned && listed?.noun) readings.push({ ...named(withoutDeterminer(owned.owner)), ...listed });
  // With its capital, "Message for Ann" is a button in her row before it is a message.
  const isListedThing = ({ noun, relations }: Reading): number => Number(noun !== undefined && !relations);
  return isLowerCase(tokens.slice(0, 1)) ? readings : readings.toSorted((a, b) => isListedThing(a) - isListedThing(b));
}

/** "The icon between Search and Refresh". */
function readBetween(tokens: Tokens): Reading[] {
  const words = tokens.map((token) => spell([token]));
  const between = words.indexOf('between');
  const and = words.indexOf('and', between);
  if (between < 1 || and < between + 2 || and === tokens.length - 1) return [];
  const relations: Relation[] = [
    { kind: 'after', anchor: phrase(tokens.slice(between + 1, and), MAX_DEPTH) },
    { kind: 'before', anchor: phrase(tokens.slice(and + 1), MAX_DEPTH) },
  ];
  return readNoun(withoutLead(tokens.slice(0, between))).map((reading) => ({ ...reading, relations }));
}

function withoutLead(head: Tokens): Tokens {
  let end = head.length;
  while (end > 1 && RELATION_LEADS.has(spell(head.slice(end - 1, end)))) end--;
  return head.slice(0, end);
}

/** "Milk's checkbox", `the "Milk" delete button` and "the Milk trash icon". */
function splitOwner(tokens: Tokens): { owner: Tokens; thing: Tokens } | undefined {
  for (const [at, token] of tokens.entries()) {
    const after = tokens.slice(at + 1);
    if (token.kind === 'word' && token.norm.endsWith("'s") && token.norm.length > 2 && after.length > 0) {
      const bare = { ...token, raw: token.raw.slice(0, -2), norm: token.norm.slice(0, -2) };
      return { owner: [...tokens.slice(0, at), bare], thing: after };
    }
    if (token.kind !== 'quote' && token.kind !== 'slot') continue;
    const [suffix] = beginnings(after, new Set(["'s", '’s']));
    const thing = suffix?.rest ?? after;
    const isPlain = thing.length > 0 && thing.every((word) => word.kind === 'word');
    // In `the "Edit" button number 2`, the quote is the button's own label.
    const isOwnNoun = !suffix && /^(button|link) (number|#)/.test(spell(thing));
    if (isPlain && !isOwnNoun && (suffix || thing.length > 1)) return { owner: tokens.slice(0, at + 1), thing };
  }
  const [owner, thing] = [withoutDeterminer(tokens).slice(0, -2), tokens.slice(-2)];
  const isPicture = isLowerCase(thing) && spell(thing.slice(1)) === 'icon';
  return isPicture && !isLowerCase(owner.slice(0, 1)) ? { owner, thing } : undefined;
}
