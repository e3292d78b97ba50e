// A plan or a room also names the features that it lacks: "No breakfast", "✗ API access", "Pool: No".
import type { Phrase } from '../../domain/check.ts';
import type { Element } from '../../domain/screen.ts';
import type { Filled } from '../../domain/text.ts';
import { hasControlRole, type Layout, once } from '../layout.ts';
import { titleIn } from '../parts.ts';
import { onSameLine } from '../space.ts';
import { plain } from '../words.ts';
import { contentOf } from './areas.ts';
import { tablesOn } from './columns.ts';
import { PARTS } from './labelled-values.ts';
import { textOn } from './passages.ts';
import { cellUnder } from './things/properties.ts';
import { thingAt, wholeOf } from './things/thing.ts';
import { decide, quoted, sentenceOf, undecidable, type Verdict } from './verdict.ts';

const HAVING =
  /^(?<subject>.+?) (?:should |still |now |also )?(?<not>(?:does |do |should )?not |(?:doesn|don|shouldn)'t |no longer )?(?:has|have|includes?|comes? with|offers?|supports?|allows?) (?<no>no )?(?:an? |the |any )?(?<feature>.+?)(?: feature)?$/;
const INCLUDED =
  /^(?<feature>.+?) (?:is|are|should be) (?<not>not )?(?:included|available|supported|offered) (?:in|with|for|on|at) (?<subject>.+)$/;
const OFFERS =
  'plan tier package subscription membership room hotel stay listing apartment property flight fare ticket product car course booking'
    .split(' ')
    .join('|');
const ANY_OFFER = new RegExp(`^(the|this|my) (${OFFERS})$`);
const KIND = new RegExp(`^the | (${OFFERS}|card|row|option|column)$`, 'g');

const TICK = /^[✓✔✅☑]/u;
const CROSS = /^[✗✘❌✖🚫]/u;
/** These also close things, and so deny only where other lines are ticked. */
const PLAIN_CROSS = /^[×✕]/u;
const GRANTED = '(included|available|allowed|supported|offered|provided)';
const LACK_BEFORE =
  /\b(no|without|exclud\w+|not (include|offer|support|allow|have|eligible for)|upgrade (to|for))( an?| the| any)?$/;
/** What may follow a feature that is denied. "No parking fee" denies something else. */
const STILL_FEATURE = new RegExp(`^($|\\W|(for|in|on|at|with|until|or|and|to|access|support|service|${GRANTED})\\b)`);
const isExtra = (lead: string, rest: string): boolean => /^add( an?)?$/.test(lead) && /\p{Sc}/u.test(rest);
const LACK_AFTER = new RegExp(`^((is |are )?(not ${GRANTED}|unavailable|excluded)\\b|(no|none|n/a|-)\\W*$)`);
const GRANT_AFTER = new RegExp(`^((is |are )?${GRANTED}|yes)\\W*$`);

/** What a mention says of the feature. Undefined for the bare name, which other rules judge. */
interface Mention {
  element: Element;
  said: string;
  has: boolean | undefined;
  /** Its name only begins what is denied, as in "No parking fee". */
  deniesOther?: boolean;
}

const codeOf = ({ role, name, clues = '' }: Element): string => (role === 'image' ? `${name} ${clues}` : '');
const isTickIcon = (icon: Element): boolean =>
  /\b(check|tick|done|included)/i.test(codeOf(icon)) && !/not/i.test(icon.name);
const hasTicks = once(({ elements }: Layout) => elements.some((each) => TICK.test(each.name) || isTickIcon(each)));

function meaningOf(layout: Layout, sign: string): boolean | undefined {
  if (TICK.test(sign) || GRANT_AFTER.test(sign)) return true;
  return CROSS.test(sign) || LACK_AFTER.test(sign) || (PLAIN_CROSS.test(sign) && hasTicks(layout)) ? false : undefined;
}

function meaningOfMark(layout: Layout, mark: Element): boolean | undefined {
  if (mark.clickable || hasControlRole(layout.parentOf(mark) ?? mark)) return undefined;
  const isCross = /\b(x|x-?mark|close|cross|times|minus|ban|not included)\b/i.test(codeOf(mark));
  return isCross && hasTicks(layout) ? false : isTickIcon(mark) || meaningOf(layout, plain(textOn(mark)));
}

/** A sign or a word that has a line to itself with the feature's name. */
function markBeside(layout: Layout, text: Element): Element | undefined {
  const line = layout
    .childrenOf(layout.parentOf(text))
    .filter((other) => other !== text && onSameLine(other.bounds, text.bounds));
  return line.length === 1 ? line[0] : undefined;
}

function mentionsIn(layout: Layout, parts: Element[], feature: string): Mention[] {
  // A finished task is struck out too, but stands under no price.
  const isPriced = parts.some(({ name }) => /\p{Sc}|^free$/iu.test(name));
  return parts.flatMap((element) =>
    textOn(element)
      .split(PARTS)
      .flatMap((said): Mention[] => {
        const [before, after] = plain(said).split(feature);
        if (before === undefined || after === undefined || /\w$/.test(before) || /^\w/.test(after)) return [];
        const [lead, rest] = [before.trim(), after.replace(/^[\s:(]+/, '')];
        const followsDenial = LACK_BEFORE.test(lead);
        const isDenied = (followsDenial && STILL_FEATURE.test(rest)) || isExtra(lead, rest);
        if (isDenied || (element.struckThrough && isPriced)) return [{ element, said, has: false }];
        if (followsDenial) return [{ element, said, has: undefined, deniesOther: true }];
        const mark = lead || rest ? undefined : markBeside(layout, element);
        const own = meaningOf(layout, rest) ?? (rest ? undefined : meaningOf(layout, lead));
        return [{ element, said: `${said} ${mark?.name ?? ''}`.trim(), has: mark ? meaningOfMark(layout, mark) : own }];
      }),
  );
}

/** A comparison has a row for each feature and a column for each offer, or the other way round. */
function cellsOf(layout: Layout, name: string, feature: string): Mention[] {
  const says = (words: string) => (text: Element) => plain(textOn(text)) === words;
  return tablesOn(layout).flatMap(({ headers, rows }) => {
    const header = headers.find(says(name)) ?? headers.find(says(feature));
    const title = header && says(name)(header) ? feature : name;
    // A name may also be another row's manager.
    const named = header ? rows.filter((each) => layout.subtreeOf(each).some(says(title))) : [];
    const titled = named.filter((each) => says(title)(titleIn(layout, each) ?? each));
    const [row, twin] = titled.length > 0 ? titled : named;
    if (!header || !row || twin) return [];
    const { element, value } = cellUnder(layout, wholeOf(layout, row), header);
    const meanings = layout.subtreeOf(element, 3).map((mark) => meaningOfMark(layout, mark));
    return element === row
      ? []
      : [{ element, said: `${textOn(header)}: ${value}`, has: meanings.find((has) => has !== undefined) }];
  });
}

/** Undefined unless all that the subject says of the feature agrees. */
function findFeature(layout: Layout, subject: string, feature: string): Mention | undefined {
  const name = subject.replace(KIND, '');
  const content = contentOf(layout);
  const titles = content.filter((text) => [name, subject.replace(/^the /, '')].includes(plain(textOn(text))));
  const parts = ANY_OFFER.test(subject) ? content : titles.slice(0, 3).flatMap((title) => thingAt(layout, title).parts);
  const cells = cellsOf(layout, name, feature);
  const [first, ...others] = cells.length > 0 ? cells : mentionsIn(layout, parts, feature);
  if (first?.deniesOther) return others.every(({ deniesOther }) => deniesOther) ? first : undefined;
  return first?.has === undefined || others.some(({ has }) => has !== first.has) ? undefined : first;
}

/** Undefined unless the claim is that something has a feature, or lacks it, and the screen says which in so many words. */
export function checkFeature(sentence: readonly Filled<Phrase>[], layout: Layout): Verdict | undefined {
  const written = plain(sentenceOf({ sentence }));
  const { subject, not, no, feature } = (HAVING.exec(written) ?? INCLUDED.exec(written))?.groups ?? {};
  if (!subject || !feature || (not && no)) return undefined;
  const negated = Boolean(not ?? no);
  const features = negated ? [feature] : feature.split(/(?: ?, (?:and )?| and )(?:an? |the )?/);
  const mentions = features.map((each) => findFeature(layout, subject, each));
  const other = negated && mentions.find((each) => each?.deniesOther);
  if (other)
    return undecidable(`${quoted(other.said)} denies something other than ${quoted(feature)}`, [other.element]);
  // "The plan" may be any of several, so that only a refutation is sure.
  const isSettled = !ANY_OFFER.test(subject) && mentions.every((each) => each?.has !== undefined);
  const mention = mentions.find((each) => each?.has === negated) ?? (isSettled ? mentions[0] : undefined);
  return (
    mention &&
    decide({ negated }, Boolean(mention.has), `${quoted(subject)} has the words ${quoted(mention.said)}`, {
      element: mention.element,
    })
  );
}
