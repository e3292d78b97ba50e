// "There is no booking for Dev": a kind of thing is denied of someone, who may be listed in other words.
import type { Check } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import type { Layout } from '../layout.ts';
import { includesAll, wordingOf } from '../words.ts';
import { namesKind } from './absence.ts';
import { contentOf } from './areas.ts';
import { listedRowOf, textOn } from './passages.ts';
import { DENIALS } from './statements/lexicon.ts';
import { isNone } from './things/claims.ts';
import { singularOf } from './things/nouns.ts';
import { quoted, undecidable, type Verdict, wordsOfTarget } from './verdict.ts';

interface Owned {
  noun: string;
  owner: string;
}

function deniedIn(check: Filled<Check>): Owned | undefined {
  if ((check.kind !== 'present' && check.kind !== 'traits') || check.target.kind !== 'phrase') return undefined;
  const { readings, words } = check.target;
  if (readings.some(({ relations }) => relations?.some(({ kind }) => kind === 'inside'))) return undefined;
  if (check.kind === 'present') {
    if (!check.negated) return undefined;
    const { name, roles, relations: [relation, other] = [] } = readings[0] ?? {};
    const isBeside = name && !roles && relation?.kind === 'near' && !other;
    return isBeside
      ? { noun: name, owner: wordsOfTarget(relation.anchor) }
      : check.otherwise && deniedIn(check.otherwise);
  }
  const [trait, other] = [...check.traits, ...(check.listing?.traits ?? [])];
  if (!trait || other) return undefined;
  if (trait.kind === 'part' && trait.negated && !check.quantity)
    return { noun: wordsOfTarget(trait.target).replace(/^an? /, ''), owner: words };
  const isOwner = trait.kind === 'value' && !trait.negated && (trait.name ?? 'for') === 'for';
  return isOwner && check.listing && check.traits.length === 0 && isNone(check.quantity)
    ? { noun: check.listing.noun, owner: trait.expected }
    : undefined;
}

function isOfKind(layout: Layout, row: Element, noun: string): boolean {
  const heading = layout.elements
    .slice(0, row.index)
    .findLast((part) => part.role === 'heading' && !listedRowOf(layout, part));
  if (heading && namesKind(heading, singularOf(noun))) return true;
  // "Add note" and "0 notes" are not notes.
  const texts = layout
    .subtreeOf(row)
    .filter((part) => (layout.ownerOf(part) ?? row).index <= row.index)
    .map((part) => wordingOf(textOn(part)));
  return (
    texts.some(({ stems }) => includesAll(stems, wordingOf(noun).stems)) &&
    !texts.some(({ words }) => words.some((word) => DENIALS.has(word) || word === '0'))
  );
}

/** Undefined unless a row names the owner, and is a thing of that kind. */
export function doubtOfOwned(check: Filled<Check>, layout: Layout): Verdict | undefined {
  const denied = deniedIn(check);
  if (!denied) return undefined;
  const { noun, owner } = denied;
  const names = owner.split(/,? (?:and|or) |, /).map((name) => wordingOf(name.replace(/^(Mrs?|Ms|Dr)\.? /, '')).stems);
  const row = contentOf(layout)
    .filter((text) => names.some((stems) => includesAll(wordingOf(textOn(text)).stems, stems)))
    .flatMap((text) => listedRowOf(layout, text) ?? [])
    .find((each) => isOfKind(layout, each, noun));
  return (
    row && undecidable(`A row mentions ${quoted(owner)}, and may be the ${singularOf(noun)} that is denied`, [row])
  );
}
