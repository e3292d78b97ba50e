import type { Element, Screen } from '../../../domain/screen.ts';
import { titleOf } from '../../../grounding/context.ts';
import { isInput, labelOf, layoutOf, once } from '../../../grounding/layout.ts';
import { gradeCode, gradeIcon } from '../../../grounding/codes.ts';
import { rowOf } from '../../../grounding/members.ts';
import { GRADE, gradeLabel, wantedOf } from '../../../grounding/names.ts';
import { ACTION_VERBS, NEGATIONS } from '../../../grounding/vocabulary.ts';
import { indexOfRun, remembering, wordingOf, wordingOfCode } from '../../../grounding/words.ts';
import { CHANGING, MARKING, ONWARD } from '../vocabulary/controls.ts';
import type { Phrases } from '../vocabulary/phrases.ts';
import { DESTINATIONS, PLACE_NOUNS } from '../vocabulary/places.ts';

const HAS_LETTERS = /\p{L}/u;
/** More are a grid of apps or of categories. */
const MOST_IN_A_BAR = 12;

/** "My orders (3)" and "the order list" both come down to "order". */
export function gistOf(text: string): string[] {
  const { keys } = wordingOf(text.replace(/\(.*\)|\p{Sc}\s?[\d.,]+/gu, ''));
  return keys.length > 1 && PLACE_NOUNS.includes(keys.at(-1) ?? '') ? keys.slice(0, -1) : keys;
}

/** The other well-known names, such as "Checkout", "Search" and "Sign up", are as often buttons that send something. */
const PLACE_GISTS = new Set(DESTINATIONS.flatMap(({ names }) => names.map((name) => gistOf(name).join(' '))));

/** What can be tapped now or after scrolling, apart from inputs. */
export const controlsOf = once((screen: Screen): Element[] => {
  const layout = layoutOf(screen);
  return screen.elements.filter(
    (element) => layout.ownerOf(element) === element && !isInput(element) && !element.covered,
  );
});

export function captionOf(screen: Screen, element: Element): string {
  return titleOf(layoutOf(screen), element);
}

/** Whether one of the phrases occurs in the text. */
export function mentions(text: string, phrases: Phrases): boolean {
  const { keys, words } = wordingOf(text);
  return phrases
    .map(wordingOf)
    .some((phrase) => indexOfRun(keys, phrase.keys) >= 0 || indexOfRun(words, phrase.words) >= 0);
}

/** As `mentions`, but "Not added" does not say "added". */
export function affirms(text: string, phrases: Phrases): boolean {
  return text
    .split(/[.!] /)
    .some((sentence) => mentions(sentence, phrases) && !wordingOf(sentence).words.some((word) => NEGATIONS.has(word)));
}

/** Remembered, since each decision compares the same few hundred phrases with every control. */
const wantedFor = remembering((phrase) => wantedOf(phrase, false));

function graderOf(phrase: string): (text: string) => number {
  const wanted = wantedFor(phrase);
  if (phrase.endsWith('*'))
    return (text) => (indexOfRun(wordingOf(text).words, wanted.words) === 0 ? GRADE.same : GRADE.none);
  return (text) => {
    const grade = Math.max(gradeLabel(wanted, text, 'control'), gradeIcon(wanted, text, false));
    return grade >= GRADE.icon ? grade : GRADE.none;
  };
}

/** Whether the text is one of the phrases, give or take synonyms, a count or a price. */
export function says(text: string, phrases: Phrases): boolean {
  return phrases.some((phrase) => graderOf(phrase)(text) > GRADE.none);
}

/** What a control is known by. One that has no words, or only a count, goes by the developer's names for it. */
const labelsOn = once((screen: Screen) =>
  once((control: Element): { labels: string[]; codes: string[] } => {
    const caption = captionOf(screen, control);
    const parts = layoutOf(screen).subtreeOf(control, 6);
    const worded = HAS_LETTERS.test(caption) ? undefined : parts.map(labelOf).find((label) => HAS_LETTERS.test(label));
    // "Sign in / Register" is the way to both.
    const labels = [
      ...new Set([
        caption,
        control.text,
        worded,
        // A phone reads out a tab's badge after its name.
        caption.split(': ')[0],
        ...caption.split(/(?: ?[/|] ?|(?<=\bin|\bup|login|register) or )(?=\p{L}{3})/iu),
        caption.replace(/[\s\d().,:·|\p{Sc}]+(items?\)?)?$/u, ''),
      ]),
    ].filter((label) => label !== undefined);
    const codes = parts.flatMap(({ id, clues, href }) => [id, clues, href && URL.parse(href)?.pathname]);
    return { labels, codes: HAS_LETTERS.test(labels.join('')) ? [] : codes.flatMap((code) => code || []) };
  }),
);

function gradeControl(screen: Screen, control: Element, phrase: string): number {
  const { labels, codes } = labelsOn(screen)(control);
  const grade = Math.max(...labels.map(graderOf(phrase)));
  if (grade > GRADE.none || phrase.endsWith('*')) return grade;
  return Math.max(GRADE.none, ...codes.map((code) => gradeCode(wantedFor(phrase), code, false)));
}

export function isLabelled(screen: Screen, control: Element, phrases: Phrases): boolean {
  return phrases.some((phrase) => gradeControl(screen, control, phrase) > GRADE.none);
}

/** The controls that best answer to the first phrase that any does. Usable ones come first. */
export function findControls(screen: Screen, phrases: Phrases, among = controlsOf(screen)): Element[] {
  for (const phrase of phrases) {
    const grades = among.map((control) => gradeControl(screen, control, phrase));
    const best = Math.max(GRADE.none, ...grades);
    if (best === GRADE.none) continue;
    const handicap = ({ disabled, offscreen }: Element): number => (disabled ? 2 : 0) + (offscreen ? 1 : 0);
    return among.filter((_, at) => grades[at] === best).toSorted((a, b) => handicap(a) - handicap(b));
  }
  return [];
}

/** The containers that are the app's navigation though it does not say so: bare rows of controls, with well-known places among them. */
const unmarkedNavigation = once((screen: Screen): Set<number> => {
  const layout = layoutOf(screen);
  const isPlace = (control: Element): boolean => PLACE_GISTS.has(gistOf(captionOf(screen, control)).join(' '));
  const headings = new Set(
    screen.elements
      .filter((text) => text.role === 'heading' && !layout.ownerOf(text))
      .slice(0, 2)
      .map(labelOf),
  );
  const isNavigation = (box: Element | undefined, controls: Element[]): boolean => {
    const places = controls.filter(isPlace).length;
    const hasAccount = (): boolean =>
      controls.length > 2 && controls.some((control) => isLabelled(screen, control, ['sign in', 'cart']));
    // One of them is the page that is open.
    const hasCurrent = (): boolean =>
      controls.length > 2 && controls.some((control) => headings.has(captionOf(screen, control)));
    if (
      !box ||
      controls.length > MOST_IN_A_BAR ||
      (places === 0 && !hasAccount() && !hasCurrent()) ||
      layout.inputsIn(box) > 1 ||
      rowOf(layout, box)?.role === 'row'
    )
      return false;
    const texts = layout.childrenOf(box).filter((child) => !layout.ownerOf(child) && child.role === 'text');
    const isHarmless =
      controls.length > 2 &&
      controls.every((control) => !hasChangingVerb(screen, control) && !isLabelled(screen, control, ONWARD));
    return texts.length <= 1 && (places > 1 || isHarmless);
  };
  const siblings = Map.groupBy(
    controlsOf(screen).filter(({ role }) => role !== 'link'),
    ({ parent }) => parent,
  );
  return new Set(
    [...siblings].flatMap(([parent, controls]) => (isNavigation(screen.elements[parent], controls) ? parent : [])),
  );
});

export function isInNavigation(screen: Screen, control: Element): boolean {
  const { parent } = layoutOf(screen).ownerOf(control) ?? control;
  return control.role === 'tab' || isInside(screen, control, 'navigation') || unmarkedNavigation(screen).has(parent);
}

/** A link, a tab or a part of the app's navigation, as opposed to a button in its content. */
export function isWayfinder(screen: Screen, control: Element): boolean {
  return control.role === 'link' || isInNavigation(screen, control);
}

export function isInside(screen: Screen, element: Element, role: Element['role']): boolean {
  return layoutOf(screen).closest(element, (above) => above.role === role) !== undefined;
}

/** The heart on a product is "Favorite"; the way to the list is "Favorites". */
export function marksAnItem(screen: Screen, control: Element): boolean {
  return !isWayfinder(screen, control) && MARKING.includes(wordingOf(captionOf(screen, control)).plain);
}

/** Whether its label or its address has a verb that does something, other than one that the step itself used. */
function hasChangingVerb(screen: Screen, control: Element, stepWords = ''): boolean {
  const address = control.href ? URL.parse(control.href) : null;
  const caption = captionOf(screen, control);
  const codes = [address?.pathname, address?.search, address?.hash, caption ? '' : control.id].join(' ');
  const asked = wordingOf(stepWords).keys;
  return [wordingOf(caption), wordingOfCode(codes)].some(({ keys }) => {
    const unasked = keys.filter((key) => !asked.includes(key));
    return (
      unasked.some((key) => ACTION_VERBS.has(key)) ||
      CHANGING.some((verb) => indexOfRun(unasked, wordingOf(verb).keys) >= 0)
    );
  });
}

export function mayChangeData(screen: Screen, control: Element, stepWords = ''): boolean {
  return marksAnItem(screen, control) || hasChangingVerb(screen, control, stepWords);
}
