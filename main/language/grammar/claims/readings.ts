// One claim, in each of the ways that it can be read. The screen chooses among them.
import type { Check } from '../../../domain/check.ts';
import { MONTHS } from '../../../domain/months.ts';
import type { Role } from '../../../domain/screen.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { isSpanOfTime } from '../quantities.ts';
import { applyRules } from '../rule.ts';
import { everyOf, membersOf } from '../things.ts';
import { isAny, isCapitalised, isVerbatim, keyOf, spell, word } from '../words.ts';
import type { Tokens } from '../words.ts';
import { readDescriptions } from './descriptions.ts';
import { COUNTS, ORDER, SORTING, WHOLE_LISTS } from './lists.ts';
import { MESSAGES, OUTCOMES } from './messages.ts';
import { LOCATION, REQUESTS } from './page.ts';
import type { ClaimRule } from './parts.ts';
import { PRESENCE } from './presence.ts';
import { prospectIn } from './prospects.ts';
import { readPhrases, readStatement } from './statements.ts';
import { NONE, SOME, isPlural } from './subjects.ts';
import { ABILITY, STATES, VALUES } from './values.ts';
import { findFiniteVerb } from './verbs.ts';

/** The first rule that fits wins, so the particular ones come before the general. */
const IDIOMS: ClaimRule[] = [
  ...LOCATION,
  ...REQUESTS,
  ...MESSAGES,
  ...COUNTS,
  ...WHOLE_LISTS,
  ...SORTING,
  ...ORDER,
  ABILITY,
  ...STATES,
  ...PRESENCE,
  ...OUTCOMES,
  ...VALUES,
];

/** Subjects that leave no room for a quantity, a rank or a row. */
const PLAIN_SUBJECTS = {
  value: /^the (total|subtotal|balance|count|(\p{Lu}\S* )+field)$/u,
  state: /^the (\p{Lu}\S* )+(button|field)$/u,
  count: /^(todo|task|item|row|product|result|message|order)s?$/,
};

/** Whether its words can mean nothing else. */
function isSettled(check: Check): boolean {
  if (check.kind === 'present')
    return (
      check.target.kind === 'phrase' &&
      !/ with /.test(spell(check.target.words)) &&
      check.target.readings.every(({ exact, relations }) => exact && !relations?.some(({ kind }) => kind === 'near'))
    );
  if (check.kind === 'message') return check.tone !== 'any';
  if (check.kind === 'outcome') return false;
  if (check.kind === 'value' && (check.trend || check.was)) return true;
  if (check.kind !== 'value' && check.kind !== 'state' && check.kind !== 'count') return true;
  const words = check.target.kind === 'phrase' ? spell(check.target.words) : '';
  return PLAIN_SUBJECTS[check.kind].test(words);
}

/** Whether it has found grammar, such as "all" or "the latest", in words that an idiom takes for a label. */
function isStructured(check: Check, idiom: Check[] = []): boolean {
  if (check.kind !== 'traits') return false;
  const { listing, quantity, traits } = check;
  const [plain, other] = idiom;
  const isChosen =
    /^(selected|chosen|highlighted|active|current) /.test(listing?.noun ?? '') && plain?.kind === 'value';
  const isNone = quantity === NONE && listing && isPlural(listing) && !listing.label && plain?.kind === 'present';
  // A toast may be known only from when it came.
  if (plain?.kind === 'message' && quantity === SOME) return false;
  if (
    plain?.kind === 'count' &&
    traits.some((trait) => trait.kind === 'quality' && /^(available|returned)$/.test(spell(trait.words)))
  )
    return false;
  if (listing?.rank !== undefined || (quantity && traits.length > 0) || isChosen || isNone) return true;
  const named = traits.flatMap((trait) => (trait.kind === 'value' && trait.name ? [spell(trait.expected)] : []));
  if (named.length === 0 || plain?.kind === 'count' || (other && plain?.kind === 'present')) return false;
  const isOwned =
    plain?.kind === 'value' &&
    plain.target.kind === 'phrase' &&
    /^the [^"]*? (of|for) |'s /i.test(spell(plain.target.words));
  return plain?.kind !== 'value' || isOwned || named.some((expected) => expected !== spell(plain.expected));
}

/**
 * `The answer "Yes"` is that text, whatever the screen calls it. Only a lone noun may be passed over to find something,
 * but any words may be to deny that it is gone.
 */
function withBareQuotes(checks: Check[] | undefined, tokens: Tokens): Check[] | undefined {
  const quotes = tokens.filter(isVerbatim).map((quote) => textOf([quote]));
  const isAnyText = (role: Role | undefined): boolean =>
    role === 'alert' || (role === 'heading' && tokens.some((token) => isAny(token, 'title')));
  return checks?.map((check) => {
    if (check.kind !== 'present' || check.target.kind !== 'phrase') return check;
    const { words, readings } = check.target;
    const name = quotes.find((quote) => spell(words).includes(spell(quote)));
    const isKnown = readings.some(
      (reading) =>
        (reading.roles && reading.roles[0] !== 'row' && !(check.negated && isAnyText(reading.roles[0]))) ||
        (name && reading.name && spell(reading.name) === spell(name) && !reading.noun && !reading.roles),
    );
    if (!name || isKnown) return check;
    const rest = spell(words)
      .replace(spell(name), '')
      .replace(/ in .*/, '')
      .trim();
    if (!check.negated && (!/^(the|an?|my) \p{Ll}+( name)?$/u.test(rest) || readings.some(({ roles }) => roles)))
      return check;
    const relations = readings.every((reading) => reading.relations) ? readings[0]?.relations?.slice(-1) : undefined;
    const isPlaced = check.negated && !relations && /\b(in|on|under|from|next to|for)\b/.test(rest);
    return isPlaced
      ? check
      : { ...check, target: { ...check.target, readings: [...readings, { name, exact: true, relations }] } };
  });
}

export const chained = (check: Check, otherwise: Check | undefined): Check =>
  otherwise ? { ...check, otherwise: check.otherwise ? chained(check.otherwise, otherwise) : otherwise } : check;

function readReadings(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  // What is there may yet be sold out.
  const idiom = withBareQuotes(applyRules(IDIOMS, tokens, discourse), tokens)?.map((check) =>
    check.kind === 'count' &&
    tokens.some((token) => isAny(token, 'available') && !isVerbatim(token)) &&
    !/available/i.test(check.target.kind === 'phrase' ? spell(check.target.words) : '')
      ? { ...check, isAvailable: true }
      : check,
  );
  const isAvailable = isAny(tokens.at(-1), 'available') && idiom?.[0]?.kind === 'present';
  const isSelective = isAny(tokens[0], 'only') || isAvailable;
  if (idiom?.every(isSettled) && !isSelective) return idiom;
  const described = readDescriptions(tokens, discourse);
  const leads = described[0]?.some(
    (check) => isStructured(check, idiom) || (isAvailable && check.kind === 'traits' && check.traits.length > 0),
  );
  const [first, ...others] = (leads ? [...described, idiom] : [idiom, ...described]).filter(
    (checks) => checks !== undefined,
  );
  const [only] = first ?? [];
  if (!only || first?.length !== 1) return first;
  const readings = others.flatMap((checks) => (checks.length === 1 ? checks : []));
  return [
    chained(
      only,
      readings.reduceRight<Check | undefined>((rest, reading) => chained(reading, rest), undefined),
    ),
  ];
}

/** Whether its reading may have missed what the words mean. No text on a screen bears out an absence or an order. */
function mayBeStated(check: Check): boolean {
  if (check.negated) return false;
  switch (check.kind) {
    case 'present':
      return !isSettled(check);
    case 'traits':
      return !check.listing?.rank && check.quantity !== 'all';
    case 'value':
      return !check.trend && !check.was;
    case 'screen':
      return /\d| (plan|tier|trial)$/.test(spell(check.name));
    case 'order':
      return Boolean(check.isUnder);
    case 'message':
      return Boolean(check.isGist);
    default:
      return ['state', 'count', 'outcome'].includes(check.kind);
  }
}

export function withOwnWords(checks: Check[] | undefined, tokens: Tokens, discourse: Discourse): Check[] | undefined {
  const [only] = checks ?? [];
  return only && checks?.length === 1 && mayBeStated(only)
    ? [{ ...only, asWritten: readPhrases(tokens, discourse) }]
    : checks;
}

/** Whether the sentence's own verb, and not one that it reports, is about what may yet happen. */
function isProspect(tokens: Tokens): boolean {
  const beginsProspect = (at: number): boolean => {
    const words = tokens.slice(at).map(keyOf).join(' ');
    const prospect = prospectIn(words);
    return prospect !== undefined && words.startsWith(prospect);
  };
  const at = tokens.some((token) => isAny(token, 'be been'))
    ? tokens.findIndex((_, index) => beginsProspect(index))
    : -1;
  // "The status will be Shipped" gives a value.
  return at > 0 && findFiniteVerb(tokens.slice(0, at)) < 0 && !isAny(tokens[at - 1], 'status state');
}

const ENDS = ['will end', 'is ending', 'expires', 'will expire'];

/** "The trial ends in 3 days" tells when, and not what its text ends with, as "13 days" and "Starts in 3 days" do too. */
function readEnding(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  const at = tokens.findIndex((token, next) => isAny(token, 'end ends') && isAny(tokens[next + 1], 'in'));
  if (at < 0) return undefined;
  const when = tokens.slice(at + 2);
  const isMonth = when.length <= 2 && isAny(when[0], MONTHS.join(' ').toLowerCase());
  const hasSpan = when.some((_, from) => [1, 2].some((length) => isSpanOfTime(when.slice(from, from + length))));
  if (!(isMonth || hasSpan) || when.some(isVerbatim)) return undefined;
  const wordings = [tokens, ...ENDS.map((verb) => tokens.toSpliced(at, 1, ...verb.split(' ').map(word)))];
  const readings = wordings.flatMap((wording) => readStatement(wording, discourse) ?? []);
  return readings.length > 0 ? [readings.reduceRight((rest, reading) => chained(reading, rest))] : undefined;
}

/** "Milk and Eggs are done" is said of each. */
function readOfEach(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  const at = tokens.findIndex((token) => isAny(token, 'are should'));
  const names = membersOf(tokens.slice(0, Math.max(0, at)));
  const predicate = tokens.slice(at).filter((token) => !isAny(token, 'both'));
  const isName = (name: Tokens): boolean => (isVerbatim(name[0]) || isCapitalised(name[0])) && findFiniteVerb(name) < 0;
  if (names.length < 2 || !names.every(isName) || predicate.some((token) => isAny(token, 'and , same equal different')))
    return undefined;
  const said = isAny(predicate[0], 'are') ? predicate.with(0, word('is')) : predicate;
  return everyOf(names.map((name) => readOneClaim([...name, ...said], discourse)))?.flat();
}

export function readOneClaim(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  if (isAny(tokens[0], 'both') && findFiniteVerb(tokens) < 0 && !tokens.some((token) => isAny(token, 'and')))
    return undefined;
  if (isProspect(tokens)) return applyRules([ABILITY], tokens, discourse) ?? readStatement(tokens, discourse);
  const checks = readEnding(tokens, discourse) ?? readReadings(tokens, discourse);
  const isTakenAsOne = !checks || (checks.length === 1 && /^(outcome|value|traits)$/.test(checks[0]?.kind ?? ''));
  return (isTakenAsOne && readOfEach(tokens, discourse)) || withOwnWords(checks, tokens, discourse);
}
