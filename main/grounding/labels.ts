import type { Element, Role } from '../domain/screen.ts';
import { CAPTION_REACH, captionsOf } from './captions.ts';
import { castAs, isLooking, type Match, type Purpose } from './casting.ts';
import { gradeIcon } from './codes.ts';
import { isTimestamp } from './dates.ts';
import { isVerb } from './gaps.ts';
import { gradeIdentity } from './identity.ts';
import { looksLikeIcon } from './kinds.ts';
import { isEntry, isInput, isToggle, isWording, type Layout, once } from './layout.ts';
import { GRADE, gradeLabel, mayBe, type Use, type Wanted } from './names.ts';
import { gradeInContext } from './surroundings.ts';
import { ACTION_VERBS } from './vocabulary.ts';
import { wordingOf, wordingOfCode } from './words.ts';

export interface NameQuery {
  wanted: Wanted;
  roles: Role[] | undefined;
  purpose: Purpose;
  /** The phrase is in lower case or begins with "the", so its last word may only say what sort of thing is meant. */
  isDescription?: boolean;
}

/** What a label loses by not being the element's own name. */
const COST = { hint: 5, hiddenHint: 11, caption: 6, laterCaption: 14, value: 24 };

const LONGEST_CAPTION = 80;
const ASKS_FOR = /^[- ]*(?:all|any|select|choose|filter by) (?:an? |your )?(\p{L}[\p{L} ]*)[-. …]*$/iu;
const TEST_ID = /^[a-z]+([A-Z_-][a-z]+)*([A-Z]|[_-][a-z])(tn|utton|nput|ield|ink|ab|con)$/;

const INPUT_ROLES = new Set<Role>(['field', 'checkbox', 'switch', 'radio', 'slider', 'select']);
const TEXT_ROLES = new Set<Role>(['text', 'heading', 'row', 'alert', 'dialog', 'group', 'form', 'list']);

/** Every element that answers to a name, by whatever it is known by. */
export function matchName(layout: Layout, query: NameQuery): readonly Match[] {
  const { wanted, roles, purpose } = query;
  const key = `${purpose} ${roles?.join()} ${wanted.exact} ${wanted.meanings.length} ${wanted.text}`;
  const known = matchesByName(layout);
  const matches = known.get(key) ?? searchName(layout, query);
  known.set(key, matches);
  return matches;
}

/** The readings of a phrase, and its second try, ask for the same names. */
const matchesByName = once<Layout, Map<string, Match[]>>(() => new Map());

function searchName(layout: Layout, query: NameQuery): Match[] {
  const { wanted, roles, purpose } = query;
  const matches: Match[] = [];
  const hasCaption = captionTest(query);
  const isNearName = nearNameTest(layout, (text) => mayBe(wanted, text));
  for (const element of layout.elements) {
    if (purpose === 'type' && roles?.[0] !== 'row' && layout.ownerOf(element)?.role !== 'field') continue;
    let grade = Math.max(gradeOwn(layout, query, element), gradeIdentity(layout, query, element));
    if (grade < GRADE.sameWords && hasCaption(element)) {
      if (isNearName(element) || layout.endOf(element) > element.index + 1)
        grade = Math.max(grade, gradeCaptions(layout, query, element));
    }
    const isFieldMeant = element.role !== 'field' || purpose !== 'tap' || (roles !== undefined && roles[0] !== 'row');
    if (grade <= 0 && !wanted.exact && isFieldMeant)
      grade = gradeInContext(layout, wanted, element, isLooking(purpose));
    const match = grade > 0 && castAs(layout, element, grade, roles, purpose);
    if (match && match.score > 0) matches.push(match);
  }
  return matches;
}

/** A test for being within reach of a text that may be the name, since finding an input's captions is costly. */
export function nearNameTest(layout: Layout, mayBeName: (text: string) => boolean): (input: Element) => boolean {
  // Inputs are asked about in document order, so each text is looked at once at most.
  let next = 0;
  let lastFound = -Infinity;
  return ({ index }) => {
    const end = Math.min(layout.elements.length, index + CAPTION_REACH + 1);
    for (next = Math.max(next, index - CAPTION_REACH); next < end; next++) {
      const { name, text } = layout.elements[next] ?? {};
      if ((name && mayBeName(name)) || (text && mayBeName(text))) lastFound = next;
    }
    return lastFound >= index - CAPTION_REACH;
  };
}

/** "Tap Milk" means the words; "Tick Milk" and "the Milk checkbox" mean the box beside them. */
export function captionTest({ roles, purpose }: NameQuery): (element: Element) => boolean {
  const [role] = roles ?? [];
  if (purpose === 'set' || role === 'select' || role === 'field')
    return (element) => isInput(element) || isValueButton(element);
  if (roles?.some((each) => INPUT_ROLES.has(each))) return isInput;
  if (purpose === 'toggle') return isToggle;
  if (purpose === 'choose') return (element) => element.role === 'radio' || isEntry(element);
  return roles && role !== 'button' ? () => false : isEntry;
}

/** It may show a value and open a picker, as a hand-made dropdown or date field does. */
function isValueButton(element: Element): boolean {
  const { role, clickable, expanded, id, clues, name } = element;
  if (role === 'group')
    return (
      Boolean(clickable) && ((/\d/.test(name) && isTimestamp(name)) || /select\b|dropdown|picker/i.test(clues ?? ''))
    );
  if (role !== 'button') return false;
  return expanded !== undefined || /select|pick|drop|date|time|spin/i.test(`${id} ${clues}`) || /picker$/i.test(name);
}

function labelUse(layout: Layout, { wanted, roles, purpose }: NameQuery, element: Element): Use {
  const [role] = roles ?? [];
  if (isEntry(element)) return 'prompt';
  if (isLooking(purpose)) return role === undefined || TEXT_ROLES.has(role) ? 'prose' : 'control';
  if (wanted.exact && role === 'text') return 'prose';
  if (role === 'row' && (wanted.exact || !wanted.isLowerCase || layout.ownerOf(element))) return 'row';
  const owner = layout.ownerOf(element);
  return (owner ? isToggle(owner) : !layout.hidesControls) ? 'content' : 'control';
}

function gradeOwn(layout: Layout, query: NameQuery, element: Element): number {
  const { name, text, hint, value } = element;
  if (!name && !text && !hint && !value) return 0;
  const { wanted, purpose } = query;
  // Each reading of a phrase comes here for every element, and nearly all of them end on this line.
  if (!text && !hint && !value && wanted.pictures.length === 0 && !mayBe(wanted, name)) return 0;
  const use = labelUse(layout, query, element);
  const owner = layout.ownerOf(element);
  // The texts of a row are no icons, whatever word they begin with.
  const mayBeIcon =
    (use !== 'prompt' || element.role === 'select') &&
    wanted.pictures.length > 0 &&
    (owner ? layout.labelsIn(owner) <= 2 || !/\S \S+ \S/.test(name) : layout.hidesControls);
  // Nor is the cart icon a button that says "Add to cart".
  const isOfDeed = (): boolean =>
    query.roles?.[1] === 'button' && ACTION_VERBS.has(wordingOf(name).keys[0] ?? '') && !isVerb(wanted.keys[0]);
  const isPicture = query.roles?.[0] === 'image' && ((wanted.meanings.length > 0 && owner !== undefined) || isOfDeed());
  const gradeOf = (label: string | undefined): number => {
    if (!label) return 0;
    const worded = gradeLabel(wanted, label, use);
    if (!mayBeIcon && !isPicture) return worded;
    const isIconSized = looksLikeIcon(layout, owner ?? element);
    // The eye icon is not the Eye Tests row.
    const asWords = isPicture && !isIconSized && worded < GRADE.icon ? 0 : worded;
    return Math.max(asWords, mayBeIcon ? gradeIcon(wanted, label, isIconSized) : 0);
  };
  let grade = Math.max(gradeOf(name), gradeOf(text), gradeOf(hint) - (value ? COST.hiddenHint : COST.hint));
  // A dropdown with no label says in its first choice what it is for: "All priorities", "Select a country".
  const [, subject] = (!name && ASKS_FOR.exec(element.options?.[0] ?? '')) || [];
  if (subject && (purpose === 'set' || query.roles)) grade = Math.max(grade, gradeOf(subject));
  // React Native apps often give a test id as the label.
  if (use !== 'prose' && TEST_ID.test(name)) grade = Math.max(grade, gradeOf(wordsOfTestId(name)));
  // Older Android reports an empty field's hint as its content, and a dropdown is known by what it shows.
  if (
    value &&
    isEntry(element) &&
    element.inputType !== 'password' &&
    (purpose !== 'read' || query.roles || element.role === 'select')
  ) {
    const shown = gradeOf(value);
    // What was typed into a search box is not what a tap on those words is for.
    const isTyped = element.role === 'field' && purpose === 'tap' && !query.roles;
    if ((shown > GRADE.begins && !isTyped) || !(name || hint)) grade = Math.max(grade, shown - COST.value);
  }
  return grade > 0 &&
    grade < GRADE.sameWords - 2 &&
    use !== 'prose' &&
    !(use === 'row' && wanted.exact) &&
    isAside(layout, element, grade)
    ? 0
    : grade;
}

const wordsOfTestId = (id: string): string => wordingOfCode(id).words.slice(0, -1).join(' ');

/** A sentence that nothing taps, or a row's summary ("Wallpaper, sleep, font size"), only mentions the name. */
export function isAside(layout: Layout, element: Element, grade: number): boolean {
  const owner = layout.ownerOf(element);
  if (!owner) {
    const isListed = layout.closest(element, ({ role }) => role === 'row') !== undefined;
    return grade < GRADE.icon && !layout.hidesControls && !isListed && element.role !== 'image';
  }
  const isSummary = owner !== element && element.name.includes(', ');
  return isSummary && layout.subtreeOf(owner, 12).find((part) => part !== owner && isWording(part)) !== element;
}

function gradeCaptions(layout: Layout, { wanted, roles }: NameQuery, input: Element): number {
  const isNamed = Boolean(input.name) && !isToggle(input);
  const grades = captionsOf(layout, input, true).map((caption, rank) => {
    const use = isToggle(input) ? 'content' : 'prompt';
    const grade = Math.max(gradeLabel(wanted, caption.name, use), gradeLabel(wanted, caption.text ?? '', use));
    // A sentence that happens to be near does not rename a control.
    const isSentence = caption.name.length > LONGEST_CAPTION;
    // A box goes by any text of its row, but a chip or a filter only by its own.
    if ((isNamed && caption.role === 'heading') || (rank > 0 && roles?.[0] === 'button')) return 0;
    if (grade < GRADE.sameMeaning && (isNamed || (isSentence && !isToggle(input)) || (rank > 0 && isToggle(input))))
      return 0;
    return grade - (rank === 0 && !isNamed ? COST.caption : COST.laterCaption);
  });
  return Math.max(0, ...grades);
}
