// Where an app takes a new entry of some kind: a field that is always there, or a control that brings up a form.
import type { Element, Screen } from '../../domain/screen.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import type { Decision, Situation } from '../planner.ts';
import { clearOverlay, openMenu } from './explore.ts';
import { awaiting, lastTurn, tap, unclear } from './moves.ts';
import {
  captionOf,
  controlsOf,
  findControls,
  isInNavigation,
  isInside,
  isWayfinder,
  mentions,
  says,
} from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { fieldsOf, formsOf, saveButtonOf } from './seeing/forms.ts';
import { newControls, pathOf, textsOf, titlesOf } from './seeing/page.ts';
import { sectionCalled } from './seeing/panels.ts';
import { isOneOf, placeNamed, titleNaming } from './seeing/places.ts';
import { isInRecord } from './seeing/ways.ts';
import { ANY_ENTRY, KINDRED_NOUNS, MAKING, NEW_ENTRY } from './vocabulary/controls.ts';

export function namesFor(noun: string | undefined): string[] {
  if (!noun) return [];
  const own = noun.replace(/ list$/i, '');
  return [...new Set([noun, own, ...(KINDRED_NOUNS.find((kin) => kin.includes(own.toLowerCase())) ?? [])])];
}

/** Whether the screen, apart from its ways to others, speaks of such entries. */
function isAbout(screen: Screen, noun: string | undefined): boolean {
  const own = textsOf(screen).filter((text) => !isInNavigation(screen, text) || text.selected);
  const captions = formsOf(screen).flatMap(({ inputs }) => inputs.map((input) => captionOf(screen, input)));
  const words = [screen.title ?? '', pathOf(screen.location) ?? '', ...own.map(labelOf), ...captions];
  return !noun || says(noun, ANY_ENTRY) || words.some((text) => mentions(text, namesFor(noun)));
}

/** The "+" under "Invoices" adds no location. That under "Weather" may. */
function listsOthers(screen: Screen, noun: string | undefined): boolean {
  const isPlural = (title: Element): boolean =>
    /[^su]s$/i.test(labelOf(title)) && !says(labelOf(title), [...ANY_ENTRY, 'files']);
  return !isAbout(screen, noun) && titlesOf(screen).some(isPlural);
}

/** Those of the elements that stand under the heading, if the step names one. */
export function under(screen: Screen, section: string | undefined, elements: Element[]): Element[] {
  const parts = section === undefined ? undefined : (sectionCalled(screen, section) ?? []);
  return parts ? elements.filter((element) => parts.includes(element)) : elements;
}

export function severalPlaces(places: Element[]): Decision {
  return unclear('There are several places to add it', 'Name the field to type it into, or the button to tap.', places);
}

/** The fields that may take its words. A form that has opened since `before` need not say what it is about. */
export function fieldsForNew(screen: Screen, noun: string | undefined, before?: Screen, section?: string): Element[] {
  const nouns = namesFor(noun);
  // What another field holds is not to be typed over.
  const isForNew = (field: Element): boolean =>
    mentions(`${captionOf(screen, field)} ${field.id ?? ''}`, ['new', 'add']);
  const isForIt = (field: Element): boolean =>
    mentions(`${captionOf(screen, field)} ${field.id ?? ''}`, [...nouns, 'new', 'add', 'title']);
  const all = under(screen, section, allFields(screen)).filter(
    (field) => !field.value || (before !== undefined && !isInside(screen, field, 'row')) || isForNew(field),
  );
  const known = before && allFields(before).map((field) => captionOf(before, field));
  const fresh = all.filter((field) => known?.includes(captionOf(screen, field)) === false);
  if (fresh.length === 1) return fresh;
  const fields = (fresh.length > 0 ? fresh : all).filter(
    (field) =>
      ['text', 'title', 'name', 'first name', 'extra'].includes(kindOf(screen, field).name) ||
      (isForIt(field) && kindOf(screen, field).name !== 'search'),
  );
  const called = (names: string[]): Element[] => fields.filter((field) => isOneOf(captionOf(screen, field), names));
  const isAboutIt = before !== undefined || isAbout(screen, noun);
  const titles = isAboutIt
    ? called(['title', 'name', 'full name', ...nouns.flatMap((name) => [`${name} name`, `${name} title`])])
    : [];
  // Beside "Your comment", "Name" is the writer's.
  const own =
    noun && says(noun, ['comment', 'message', 'reply', 'review'])
      ? fields.filter((field) => mentions(captionOf(screen, field), [noun]))
      : called(nouns);
  const fitting = fields.filter(isForIt);
  return [own, titles].find(({ length }) => length === 1) ?? (fitting.length > 0 || !isAboutIt ? fitting : fields);
}

/** The way to the part of the app that lists such entries, unless this is it. */
function openList(noun: string | undefined, situation: Situation): Decision | undefined {
  const { screen } = situation;
  const nouns = namesFor(noun);
  if (!noun || lastTurn(situation, 'open list') || titleNaming(screen, placeNamed(nouns))) return undefined;
  // An open menu holds buttons that are the ways to the app's sections.
  const isWay = (control: Element): boolean =>
    (isWayfinder(screen, control) || lastTurn(situation, 'explore') !== undefined) && !isInRecord(screen, control);
  const [way] = findControls(screen, nouns, controlsOf(screen).filter(isWay));
  return way && !way.selected ? tap(screen, way, 'open list') : undefined;
}

/** As `openList`, and in the app's menu too. */
export function findList(noun: string | undefined, situation: Situation): Decision | undefined {
  const { screen, history } = situation;
  const mayBeInMenu = noun && history.length === 0 && !titleNaming(screen, placeNamed(namesFor(noun)));
  return openList(noun, situation) ?? (mayBeInMenu ? openMenu(situation) : undefined);
}

export function nowhereToAdd(noun: string | undefined, screen: Screen): Decision {
  return awaiting(`Could not find where to add ${noun ? `the ${noun}` : 'it'}`, controlsOf(screen));
}

/** The button that brings up an empty form or, failing that, the section of the app that lists such entries. */
export function openNew(
  { noun, section }: { noun: string | undefined; section?: string },
  situation: Situation,
): Decision | undefined {
  const { screen, history } = situation;
  const nouns = namesFor(noun);
  const [opened, again] = history.filter(({ purpose }) => purpose === 'new entry');
  if (opened) {
    // A "+" may only ask which kind is wanted.
    const wasNamed = opened.element && mentions(captionOf(opened.before, opened.element), nouns);
    const asks = !again && !wasNamed && allFields(screen).length <= allFields(opened.before).length;
    const [kind] = asks
      ? findControls(screen, [...labelsFor(nouns), ...nouns], newControls(opened.before, screen))
      : [];
    return kind && !isInRecord(screen, kind) ? tap(screen, kind, 'new entry') : undefined;
  }
  const controls = under(screen, section, tappable(screen));
  const named = controlsNaming(screen, nouns, controls);
  const [first, twin] = named;
  // One in a toolbar and one on an empty page do the same. Those of several columns do not.
  const isPerPart =
    first &&
    twin &&
    (named.length > 2 || layoutOf(screen).parentOf(first)?.parent === layoutOf(screen).parentOf(twin)?.parent);
  if (first) return isPerPart ? severalPlaces(named) : tap(screen, first, 'new entry');

  const list = fieldsForNew(screen, noun).length > 0 && isAbout(screen, noun) ? undefined : openList(noun, situation);
  if (list) return list;
  // The "+" of a row adds to that row, and the "Add" of a form sends it.
  const fields = allFields(screen).filter((field) => kindOf(screen, field).name !== 'search');
  const general = controls.filter(
    (control) =>
      (section ?? !isInRecord(screen, control)) && !fields.some((field) => saveButtonOf(screen, field) === control),
  );
  // "Add text" and "Add €50" say what they add.
  const isBare = (control: Element): boolean =>
    !/\d|^\W*(add|new|create) (?!new|item)\w/i.test(captionOf(screen, control));
  const openers = listsOthers(screen, noun) ? [] : findControls(screen, NEW_ENTRY, general.filter(isBare));

  if (openers.length > 1) return severalPlaces(openers);
  if (openers[0]) return tap(screen, openers[0], 'new entry');
  return clearOverlay(situation) ?? findList(noun, situation);
}

const labelsFor = (nouns: string[]): string[] => nouns.flatMap((name) => MAKING.map((verb) => `${verb} ${name}`));

/** "New contact" or, failing that, "+ Contact" and "Add a note for the driver". */
function controlsNaming(screen: Screen, nouns: string[], controls: Element[]): Element[] {
  // An id may have the words by chance, so a label comes first.
  const labelled = findControls(
    screen,
    labelsFor(nouns),
    controls.filter((control) => captionOf(screen, control)),
  );
  const spelledOut = labelled.length > 0 ? labelled : findControls(screen, labelsFor(nouns), controls);
  const holdsNoun = (control: Element): boolean => {
    const [, rest] =
      /^(?:[+＋]|(?:add|new|create) )(.*?)(?: (?:to|for|from) .*)?$/i.exec(captionOf(screen, control)) ?? [];
    return mentions(rest ?? '', nouns.slice(0, 1));
  };
  return spelledOut.length > 0 ? spelledOut : controls.filter(holdsNoun);
}

/** iOS does not tell all that takes taps. */
function tappable(screen: Screen): Element[] {
  const layout = layoutOf(screen);
  const texts = layout.hidesControls
    ? textsOf(screen).filter((text) => text.role === 'text' && !layout.ownerOf(text))
    : [];
  return [...controlsOf(screen), ...texts];
}

function allFields(screen: Screen): Element[] {
  return formsOf(screen).flatMap((form) => fieldsOf(form));
}
