import type { Role } from '../domain/screen.ts';
import type { PhraseTarget, Reading } from '../domain/target.ts';
import { literal } from '../domain/text.ts';
import { DEED_VERBS } from './grammar/words.ts';
import {
  ATTRIBUTES,
  BARS,
  CONTENT_NOUNS,
  LEADS_TO_OBJECT,
  LOOKS,
  NAMING_WORDS,
  NEEDS_NAME,
  NUMBER_NOUNS,
  NUMBERED_NOUNS,
  ORDINALS,
  PART_NOUNS,
  PURPOSE_WORDS,
  QUANTIFIERS,
  RANKS,
  REGIONS,
  ROLE_NOUNS,
  STATES,
} from './target-lexicon.ts';
import { beginnings, endings, isData, isLowerCase, spell, type Tokens, withoutDeterminer } from './target-tokens.ts';
import { textOf } from './token.ts';

type Kind = Pick<Reading, 'roles' | 'noun'>;

const PURPOSEFUL_ROLES = new Set<Role>(['button', 'link', 'option', 'switch', 'checkbox']);

const LABELLING_WORDS = new Set(['marked', 'labelled', 'labeled', 'called', 'named', 'titled', 'that says', 'that is']);
const ALSO_BUTTONS = new Set(
  'book order message comment review request report reply call post email chat invoice offer quote record'.split(' '),
);
const MEASURE_ENDINGS = new Set(['long', 'away', 'old']);

const NOUNS = { has: (phrase: string): boolean => kindOf(phrase) !== undefined };

/** "The hotel rated 4.5", "the task due on May 2". */
const NAMING_WORDS_AND_PARTICIPLES = {
  has: (phrase: string): boolean =>
    NAMING_WORDS.has(phrase) ||
    /^((rated|numbered|due|scheduled|booked|issued|received|located)( (at|on|for|to|in))?|([a-z]+ed|paid|sold|bought|sung|taught) by)$/.test(
      phrase,
    ),
};

export function kindOf(phrase: string): Kind | undefined {
  for (const noun of [phrase, phrase.replace(/s$/, ''), phrase.replace(/es$/, ''), phrase.replace(/ies$/, 'y')]) {
    const roles = ROLE_NOUNS.get(noun);
    if (roles) return { roles };
    if (CONTENT_NOUNS.has(noun)) return { roles: ['row'], noun };
  }
  return undefined;
}

export function named(tokens: Tokens): Reading {
  return tokens.some(isData) ? verbatim(tokens) : { name: textOf(tokens) };
}

function verbatim(tokens: Tokens): Reading {
  return { name: textOf(tokens), exact: true };
}

/** A noun phrase with no relation: a determiner, an ordinal or a side, a name and a noun, each of them optional. */
export function readNoun(tokens: Tokens): Reading[] {
  const core = withoutDeterminer(tokens);
  if (core.length === 0) return tokens.length > 0 ? [verbatim(tokens)] : [];
  const determined = core !== tokens;
  const readings = determined && !tokens.some(isData) ? [verbatim(tokens)] : [];
  readings.push(...readCore(core, determined));

  const [quantifier] = !determined && isLowerCase(core.slice(0, 1)) ? beginnings(core, QUANTIFIERS) : [];
  if (quantifier?.rest.length) readings.push(...readCore(quantifier.rest, true).filter(({ roles }) => roles));

  const day = /^(\d+)(st|nd|rd|th)$/.exec(spell(core))?.[1];
  if (day) readings.push({ name: literal(day), exact: true });
  const [numberNoun] = core.length === 2 && isLowerCase(core.slice(0, 1)) ? beginnings(core, NUMBER_NOUNS) : [];
  if (numberNoun?.rest.length && /^(\d+|.)$/.test(spell(numberNoun.rest))) readings.push(verbatim(numberNoun.rest));

  // "Ticket #105" is listed as a bare #105.
  const [, noun] = (core.length === 2 && /^(\p{L}{3,}) #\d+$/u.exec(spell(core))) || [];
  if (noun && !DEED_VERBS.has(noun.toLowerCase()) && !ROLE_NOUNS.has(noun))
    readings.push({ ...verbatim(core.slice(1)), noun });

  const counted = readRank(core) ?? readOrdinal(core);
  return [...readings, ...(counted ? readNth(counted) : []), ...readSided(core)];
}

function readNth({ rest, ...place }: Counted): Reading[] {
  const words = spell(rest);
  if (words === 'page' && !place.order && (place.ordinal ?? 0) > 0) return [{ name: literal(`page ${place.ordinal}`) }];
  const kind = kindOf(words);
  // "The first product" is never the Products tab.
  const isListed = kind?.noun !== undefined && isLowerCase(rest);
  const kinds = readCore(rest, true).filter(({ name }) => !isListed || !name);
  // "The first Work task" may be under a title that says Work.
  const isNoun =
    isLowerCase(rest) || (isLowerCase(rest.slice(-1)) && endings(rest, ROLE_NOUNS).length === 0 && !rest.some(isData));
  const members: Reading[] =
    isNoun && rest.length <= 3 && (!kind || words === 'list') ? [{ roles: ['row'], noun: words }] : [];
  return [...kinds, ...members, ...readSided(rest)].map((reading) => ({ ...reading, ...place }));
}

function readSided(core: Tokens): Reading[] {
  // "The Library bottom tab" has its side before its noun.
  const side = core.length > 2 && isLowerCase(core.slice(-2)) && /^(top|bottom) tab$/.test(spell(core.slice(-2)));
  const sided = readSides(
    side ? [...core.slice(-2, -1), ...core.toSpliced(-2, 1).map((token) => ({ ...token, spaceBefore: true }))] : core,
  );
  return sided ? readCore(sided.rest, true).map((reading) => ({ ...reading, regions: sided.regions })) : [];
}

interface Counted extends Pick<Reading, 'ordinal' | 'order'> {
  rest: Tokens;
}

/** "Most recent order", "second cheapest flight". */
function readRank(core: Tokens): Counted | undefined {
  const [word] = beginnings(core, RANKS).length > 0 ? [] : beginnings(core, ORDINALS);
  const [rank] = isLowerCase(core.slice(0, 1)) ? beginnings(word?.rest ?? core, RANKS) : [];
  const place = rank && RANKS.get(rank.phrase);
  const nth = (word && ORDINALS.get(word.phrase)) ?? 1;
  return place && rank.rest.length > 0 ? { ...place, ordinal: place.ordinal * nth, rest: rank.rest } : undefined;
}

/** "Second button", "2nd button", "button 2", "row #2". */
function readOrdinal(core: Tokens): Counted | undefined {
  const [word] = beginnings(core, ORDINALS);
  const ordinal = word ? ORDINALS.get(word.phrase) : Number(/^(\d+)(st|nd|rd|th)$/.exec(spell(core.slice(0, 1)))?.[1]);
  const rest = word?.rest ?? core.slice(1);
  // "Top Stories" and "Last Name" are labels, even on a screen that lacks them.
  const isLabel = !isLowerCase(core.slice(0, 1)) && !isLowerCase(rest.slice(0, 1)) && !rest.some(isData);
  const isSide = word && REGIONS.has(word.phrase) && !kindOf(spell(rest))?.roles?.includes('row');
  if (ordinal && rest.length > 0 && !isLabel && !isSide && spell(rest.slice(0, 1)) !== 'name') return { ordinal, rest };

  const numbered = readNumbered(core);
  if (numbered) return numbered;

  const [noun] = beginnings(core, NOUNS);
  const number =
    noun &&
    !NUMBERED_NOUNS.has(noun.phrase) &&
    /^(?:#|number |no\. |(?:at|in) position )?([1-9]\d*)$/.exec(spell(noun.rest));
  const nounTokens = core.slice(0, core.length - (noun?.rest.length ?? 0));
  // A bare "item 1" is too likely a label, unless the noun is a position in itself.
  const isPosition = number && (number[0] !== number[1] || /^(row|line|tab|result|card)$/.test(noun.phrase));
  return isPosition && isLowerCase(nounTokens) ? { ordinal: Number(number[1]), rest: nounTokens } : undefined;
}

/** "Edit button number 2". */
function readNumbered(core: Tokens): Counted | undefined {
  const [, mark, number] = / (?:button|link|icon|field|checkbox) (number |#)([1-9]\d*)$/.exec(spell(core)) ?? [];
  const length = mark === '#' && spell(core.slice(-1)) !== number ? 1 : 2;
  return number ? { ordinal: Number(number), rest: core.slice(0, -length) } : undefined;
}

/** "Top right icon", "bottom-left button". */
function readSides(core: Tokens): { regions: Reading['regions']; rest: Tokens } | undefined {
  const bar = core.length > 2 && isLowerCase(core.slice(0, 1)) && BARS.get(spell(core.slice(0, 1)).replace(/'s$/, ''));
  if (bar) return { regions: [bar], rest: core.slice(1) };
  for (let length = Math.min(3, core.length - 1); length > 0; length--) {
    const words = spell(core.slice(0, length))
      .replace(/^far |[ -](hand|most)$/, '')
      .split(/[ -]/);
    const regions = words.flatMap((word) => REGIONS.get(word) ?? []);
    const rest = core.slice(length);
    // "The left arrow" is a picture, not the arrow on the left; nor is a middle name in the middle.
    if (regions.length < words.length || (words.length === 1 && /^(arrow|chevron|name|initial)/.test(spell(rest))))
      continue;
    if (isLowerCase(core.slice(0, 1))) return { regions, rest };
  }
  return undefined;
}

function readCore(core: Tokens, determined: boolean): Reading[] {
  const words = isLowerCase(core) ? spell(core) : '';
  // A named category is a section, but "the first category" is an item.
  const listed: Kind | undefined = words === 'category' ? { roles: ['row'], noun: words } : undefined;
  const kind = NEEDS_NAME.has(words) ? listed : kindOf(words);
  const part = PART_NOUNS.get(words);
  const described: Reading[] = part ? [{ roles: ['text'], part }] : kind ? [kind] : [];

  // "The side menu" is also the button that opens it.
  const isOnlyKind = kind && !kind.noun && determined && kind.roles?.[0] !== 'navigation';
  if (described.length > 0) return [isOnlyKind ? verbatim(core) : named(core), ...described];
  if (words === 'submit button') described.push({ roles: ['button'], part: 'submit' });
  return [
    named(core),
    ...readNameThenNoun(core, determined),
    ...readNounThenName(core),
    ...(determined ? readLabelled(core) : []),
    ...readCompound(core, determined),
    ...described,
  ];
}

/** "Completed todo", "cart item", "product image", "Desk Lamp price". */
function readCompound(core: Tokens, determined: boolean): Reading[] {
  const readings: Reading[] = [];
  const [adjective] = beginnings(core, STATES);
  const noun = spell(adjective?.rest ?? []);
  const stated: Kind | false | undefined =
    adjective &&
    isLowerCase(core) &&
    (kindOf(noun) ?? (/^(day|date|time|seat)$/.test(noun) && { roles: ['row'], noun }));
  if (adjective && stated) {
    const isActiveControl = adjective.phrase === 'active' && !stated.roles?.includes('row');
    return [{ ...stated, state: isActiveControl ? 'selected' : STATES.get(adjective.phrase) }];
  }
  const plain = withoutLooks(core);
  if (plain !== core && /^(main|primary|visible|big|large|round) /.test(spell(core)) && kindOf(spell(plain)))
    return readCore(plain, true);

  const [partNoun] = isLowerCase(core.slice(-1)) ? endings(core, PART_NOUNS) : [];
  const [head] = partNoun ? [partNoun] : isLowerCase(core) ? endings(core, NOUNS) : [];
  if (!head || head.rest.length === 0) return readings;
  const part = partNoun && PART_NOUNS.get(partNoun.phrase);
  const kind: Reading = part ? { roles: ['text'], part } : { ...kindOf(head.phrase) };
  const listed = isLowerCase(head.rest) ? kindOf(spell(head.rest)) : undefined;
  const [role] = kind.roles ?? [];
  if (role === 'row' && (beginnings(core, ORDINALS).length > 0 || beginnings(core, RANKS).length > 0)) return [];
  if (role === 'row') return [{ ...kind, noun: kind.noun ? spell(core) : (listed?.noun ?? spell(core)) }];
  if (
    listed?.roles?.[0] === 'row' &&
    (part || kind.roles?.join() === 'image' || role === 'link' || role === 'checkbox')
  ) {
    return [{ ...kind, noun: listed.noun ?? 'item' }];
  }
  if (!part || !determined || (part !== 'price' && part !== 'number' && part !== 'badge' && !listed)) return readings;
  const anchor: PhraseTarget = { kind: 'phrase', words: textOf(head.rest), readings: readCore(head.rest, true) };
  if (part === 'badge') readings.push({ ...named(head.rest), roles: ['text'], part });
  return [...readings, { ...kind, relations: [{ kind: listed ? 'inside' : 'row', anchor }] }];
}

/** "Save button", `"Milk" todo`, "blue Save button". */
function readNameThenNoun(core: Tokens, determined: boolean): Reading[] {
  const readings: Reading[] = [];
  const [noun, shorter] = endings(core, NOUNS).filter(({ rest }) => rest.length > 0);
  const kind = noun && kindOf(noun.phrase);
  // "The Large Input field" may be labelled Large Input.
  if (shorter && determined && !core.some(isData))
    readings.push({ ...verbatim(shorter.rest), ...kindOf(shorter.phrase) });
  if (noun && kind && !/'s$| (of|the)$/.test(spell(noun.rest))) {
    // "Smart Tags" and "Order Card" are labels; "the Save Button" and "Email Field" are not.
    const isLabel =
      !isLowerCase(core.slice(-1)) && !/^(button|field|link|icon|checkbox|tab|dropdown)$/.test(noun.phrase);
    // With no article, "Add photo" and "More filters" are labels too.
    const isObject =
      !determined &&
      !noun.rest.some(isData) &&
      LEADS_TO_OBJECT.has(spell(noun.rest)) &&
      !/^(button|btn|icon|link|tab|option|key|menu item)s?$/.test(noun.phrase);
    if (isObject) return [];
    const isContent = kind.noun !== undefined;
    // "The last row" is not the row that says "Last".
    const isCount =
      isLowerCase(noun.rest) &&
      ORDINALS.has(spell(noun.rest)) &&
      (kind.roles?.[0] === 'row' || kind.roles?.join() === 'image');
    if (isCount) return [];
    if (noun.rest.some(isData) || (isContent ? determined && !isLabel : determined || !isLabel)) {
      readings.push({ ...named(noun.rest), ...kind });
    }
    const isControl = kind.roles?.some((role) => role === 'button' || role === 'link');
    const plain = withoutLooks(noun.rest);
    if (isControl && plain.length > 0 && plain !== noun.rest) readings.push({ ...named(plain), ...kind });
    const [sort] =
      noun.rest.length === 2 && isLowerCase(noun.rest.slice(0, 1)) ? beginnings(noun.rest, NUMBER_NOUNS) : [];
    if (sort && /^(\d+|.)$/.test(spell(sort.rest))) readings.push({ ...verbatim(sort.rest), ...kind });
    // "The search icon button", "the Email text input".
    const [inner] = endings(noun.rest, ROLE_NOUNS).filter(({ rest }) => rest.length > 0);
    if (
      inner &&
      isControl &&
      isLowerCase(noun.rest.slice(-1)) &&
      (inner.phrase === 'icon' || !LEADS_TO_OBJECT.has(spell(inner.rest)))
    )
      readings.push({ ...named(inner.rest), ...kind });
  }
  const [first, ...others] = core;
  // `The "Tests pass" acceptance criterion`, on a screen that speaks of acceptance.
  const isCompound = determined && others.length === 2 && endings(core, PART_NOUNS).length === 0;
  if (first && isData(first) && (others.length === 1 || isCompound) && isLowerCase(others) && !kind)
    readings.push({ ...named([first]), noun: spell(others) });
  return readings;
}

function withoutLooks(tokens: Tokens): Tokens {
  const [look] = beginnings(tokens, LOOKS);
  return look && isLowerCase(tokens.slice(0, 1)) ? withoutLooks(look.rest) : tokens;
}

/** "The tip marked Popular", "the clip that is 3:20 long": the label is enough, whatever the thing is called. */
function readLabelled(core: Tokens): Reading[] {
  const [naming] = isLowerCase(core.slice(0, 1)) ? beginnings(core.slice(1), LABELLING_WORDS) : [];
  const kind = kindOf(spell(core.slice(0, 1)));
  if (!naming || (kind && !kind.noun)) return [];
  const [measure] = endings(naming.rest, MEASURE_ENDINGS);
  const label = measure?.rest ?? naming.rest;
  const isLabel = naming.phrase === 'that is' ? measure !== undefined && /\d/.test(spell(label)) : !kind;
  return isLabel && label.length > 0 ? [verbatim(label)] : [];
}

/** `Button "Save"`, "link called Help", "button to close the dialog". */
function readNounThenName(core: Tokens): Reading[] {
  const [noun] = beginnings(core, NOUNS);
  const kind = noun && kindOf(noun.phrase);
  if (!noun || !kind || noun.rest.length === 0) return [];
  // "The link that follows Help" is placed, not named.
  if (/^(that|which) (follows|precedes) /.test(spell(noun.rest))) return [];
  const [naming] = beginnings(noun.rest, kind.noun ? NAMING_WORDS_AND_PARTICIPLES : NAMING_WORDS);
  const [purpose] = kind.roles?.some((role) => PURPOSEFUL_ROLES.has(role)) ? beginnings(noun.rest, PURPOSE_WORDS) : [];
  const name = withoutDeterminer((naming ?? purpose ?? noun).rest);
  if (name.length === 0) return [];
  const value = naming && kind.roles?.includes('row') ? withoutAttribute(name) : undefined;
  if (/^(whose|where)$/.test(naming?.phrase ?? '')) return value ? [{ ...named(value), ...kind }] : [];
  // "Book for Power Spin" is that row's Book, and not the row.
  if (naming?.phrase === 'for' && !isLowerCase(core.slice(0, 1)) && ALSO_BUTTONS.has(noun.phrase)) return [];
  if (naming?.phrase === 'of' && !kind.roles?.includes('list')) return [];
  const isCaptioned = naming?.phrase === 'for' && kind.roles?.[0] === 'checkbox' && !isLowerCase(noun.rest.slice(1, 2));
  if (/^(for|by|from|about|that is)$/.test(naming?.phrase ?? '') && !kind.roles?.includes('row') && !isCaptioned)
    return [];
  // Tags are often in lower case.
  const isTag = /^(tag|chip|pill)$/.test(noun.phrase) && name.length === 1 && !kindOf(spell(name));
  // "Order A-17" may be listed as a bare A-17, under a title that speaks of orders.
  if (kind.noun && !isLowerCase(core.slice(0, 1)) && !naming && /^(#|[a-z]+-?)\d+$/.test(spell(name)))
    return [{ ...verbatim(name), noun: kind.noun }];
  const isName =
    naming ??
    purpose ??
    (isTag || name.every(isData) || (isLowerCase(core.slice(0, 1)) && !isLowerCase(name.slice(0, 1))));
  if (!isName) return [];
  const pictured = endings(name, ROLE_NOUNS).find(({ phrase, rest }) => rest.length > 0 && phrase === 'icon');
  const isTitle =
    kind.roles?.[0] === 'row' && /^(named|called|titled|with (the )?(title|name))$/.test(naming?.phrase ?? '');
  return [pictured?.rest ?? name, ...(value ? [value] : [])].map((words) => ({
    ...named(words),
    ...kind,
    ...(isTitle && { isTitle }),
    ...(/\b(start|begin)/.test(naming?.phrase ?? '') && { isStart: true }),
  }));
}

/** "Paid" for "status Paid" and "status is Paid". */
function withoutAttribute(words: Tokens): Tokens | undefined {
  const [attribute] = beginnings(words, ATTRIBUTES);
  const [link] = attribute ? beginnings(attribute.rest, new Set(['is', 'of', 'equals', 'says', ':', '='])) : [];
  const value = (link ?? attribute)?.rest;
  return value?.length && spell(value.slice(0, 1)) !== 'not' ? value : undefined;
}
