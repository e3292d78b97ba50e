import type { Element } from '../domain/screen.ts';
import { isLooking } from './casting.ts';
import { contradicts, gradeCode, mayBeCalled } from './codes.ts';
import { titleOf } from './context.ts';
import type { NameQuery } from './labels.ts';
import { isInput, type Layout } from './layout.ts';
import { GRADE } from './names.ts';
import { heightOf, widthOf } from './space.ts';
import { ACTION_VERBS, CODE_WORDS } from './vocabulary.ts';
import { wordingOf, wordingOfCode } from './words.ts';

/** What a class or a type loses by not being the element's id. */
const CLUE_COST = 5;
const LAST_OF_ADDRESS = /[/#]([a-z][\w-]*)(?:\.\w+|\/)?$/i;
const PICTURE_NAME = /^[a-z]+([._][a-z\d]+)+$/;

/** The last part of an address in the app, unless the link does something to it. */
function pageOf(href: string, location: string | undefined): string | undefined {
  const address = URL.parse(href);
  if (!address || address.origin !== URL.parse(location ?? '')?.origin) return undefined;
  const path = address.pathname + address.hash;
  return wordingOfCode(path).keys.some((key) => ACTION_VERBS.has(key)) ? undefined : LAST_OF_ADDRESS.exec(path)?.[1];
}

/** By what the developer calls it. That counts for less once the element has words of its own. */
export function gradeIdentity(layout: Layout, { wanted, roles, purpose }: NameQuery, element: Element): number {
  const { id, clues, inputType } = element;
  const isPictureName = wanted.pictures.length > 0 && PICTURE_NAME.test(element.name);
  const page = element.href && !element.name ? pageOf(element.href, layout.screen.location) : undefined;
  if (!id && !clues && !inputType && !isPictureName && !page) return 0;
  if (id === wanted.text && /[_.-]|[a-z][A-Z]/.test(id)) return GRADE.sameWords;
  if (!isPictureName && !page && !mayBeCalled(wanted, id) && !mayBeCalled(wanted, clues) && !inputType) return 0;
  // "Verify Success is visible" asks for the word, which an element called `success` need not show.
  const mayBeCode =
    roles !== undefined ||
    wanted.isLowerCase ||
    wanted.meanings.length > 0 ||
    (wanted.keys.length > 1 && purpose !== 'read');
  const isOnlyLooked = purpose === 'read' && !roles;
  const labels = layout.labelsIn(element);
  const isMute =
    isInput(element) ||
    isPictureName ||
    labels === 0 ||
    (labels === 1 && element.name !== '' && !/\p{L}{2}/u.test(element.name)) ||
    // A Like button may show only its count.
    (labels === 1 && element.clickable === true && /^[\d.,]+[KM]?$/.test(titleOf(layout, element)));
  if (isOnlyLooked ? !mayBeCode : !isMute && !mayBeCode && (purpose === 'tap' || purpose === 'choose')) return 0;
  // An id has no signs, so `icon` is not the "?" icon.
  const hasSign = /^[^\p{L}\d]/u.test(wanted.plain);
  if (wanted.words.length > 0 && (hasSign || (wanted.exact && (!isMute || element.name || isOnlyLooked)))) return 0;
  if (!isLooking(purpose) && purpose !== 'scroll' && !layout.ownerOf(element) && labels > 1) return 0;

  const isDecor = element.role === 'group' || (element.role === 'image' && !roles && layout.screen.platform !== 'web');
  const isBackdrop = purpose === 'tap' && !layout.ownerOf(element) && !layout.hidesControls && isDecor;
  const mustBeWhole = (!isMute && wanted.keys.length < 2) || isOnlyLooked || isBackdrop;
  // Android begins the id of every toolbar button with `menu_`.
  let grade = id ? gradeCode(wanted, element.name ? id.replace(/^menu_/, '') : id, mustBeWhole) : 0;
  // An icon's id may begin with where it is, and ends with what it is.
  if (id && wanted.meanings.length > 0 && element.role === 'image' && element.clickable) {
    const last = wordingOfCode(id).words.at(-1) ?? '';
    const isPicture = !element.name && last.length > 2 && wanted.pictures.some(({ plain }) => plain === last);
    if (isPicture && !CODE_WORDS.has(last) && last !== 'bars') grade = GRADE.icon;
    grade ||= Math.min(GRADE.scattered, gradeCode(wanted, last, true));
  }
  if (inputType && !wanted.exact) grade = Math.max(grade, gradeCode(wanted, inputType, true) - CLUE_COST);
  // An icon set's name for the picture is all the label that some icons have.
  if (isPictureName && !wanted.exact) grade = Math.max(grade, gradeCode(wanted, element.name, true) - CLUE_COST);
  if (clues) grade = Math.max(grade, gradeCode(wanted, clues, !isMute || isOnlyLooked) - CLUE_COST);
  // A link with no words goes by where it leads.
  if (page && isMute && !isOnlyLooked) grade = Math.max(grade, gradeCode(wanted, page, true) - CLUE_COST);
  if (grade <= 0) return 0;
  // The id of "Add language" does not make it the language button.
  const [verb = ''] = isMute || grade > GRADE.partOfId ? [] : wordingOf(element.name).keys;
  if (ACTION_VERBS.has(verb) && !wanted.keys.includes(verb)) return 0;
  // The bars of a chart are not those of a menu icon.
  const isLarge =
    heightOf(element.bounds) > layout.screen.size.height / 8 && widthOf(element.bounds) > layout.screen.size.width / 3;
  if (isLarge && grade <= GRADE.partOfId && wanted.meanings.length > 0) return 0;
  // An empty box that waits for an error message is not one.
  if (isOnlyLooked && labels === 0 && element.role === 'group' && !element.clickable) return 0;
  return contradicts(wanted, titleOf(layout, element)) ? 0 : grade;
}
