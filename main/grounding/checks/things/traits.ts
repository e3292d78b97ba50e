import type { ElementState, Trait } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import type { Filled } from '../../../domain/text.ts';
import { isEntry, isToggle, type Layout, once } from '../../layout.ts';
import { seriesWith } from '../../series.ts';
import { heightOf, onSameLine } from '../../space.ts';
import { isAside } from '../../transcript.ts';
import { plain } from '../../words.ts';
import { areComparable, compareValue, containsPhrase, numberIn } from '../compare.ts';
import { isMarked, STATE_WORDS, stateOf } from '../element-states.ts';
import { saysGist } from '../gist.ts';
import { type Holding, PARTS, sayingsOf } from '../labelled-values.ts';
import { isCutShort, isInPassing } from '../mentions.ts';
import { bubblesOn, findPassages, listedRowOf, type Passage, textIn, textOn, textsOf } from '../passages.ts';
import { headingsOf } from '../screens.ts';
import { findShown } from '../shown.ts';
import { untakenAmong } from '../untaken.ts';
import { quoted, wordsOfTarget } from '../verdict.ts';
import { isBox } from './choices.ts';
import { headersOver, propertyOf } from './properties.ts';
import { findQuality } from './qualities.ts';
import {
  bearing,
  contentsOf,
  factMentioning,
  factsOf,
  type Finding,
  listOf,
  ownFactsOf,
  type Thing,
  wordsOn,
} from './thing.ts';

type TraitOf<Kind extends Trait['kind']> = Extract<Filled<Trait>, { kind: Kind }>;

/** What apps show of a thing without a label, so that the value speaks for itself. */
const UNLABELLED =
  /\b(status|state|category|tag|label|badge|type|role|sender|author|artist|owner|assignee|recipient|subject|title|name|subtitle|description|summary|preview|caption|text|content|body|message|location|city|priority|brand|airline|merchant|payee|colou?r|size|value)$/;
/** "The final message" is not any of them. */
const RANKED = /^(final|bottom|top|newest|latest|oldest|earliest|previous|next|second|third) /;
const LINKS = /^(from|to|by|for|of|at|on|with|in)$/;
const PARTIES: Record<string, string> = {
  'assigned to': 'assignee, assigned, agent, owner',
  'owned by': 'owner',
  'created by': 'creator, author',
  'written by': 'author',
  'posted by': 'author',
  'sent by': 'sender, from',
  'sent to': 'recipient',
  'paid by': 'payer',
  'paid to': 'payee',
  'hosted by': 'host',
  'requested by': 'requester',
  'reported by': 'reporter',
  'approved by': 'approver',
  'reviewed by': 'reviewer',
  'managed by': 'manager',
  'taught by': 'teacher, instructor',
};

/** The state itself is not told, but a word says as much. */
const STATE_QUALITIES: Partial<Record<ElementState, string>> = {
  checked: 'on',
  enabled: 'enabled',
  selected: 'selected',
};

/** `peers` are the things that are listed with it. */
export function findTrait(layout: Layout, thing: Thing, trait: Filled<Trait>, peers: () => Thing[]): Finding {
  const finding = findPlainly(layout, thing, trait, peers);
  if (!trait.negated || finding.has === undefined) return finding;
  return { ...finding, has: finding.isUnfound ? undefined : !finding.has };
}

function findPlainly(layout: Layout, thing: Thing, trait: Filled<Trait>, peers: () => Thing[]): Finding {
  switch (trait.kind) {
    case 'value':
      return trait.name
        ? findNamed(layout, thing, trait, partyOf(layout, thing, trait) ?? trait.name)
        : findOwn(layout, thing, trait);
    case 'name': {
      const isIt =
        bearing(layout, [thing], trait.expected).length > 0 &&
        bearing(layout, [thing, ...peers()], trait.expected).includes(thing);
      return { has: isIt, evidence: contentsOf(thing) };
    }
    case 'state':
      return findState(layout, thing, trait.state, peers);
    case 'quality':
      return findQuality(layout, thing, trait.words, peers);
    case 'gist': {
      const says = [...wordsOn(thing), wordsOn(thing).join(' ')].some((text) => saysGist(text, trait.expected));
      return { has: says || undefined, evidence: contentsOf(thing) };
    }
    case 'part':
      return findPart(layout, thing, trait.target, peers);
  }
}

/** Each row of a list asks where the same part is. */
const placesOf = once((layout: Layout) =>
  once((target: Filled<Target>) => new Set(findShown(layout, target, layout.elements).map(({ element }) => element))),
);

function findPart(layout: Layout, thing: Thing, target: Filled<Target>, peers: () => Thing[]): Finding {
  const name = wordsOfTarget(target).replace(/^(an?|the|its|their) /, '');
  const tallies = name.endsWith('s') ? propertyOf(layout, thing, name) : [];
  if (tallies.length > 0 && tallies.every(({ value }) => value === '0'))
    return { has: false, evidence: contentsOf(thing) };
  const isOn = (each: Thing): boolean =>
    (name === name.toLowerCase() && propertyOf(layout, each, name).some(({ value }) => value)) ||
    each.parts.some((part) => placesOf(layout)(target).has(part));
  // That it is missing can be told only of what would be known if it were there.
  const isKnown = (): boolean =>
    (target.kind === 'phrase' &&
      target.readings.some(({ roles: [role] = [] }) => role && role !== 'image' && role !== 'text')) ||
    name !== name.toLowerCase() ||
    peers().some(isOn);
  // The 3 of "Inbox (3)" may be the very things that are asked for.
  const isCounted = (): boolean =>
    /^\p{Ll}+s$/u.test(name) && propertyOf(layout, thing, 'count').some(({ value }) => value !== '0');
  return { has: isOn(thing) || (isKnown() && !isCounted() ? false : undefined), evidence: contentsOf(thing) };
}

/** A fact as it stands, and without its label or its time of day. Each of a line of tags is one too. */
const formsOf = ({ text }: Passage): string[] => [
  text,
  text.replace(/^[\p{L} ]{1,24}: |^\p{L}+ (?=#\S+$)| \(?\d\d?:\d\d( ?[ap]m)?\)?$/giu, ''),
  ...(/^(?:tag|label)s?: (.+)/i.exec(text)?.[1]?.split(', ') ?? []),
];

function findOwn(layout: Layout, thing: Thing, { comparison, expected, negated }: TraitOf<'value'>): Finding {
  const evidence = contentsOf(thing);
  if (isEntry(thing.element)) {
    const { value = '' } = thing.element;
    return { has: compareValue(value, comparison, expected), evidence: `holds ${quoted(value)}` };
  }
  const passages = comparison === 'contains' ? findPassages(layout, thing.parts, expected) : [];
  if (passages.length > 0) {
    const isSaid = !listedRowOf(layout, thing.element) || passages.some(({ text }) => !isInPassing(text, expected));
    return { has: isSaid || undefined, evidence };
  }
  const own = ownFactsOf(layout, thing);
  const facts = own.flatMap(formsOf);
  if (comparison === 'startsWith' || comparison === 'endsWith') {
    const texts = wordsOn(thing).filter((text) => !isAside(text));
    const isOne = texts.length <= 4 && seriesWith(layout, thing.element) !== undefined;
    const ends = isOne ? texts : comparison === 'startsWith' ? texts.slice(0, 1) : texts.slice(-1);
    return { has: ends.some((text) => compareValue(text, comparison, expected)), evidence };
  }
  if (!comparison.endsWith('Than')) {
    const saying = own.filter((fact) => formsOf(fact).some((form) => compareValue(form, comparison, expected)));
    const has = saying.length > 0;
    const untaken = untakenAmong(layout, has ? thing.parts : []);
    if (has && saying.every(({ element }) => untaken.has(element))) return { has: undefined, evidence };
    return { has: !has && negated && factMentioning(layout, thing, expected) ? undefined : has, evidence };
  }
  const figures = facts.filter((fact) => areComparable(fact, expected));
  return { has: agreed(figures.map((figure) => compareValue(figure, comparison, expected))), evidence };
}

function agreed(findings: boolean[]): boolean | undefined {
  return new Set(findings).size === 1 ? findings[0] : undefined;
}

/** Who a thing is "assigned to" is its Assignee, where it has one, and not any other name on it. */
function partyOf(layout: Layout, thing: Thing, { deed, name: link }: TraitOf<'value'>): string | undefined {
  const names = deed ? (PARTIES[`${deed} ${link}`] ?? '').split(', ').concat(`${deed} ${link}`) : [];
  const isLabelled = (name: string): boolean =>
    [...headersOver(layout, thing.element), ...thing.parts].some(
      (label) => plain(label.name).replace(/:.*/, '') === name,
    );
  return names.find((each) => each && isLabelled(each));
}

function findNamed(layout: Layout, thing: Thing, trait: TraitOf<'value'>, name: string): Finding {
  const { comparison, expected } = trait;
  const holdings = LINKS.test(name) ? [] : propertyOf(layout, thing, name);
  const fits = (text: string, remark?: string): boolean =>
    [text, ...sayingsOf(text, remark, name)].some((saying) => compareValue(saying, comparison, expected));
  // A cell may hold a name and an address, or several tags.
  const isSatisfied = ({ element, value, remark }: Holding): boolean =>
    fits(value, remark) ||
    (!textOn(element) &&
      !comparison.endsWith('Than') &&
      layout
        .subtreeOf(element)
        .filter((part) => !isToggle(part))
        .flatMap(textsOf)
        .concat(textIn(layout, element))
        .some((text) => fits(text)));
  if (holdings.length > 0) {
    const isMeasured = !comparison.endsWith('Than') || holdings.every(({ value }) => areComparable(value, expected));
    const evidence = `has the ${name} ${listOf(holdings.map(({ value }) => quoted(value)))}`;
    return { has: isMeasured ? agreed(holdings.map(isSatisfied)) : undefined, evidence };
  }
  const evidence = contentsOf(thing);
  // In a chat with one person, the bubbles are not signed.
  const isCorrespondent =
    /^(from|by)$/.test(name) &&
    bubblesOn(layout)?.includes(thing.element) &&
    headingsOf(layout).some((heading) => containsPhrase(heading.name, expected) && !/,| (and|&) /.test(heading.name)) &&
    wordsOn(thing).filter((text) => !isAside(text)).length === 1;
  if (isCorrespondent) return findQuality(layout, thing, 'incoming', () => []);
  if (LINKS.test(name)) return { has: findLinked(layout, thing, name, expected, fits), evidence };
  // "7 orders" and "3 seats left" are written as they are said.
  const phrase = `${expected} ${name}`;
  if (
    comparison === 'equals' &&
    findPassages(layout, thing.parts, phrase).some(({ text }) => !isCutShort(text, phrase))
  )
    return { has: true, evidence };
  const isWord =
    Number.isNaN(numberIn(expected)) &&
    UNLABELLED.test(name) &&
    !RANKED.test(name) &&
    headersOver(layout, thing.element).length === 0;
  if (isWord)
    return {
      has: thing.parts
        .flatMap(textsOf)
        .flatMap((text) => text.split(PARTS))
        .some((text) => fits(text)),
      evidence,
    };
  const isSomewhere = comparison !== 'equals' || findPassages(layout, thing.parts, expected).length > 0;
  return {
    has: isSomewhere ? undefined : false,
    evidence: `has no ${name} that can be told: it ${evidence}`,
    isUnfound: true,
  };
}

/** "From Ann" is not borne out by "To Ann". */
function findLinked(
  layout: Layout,
  thing: Thing,
  link: string,
  expected: string,
  fits: (text: string) => boolean,
): boolean {
  const [named] = /^(from|to)$/.test(link)
    ? propertyOf(layout, thing, link).filter(({ element }) => !plain(textOn(element)).includes(link))
    : [];
  if (named && headersOver(layout, thing.element).length > 0) return containsPhrase(named.value, expected);
  const text = wordsOn(thing)
    .join(' ')
    .replaceAll(':', '')
    .replace(/→|->|\b(drop-?off|destination)\b/gi, 'to')
    .replace(/\b(pick-?up|origin)\b/gi, 'from');
  const opposite = { from: 'to', to: 'from' }[link];
  const isReversed =
    containsPhrase(text, `${opposite} ${expected}`) || (link === 'to' && containsPhrase(text, `${expected} to`));
  if (opposite && isReversed) return containsPhrase(text, `${link} ${expected}`);
  return findPassages(layout, thing.parts, expected).length > 0 || factsOf(thing).some((fact) => fits(fact.text));
}

function findState(layout: Layout, thing: Thing, state: ElementState, peers: () => Thing[]): Finding {
  const has = stateOfThing(layout, thing, state, peers);
  if (has !== undefined) return { has, evidence: `is ${STATE_WORDS[state][has ? 0 : 1]}` };
  const quality = STATE_QUALITIES[state];
  return quality ? findQuality(layout, thing, quality, () => []) : { has, evidence: contentsOf(thing) };
}

const isAnyMarked = once((things: Thing[]) => things.some(({ element }) => isMarked(element)));

function stateOfThing(layout: Layout, thing: Thing, state: ElementState, peers: () => Thing[]): boolean | undefined {
  const { element, parts } = thing;
  const boxes = parts.filter(isBox);
  const box = isToggle(element) ? element : boxes.length === 1 ? boxes[0] : undefined;
  if (box?.mixed && (state === 'checked' || state === 'selected')) return undefined;
  switch (state) {
    case 'checked':
      return box?.checked ?? (element.role === 'option' ? element.selected : undefined);
    case 'selected': {
      if (box || element.role === 'option') return Boolean(element.selected || box?.checked);
      // A row's star is pressed, but the row is not selected for that.
      const own = parts.length > 4 ? isMarked(element) || undefined : stateOf(layout, element, state);
      return own ?? (isAnyMarked(peers()) ? false : undefined);
    }
    case 'expanded':
      return parts.find(({ expanded }) => expanded !== undefined)?.expanded ?? isUnfolded(layout, thing, peers);
    case 'enabled':
      return stateOf(layout, box?.role === 'switch' ? box : element, state);
    case 'struckThrough':
      return stateOf(layout, element, state);
    default: {
      const entries = parts.filter(isEntry);
      return entries.length === 1 && entries[0] ? stateOf(layout, entries[0], state) : undefined;
    }
  }
}

/** A panel that does not say whether it is open is so if there is something under its handle. */
function isUnfolded(layout: Layout, thing: Thing, peers: () => Thing[]): boolean | undefined {
  const hasBody = ({ parts }: Thing): boolean => {
    const [title, ...texts] = parts.filter((part) => /\p{L}{2}/u.test(textOn(part)));
    return title !== undefined && texts.some(({ bounds }) => !onSameLine(bounds, title.bounds) && heightOf(bounds) > 0);
  };
  const handle = thing.parts.find((part) => layout.ownerOf(part) === part);
  if (!handle || isEntry(handle) || isToggle(handle)) return undefined;
  const next = layout.elements[layout.endOf(thing.element)];
  // Its body may be the next thing on the screen, rather than in it.
  if (
    !hasBody(thing) &&
    next &&
    !peers().some(({ element }) => element === next) &&
    !layout.ownerOf(next) &&
    next.role !== 'heading' &&
    next.parent === thing.element.parent
  )
    return undefined;
  // What is in the handle itself may be a subtitle.
  const isSure = !hasBody(thing) || !hasBody({ ...thing, parts: layout.subtreeOf(handle) }) || !peers().every(hasBody);
  return isSure ? hasBody(thing) : undefined;
}
