// Whether a text says what a step says in its own words: "the coupon was applied" and "Coupon SAVE10 applied!".
import { set } from '../vocabulary.ts';
import { plain, wordingOf } from '../words.ts';
import { takesWholeForPart } from './compare.ts';
import { DENIALS } from './statements/lexicon.ts';

/** They carry nothing that a text could get wrong. */
const SMALL =
  set(`i me we us you he she they them it its their his her our im youre weve youve there is are am was were be been
  has have had do does did get got successfully now currently whether want really sure`);
const NEGATIVES = new Set([...DENIALS, 'failed', 'fail']);
/** What follows these has not happened. */
const HEDGES = set('if once when until unless will would may might before after almost nearly partially partly');
const MOST_SKIPPED = 4;

/** How people report a complaint, and how apps word it. */
const COMPLAINTS = [
  /\b(?:invalid|incorrect|wrong|(?:not|n't) (?:a )?(?:valid|correct)|(?:enter|provide|use|be) a valid)\b/g,
  /\b(?:required|mandatory|missing|(?:can't|cannot|must not) be (?:blank|empty)|fill (?:in|out)|needs? an?|give(?= the))\b/g,
  /\b(?:already (?:exists?|taken|registered|in use|used)|(?:is )?taken|duplicate)\b/g,
  /\b(?:mismatch(?:ed)?|(?:not|n't) match(?:ing)?)\b/g,
  /\b(?:insufficient|not enough)\b/g,
];

function termsOf(text: string): string[] {
  const spoken = COMPLAINTS.reduce(
    (said, form, at) => said.replace(form, ` complaint${'abcde'[at]} `),
    plain(text).replace(/n't\b/g, ' not'),
  );
  return wordingOf(spoken.replace(/\b(must|should|needs? to|has to|have to|ca|could|can)\b/g, ''))
    .keys.filter((key) => !SMALL.has(key))
    .map((key) =>
      NEGATIVES.has(key)
        ? 'not'
        : /^[\d-]/.test(key)
          ? key.replace(/,(?=\d{3})|\.00$/g, '')
          : key
              .replace(/(?<=.{3})(ied|y)$/, 'i')
              .replace(/(?<=.{3})(ed|ing|ion|e)$/, '')
              .replace(/(.)\1$/, '$1'),
    );
}

const isNumber = (term: string): boolean => /\d/.test(term);

function statesAll(sentence: string, gist: string): boolean {
  const [said, wanted] = [termsOf(sentence), termsOf(gist)];
  const places = wanted.map((term) => said.indexOf(term));
  if (wanted.length === 0 || places.includes(-1)) return false;
  const [from, to] = [Math.min(...places), Math.max(...places)];
  const skipped = said.slice(from, to).filter((term) => !wanted.includes(term));
  const lead = said.slice(0, from).filter((term) => !wanted.includes(term));
  // One word is a topic, and "about storage" is true of "No storage left".
  if (wanted.length === 1 && !/ed$|\b(can|be)\b/.test(gist)) return true;
  if ([...lead.slice(-2), ...skipped].includes('not') || [...lead, ...skipped].some((term) => HEDGES.has(term)))
    return false;
  if (skipped.length > MOST_SKIPPED || (wanted.some(isNumber) && skipped.some(isNumber))) return false;
  if (takesWholeForPart(gist, sentence)) return false;
  // Who did what to whom, and which number is which, goes by order.
  const particulars = (gist.match(/(?<=^|\s)(?:\p{Lu}\p{L}+|\S*\d\S*)/gu) ?? [])
    .flatMap(termsOf)
    .filter((term) => /\w/.test(term));
  const order = particulars.map((term) => said.indexOf(term));
  return order.every((place, at) => at === 0 || place >= (order[at - 1] ?? 0));
}

/** Every word of the gist that carries meaning is in one sentence of the text, which neither denies nor hedges it. */
export function saysGist(text: string, gist: string): boolean {
  return text.split(/(?<=[.!?]) +(?=\p{Lu})|\n/u).some((sentence) => statesAll(sentence, gist));
}
