// Any subject with any predicate: "no speed is selected", "the latest order is from Ann", "the dialog shows a fee of $2".
import type { Check, Trait } from '../../../domain/check.ts';
import type { Target } from '../../../domain/target.ts';
import { literal } from '../../../domain/text.ts';
import type { Discourse } from '../discourse.ts';
import { applyRules, rulesWith } from '../rule.ts';
import { everyOf, membersOf, readSubject } from '../things.ts';
import { ARTICLES, AUXILIARIES, isAny, isCapitalised, isIn, isPlainly, keyOf, spell, word, wordSet } from '../words.ts';
import type { Tokens } from '../words.ts';
import { SEEN, SHOWN, inside } from './parts.ts';
import type { ClaimRule } from './parts.ts';
import { readPredicate } from './predicates.ts';
import type { Predicate } from './predicates.ts';
import { isQuality } from './qualities.ts';
import { NONE, SOME, isPlural, readAbout } from './subjects.ts';
import type { Subject } from './subjects.ts';
import { isListAsNoun } from './verbs.ts';
import { readObjects, readProperty, readStated } from './traits.ts';

const rule = rulesWith({
  words: (tokens: Tokens) => tokens,
  about: readAbout,
  subject: readSubject,
  stated: readStated,
  property: readProperty,
  objects: readObjects,
  predicate: (tokens: Tokens, discourse: Discourse) =>
    tokens[0] && beginsPredicate(tokens[0]) ? readPredicate(tokens, discourse) : undefined,
  names: (tokens: Tokens, discourse: Discourse) =>
    everyOf(membersOf(tokens).map((member) => readStated(member, discourse))),
});

const wordsOf = (target: Target): string => spell(target.kind === 'phrase' ? target.words : target.name);

const PERSON = /^(the |a )?(\w+ )?(user|customer|visitor|shopper|guest|tester|admin|holder|student|phone|device)$/i;
const SPEAKER =
  /\b(dialog|modal|pop-?up|alert|prompt|sheet|banner|message|toast|notification|notice|tooltip|hint|text|note|email|heading|title|card|page|screen|state|reply|comment|post|row|item)\b/i;

/** Whether the sentence only looks like a description: "the layout is smooth", "Ann confirms the deletion". */
function isVague({ target, listing, quantity }: Subject, traits: Trait[]): boolean {
  const words = wordsOf(target);
  const isNamed = listing ? listing.label !== undefined : !/^(the|my) |^\p{Ll}+ /u.test(words);
  const isParticular = isNamed || (quantity && quantity !== SOME) || listing?.rank !== undefined;
  return traits.some((trait) => {
    if (trait.kind === 'gist') return !SPEAKER.test(words);
    if (trait.kind === 'quality') return !isParticular && !isQuality(spell(trait.words));
    return trait.kind === 'part' && !quantity && PERSON.test(words);
  });
}

function claim(subject: Subject, { traits, place, isAbsent, isCollective }: Predicate): Check[] | undefined {
  const { listing, negated, total } = subject;
  const base = { kind: 'traits', target: inside(subject.target, place), listing, traits } as const;
  const counted: Check[] = total ? [{ ...base, traits: [], quantity: { comparison: 'exactly', expected: total } }] : [];
  if (traits.length > 0) {
    const isEach =
      !isCollective &&
      listing &&
      isPlural(listing) &&
      listing.rank === undefined &&
      !listing.label &&
      /^(the|my) /i.test(wordsOf(subject.target));
    const isUnclear = isVague(subject, traits) || (subject.quantity === SOME && traits.some((trait) => trait.negated));
    return isUnclear
      ? undefined
      : [...counted, { ...base, quantity: subject.quantity ?? (isEach ? 'all' : undefined), negated }];
  }
  const isDescribed =
    listing && (subject.quantity || listing.label || listing.rank || listing.traits.length > 0 || isPlural(listing));
  if (!isDescribed) return undefined;
  const { quantity = SOME } = subject;
  if (isAbsent)
    return quantity === SOME || (quantity === 'all' && !negated) ? [{ ...base, quantity: NONE }] : undefined;
  // Nothing on a screen says that these are all of them.
  return quantity === 'all' ? everyOf(total ? counted : [undefined]) : [{ ...base, quantity, negated }];
}

/** What is said of "the price of X" is said of X, under that name. */
function claimOfProperty(name: string, owner: Subject, predicate: Predicate): Check[] | undefined {
  const traits = predicate.traits.map((trait): Trait | undefined => {
    if (trait.kind === 'quality')
      return { kind: 'value', name, comparison: 'equals', expected: trait.words, negated: trait.negated };
    return trait.kind === 'value' && (!trait.name || trait.name === 'at' || trait.name === 'total')
      ? { ...trait, name: /^(text|content|body)$/.test(name) ? undefined : name }
      : undefined;
  });
  const named = traits.length > 0 ? everyOf(traits) : undefined;
  return named && claim(owner, { ...predicate, traits: named });
}

const OWNED = [
  rule('[the] {property} (of | for | in | on | next to | beside | under | below) {about}', ({ property, about }) => ({
    property,
    about,
  })),
  rule('{words} {property}', ({ words, property }, discourse) => {
    const last = words.at(-1);
    const stem = last?.kind === 'word' && last.norm.endsWith("'s") ? last.raw.slice(0, -2) : undefined;
    const about =
      stem === undefined ? undefined : readAbout([...words.slice(0, -1), ...(stem ? [word(stem)] : [])], discourse);
    return about && { property, about };
  }),
];

const VERBS =
  wordSet(`show display contain include list mention say read appear exist remain stay become get cost last take total come amount add
  belong start begin end equal match feature carry carrie confirm explain complain tell inform remind prompt ask warn state indicate hold
  owe earn save pay offer weigh depart leave open finish arrive arrived land close expire give gave rate rated came still now no never to need =`);

const beginsPredicate = (token: Tokens[number]): boolean =>
  isPlainly(AUXILIARIES, token) ||
  (!isCapitalised(token) &&
    [keyOf(token), keyOf(token).replace(/e?s$/, ''), keyOf(token).slice(0, -1)].some((key) => VERBS.has(key)));

function readSentence(tokens: Tokens, discourse: Discourse): Check[] | undefined {
  for (const [at, token] of tokens.entries()) {
    const predicate =
      at > 0 && beginsPredicate(token) && !isPlainly(ARTICLES, tokens[at - 1]) && !isListAsNoun(tokens, at)
        ? readPredicate(tokens.slice(at), discourse)
        : undefined;
    if (!predicate) continue;
    // "Nothing is selected" is about the choices, and "nothing is sold out" about the rows.
    const isOfRows = isAny(tokens[0], 'nothing') && predicate.traits.some(({ kind }) => kind !== 'state');
    const words = isOfRows ? [word('no'), word('row'), ...tokens.slice(1, at)] : tokens.slice(0, at);
    const owned = applyRules(OWNED, words, discourse);
    const [ofProperty] = (owned && claimOfProperty(owned.property, owned.about, predicate)) ?? [];
    // In "Groceries is listed", the word is a name, and no plural.
    const isName = words.length === 1 && isAny(token, "is isn't was");
    const about = readAbout(words, discourse);
    const subject = isName && about?.listing && isPlural(about.listing) ? { target: about.target } : about;
    const checks = subject && claim(subject, predicate);
    // "The email for Ann" is a value of Ann's, or one of the emails.
    if (ofProperty)
      return [
        { ...ofProperty, otherwise: checks?.length === 1 && !owned?.about.listing?.rank ? checks[0] : undefined },
      ];
    if (checks) return checks;
  }
  return undefined;
}

const WHERE = '[@here | (@in | of | among) {place:subject?}]';

function ranked(about: Subject | undefined, name: Subject, negated: boolean, place?: Target): Check[] | undefined {
  const written =
    name.target.kind === 'phrase' && !/^(the|my) /.test(spell(name.target.words)) ? name.target.words : undefined;
  const expected = name.listing?.label ?? written;
  if (!about?.listing?.rank || !expected || name.quantity || name.listing?.rank) return undefined;
  return claim(about, {
    traits: [{ kind: 'name', expected, negated }, ...(negated ? [] : (name.listing?.traits ?? []))],
    place,
  });
}

/** A value of the screen's own is checked as any labelled value is. */
function valuesOnScreen(traits: Trait[], place: Target | undefined, discourse: Discourse): Check[] | undefined {
  return everyOf(
    traits.map((trait): Check | undefined => {
      const target =
        trait.kind === 'value' && trait.name && readSubject(['the', ...trait.name.split(' ')].map(word), discourse);
      return target
        ? {
            kind: 'value',
            target: inside(target, place),
            comparison: trait.comparison,
            expected: trait.expected,
            negated: trait.negated,
          }
        : undefined;
    }),
  );
}

const FORMS: ClaimRule[] = [
  rule(
    '{name:about} (has | should have) the (highest | largest | biggest | most | lowest | smallest | fewest) {property}',
    ({ name, property: by }, discourse, tokens) => {
      const row = readAbout(['the', 'first', 'row'].map(word), discourse);
      const sign = tokens.some((token) => isAny(token, 'lowest smallest fewest')) ? -1 : 1;
      return ranked(row?.listing && { ...row, listing: { ...row.listing, rank: { by, sign } } }, name, false);
    },
  ),
  rule(`{name:about} {is} [@visible] [as] (the | my) {about}`, ({ name, is, about }) => ranked(about, name, is)),
  rule(
    `{name:about} ({is?} [@visible] | {does?} (@appear | come~)) {position} ${WHERE}`,
    ({ name, is, does, position, place }, discourse, [first]) => {
      // With no article, "Shopping list" is a whole name, and not a list called Shopping.
      const thing =
        isCapitalised(first) && name.listing?.traits.length === 0 && name.listing.label
          ? { target: name.target }
          : name;
      const noun = thing.listing?.label ? thing.listing.noun : 'row';
      const about = readAbout(['the', position, ...noun.split(' ')].map(word), discourse);
      return ranked(about, thing, Boolean(is || does), place);
    },
  ),
  rule(
    [
      `only {about} (${SHOWN} | remain~) ${WHERE}`,
      `${SEEN} only {about} ${WHERE}`,
      '{place:subject?} [should] (only @show | @show only) {about}',
    ],
    ({ about, is, does, place }) => {
      const { listing } = about;
      if (!listing || about.quantity || !isPlural(listing) || is || does) return undefined;
      const words = listing.noun.split(' ');
      const quality: Trait[] =
        words.length > 1 ? [{ kind: 'quality', words: literal(words.slice(0, -1).join(' ')) }] : [];
      const label: Trait[] = listing.label ? [{ kind: 'value', comparison: 'contains', expected: listing.label }] : [];
      const traits = [...quality, ...label, ...listing.traits];
      const all = { ...about, quantity: 'all', listing: { noun: words.at(-1) ?? '', traits: [] } } satisfies Subject;
      return traits.length > 0 ? claim(all, { traits, place }) : undefined;
    },
  ),
  rule('only {words} {predicate}', ({ words, predicate }, discourse) => {
    const subjects = everyOf(membersOf(words).map((member) => readAbout(member, discourse)));
    const [trait] = predicate.traits;
    if (
      !trait ||
      // What is left is simply there.
      (trait.kind === 'quality' && spell(trait.words) === 'left') ||
      !subjects?.every(
        ({ quantity, listing }) =>
          !quantity && (!listing || listing.label || !isPlural(listing) || words.some(isCapitalised)),
      )
    )
      return undefined;
    // None of the others that are listed with them is so.
    const others = readAbout([word('no'), word(trait.kind === 'state' ? 'options' : 'rows')], discourse);
    const quantity = { comparison: 'exactly', expected: literal(String(subjects.length)) } as const;
    return (
      others && everyOf([...subjects, { ...others, quantity }].map((subject) => claim(subject, predicate)))?.flat()
    );
  }),
  rule(
    '{about} (are | should be) [exactly | :] {names} [[,] in (this | that) order]',
    ({ about, names }, _, tokens) => {
      const { listing } = about;
      if (!listing || about.quantity || !isPlural(listing) || names.length < 2) return undefined;
      const isOrdered = isAny(tokens.at(-1), 'order');
      const each = names.map((expected, at) =>
        claim(
          {
            ...about,
            listing: { ...listing, rank: isOrdered ? at + 1 : undefined },
            quantity: isOrdered ? undefined : SOME,
          },
          { traits: [{ kind: 'name', expected }] },
        ),
      );
      return everyOf([
        claim(
          { ...about, quantity: { comparison: 'exactly', expected: literal(String(names.length)) } },
          { traits: [] },
        ),
        ...each,
      ])?.flat();
    },
  ),
];

const VALUES: ClaimRule[] = [
  rule(
    [
      `${SEEN} {objects} ${WHERE}`,
      `{objects} (${SHOWN} | {is?} (applied | added | charged | included | deducted | taken off)) ${WHERE}`,
    ],
    ({ objects, is, does, place }, discourse, tokens) =>
      is ||
      does ||
      !tokens.some((token) => isIn(ARTICLES, token)) ||
      !objects.every((trait) => trait.kind === 'value' && /\d/.test(spell(trait.expected)))
        ? undefined
        : valuesOnScreen(objects, place, discourse),
  ),
];

const EXISTENCE: ClaimRule[] = [
  rule(`${SEEN} {about}`, ({ about, is, does }) => claim(about, { traits: [], isAbsent: is || does })),
  rule('{place:subject} {does} (@show | has | have) {about}', ({ place, does, about }) =>
    about.quantity && (about.listing?.label || about.listing?.traits.length)
      ? claim(about, { traits: [], place, isAbsent: does })
      : undefined,
  ),
];

/** The readings of one claim, the likeliest first. */
export function readDescriptions(tokens: Tokens, discourse: Discourse): Check[][] {
  const form = applyRules(FORMS, tokens, discourse);
  if (form) return [form];
  const readings = [
    readSentence(tokens, discourse),
    applyRules(EXISTENCE, tokens, discourse),
    applyRules(VALUES, tokens, discourse),
  ];
  return readings.filter((reading) => reading !== undefined);
}
