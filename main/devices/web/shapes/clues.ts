// Adds to an element's clues what its icon looks like, unless its markup already says what it is.
import type { Element } from '../../../domain/screen.ts';
import { BY_SHAPE, ICONS } from '../../../grounding/icons.ts';
import { ACTION_VERBS, CODE_WORDS, set } from '../../../grounding/vocabulary.ts';
import { remembering, wordingOf, wordingOfCode } from '../../../grounding/words.ts';
import type { Reading } from '../page/contract.ts';

/** Words for icons that classes use for style. */
const STYLE_WORDS =
  set(`overflow color background theme group floating stack layer ring dot dotted off more actions action
  point target flash fab slash divide decimal power speaker avatar select brightness arrow collapse navigation sidebar drawer`);
/** The class that an icon set gives a picture, as in `lucide-archive`. */
const SET_CLASS = /^(lucide|feather|fa|bi|bxs?|mdi|ri|ti|pi|ph|anticon|octicon|(icon-)?tabler(-icon)?)-/;
/** On what takes no taps these show a state or a direction: a tick there is no Save button. */
const SIGNS = /^(checkmark|cross|plus|minus|arrow-|chevron-)/;
const REMOVING = set('delete remove close clear cancel dismiss');

const TELLING = new Set([
  ...ACTION_VERBS,
  ...ICONS.flatMap(({ looks, means }) => [...looks, ...means])
    .map((phrase) => wordingOf(phrase).keys)
    .flatMap((keys) => (keys.length === 1 ? keys : [])),
]);

/** The words of ids and classes that name a picture or a deed. */
const tellingWords = remembering((codes): string[] =>
  codes.split(' ').flatMap((code) => {
    const { keys, words } = wordingOfCode(code);
    const isWord = (word: string): boolean => word.length > 2 && !CODE_WORDS.has(word);
    if (SET_CLASS.test(code)) return words.slice(1).filter(isWord);
    if (words.some((word) => STYLE_WORDS.has(word))) return words.filter((word) => ACTION_VERBS.has(word));
    return keys.filter((key) => isWord(key) && TELLING.has(key));
  }),
);

const saidOf = ({ id = '', clues = '' }: Element): string[] => tellingWords(`${id} ${clues}`);

/** The words of all that a shape may mean. */
const meaningsOf = remembering((shape): string[] => {
  const { plain } = wordingOfCode(shape);
  const means = ICONS.flatMap((icon) => (icon.looks.includes(plain) ? icon.means : []));
  return [plain, ...means].flatMap((phrase) => wordingOf(phrase).keys);
});

/** A link to `/orders/3/archive` does not delete, whatever it looks like. */
function leadsElsewhere(shape: string, href: string): boolean {
  const { keys } = wordingOfCode(URL.parse(href)?.pathname ?? '');
  return keys.some((key) => ACTION_VERBS.has(key) && !meaningsOf(shape).includes(key));
}

function clueFor(shape: string, element: Element, parent: Element | undefined): string {
  if ((!element.clickable && SIGNS.test(shape)) || (element.href && leadsElsewhere(shape, element.href))) return '';
  const endsRow = shape === 'cross' && parent?.role === 'row';
  if (saidOf(element).length === 0 && !endsRow) return `${shape}-${BY_SHAPE}`;
  // The cross that deletes a chip or a row is "the X" but no Close button, and only the picture's names find a saltire.
  return shape === 'cross' ? 'saltire' : '';
}

export async function addShapeClues({ elements, shapes }: Reading): Promise<void> {
  for (const { fingerprint, indexes } of shapes) {
    const unnamed = indexes
      .flatMap((index) => elements[index] ?? [])
      .filter((element) => saidOf(element).every((word) => REMOVING.has(word)));
    // The stored fingerprints are not loaded for an app that names its icons.
    const shape = unnamed.length > 0 && (await import('./recognise.ts')).recognise(fingerprint);
    if (!shape) continue;
    for (const element of unnamed) {
      const clue = clueFor(shape, element, elements[element.parent]);
      if (clue) element.clues = element.clues ? `${clue} ${element.clues}` : clue;
    }
  }
}
