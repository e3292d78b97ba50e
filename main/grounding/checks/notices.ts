// Texts that say that something is not there: "No results for Lamp", "Your cart is empty", "Lamp removed".
import type { Element } from '../../domain/screen.ts';
import type { Target } from '../../domain/target.ts';
import type { Filled } from '../../domain/text.ts';
import { hasControlRole, type Layout, once } from '../layout.ts';
import { rowOf } from '../members.ts';
import { plain, wordingOf } from '../words.ts';
import { listedRowOf, textOn } from './passages.ts';
import { wordsOfTarget } from './verdict.ts';

const NOTHING_FOUND =
  /(?<!\b(?:if|when) (?:there (?:is|are) )?)\b(?:no|0|nothing)\b.*\b(?:results?|match(?:es|ing)?|found)\b|(?:\bnot|n't) (?:find|match)\b/;
const ECHO = /\b(?:results?|search(?:ed|ing)?|matches) for\b|did you mean/;
const REMOVED = /\b(removed|deleted|moved to (the )?(trash|bin))\b/;
const NAME_GOES_ON =
  /^ (?!Qty|Quantity|Remove|Delete|Price|Size|Colou?r|Total|USD|EUR|X\b)\p{Lu}\p{L}+(?:$| [^\p{L}])/u;
const SAYS_EMPTY =
  /(?<!\b(?:if|when|once|until|why) [^,.:]{0,40})\b(is|are) empty\b|^empty\b|^\w+s not (available|found)\.?$|\bnothing (here|in|to|found|yet)|^(you have |there are )?(no|0) \w+( \w+)?( yet| found| here| to show| in .*)?\.?$|^no \w+( \w+)? (yet|found)[.!] /;

/** On a button, Empty is something to do. */
export const saysEmpty = (element: Element): boolean =>
  SAYS_EMPTY.test(plain(textOn(element))) && !(hasControlRole(element) && /^empty\b/i.test(textOn(element)));

/** A line that repeats the query is no result. */
export const isEcho = (element: Element): boolean =>
  [NOTHING_FOUND, ECHO].some((line) => line.test(plain(textOn(element))));

export const findNothingFound = once((layout: Layout): Element | undefined => {
  return layout.elements.find(
    (element) =>
      !element.covered &&
      NOTHING_FOUND.test(plain(textOn(element))) &&
      !listedRowOf(layout, element) &&
      !layout.closest(rowOf(layout, element), (above) => above.role === 'list' && layout.labelsIn(above) > 2),
  );
});

/** Words that are there without the thing that they name: "No results for Lamp", "Lamp removed", or a Lamp Shade in the cart. */
export function isLookalike(text: string, name: string, place: Filled<Target> | undefined): boolean {
  const [said, wanted] = [plain(text), plain(name)];
  if (REMOVED.test(said) && !REMOVED.test(wanted) && said.split(' ').length - wanted.split(' ').length <= 5)
    return true;
  const isQuery = !/\b(no|0|not|nothing|results?|match\w*|found|find)\b/.test(wanted);
  if (isQuery && NOTHING_FOUND.test(said) && /\b(for|matching|match(es)?) \W?$/.test(said.split(wanted)[0] ?? ''))
    return true;
  if (!place || !wordingOf(wordsOfTarget(place)).keys.includes('cart') || !/^\p{Lu}.* \p{Lu}/u.test(name)) return false;
  return text.includes(name) && NAME_GOES_ON.test(text.slice(text.indexOf(name) + name.length));
}
