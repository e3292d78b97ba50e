// The values that a step gives for a form.
import type { Element } from '../../domain/screen.ts';
import type { FormEntry } from '../../domain/step.ts';
import type { Text } from '../../domain/text.ts';
import { ground } from '../../grounding/ground.ts';
import { isInput } from '../../grounding/layout.ts';
import type { Decision, Situation } from '../planner.ts';
import { choose } from './choose.ts';
import { awaiting, type, unclear } from './moves.ts';
import { kindNamed, kindOf } from './seeing/fields.ts';
import { fieldsOf, formsInUse, formsOf, isSideForm } from './seeing/forms.ts';
import type { FieldKind } from './vocabulary/fields.ts';

/** What a value is for shows in how it was made, what its variable is called, or how it looks. */
function kindOfValue(value: Text, { fill }: Situation): FieldKind | undefined {
  const [part] = value.parts;
  const origin =
    part?.kind === 'generated' ? part.generator : part?.kind === 'env' || part?.kind === 'variable' ? part.name : '';
  if (/^(\d ?){15,16}$/.test(fill(value))) return kindNamed('card number');
  return kindNamed(/^\S+@\S+\.\S+$/.test(fill(value)) && !/pass/i.test(origin) ? 'email' : origin);
}

function fieldOfKind(kind: FieldKind | undefined, { screen }: Situation): Element | undefined {
  const fitting = (name: string): Element[] => formsInUse(screen).flatMap((form) => fieldsOf(form, name));
  return kind && (fitting(kind.name)[0] ?? (kind.name === 'name' ? fitting('first name')[0] : undefined));
}

/** The body of a note or a post is its one large field, whatever that says. */
function bodyField(words: string, { screen }: Situation): Element | undefined {
  const isBody = /^(the |an? )?(body|content|text|description|message|details)( text)?$/i.test(words);
  const [area, other] = formsInUse(screen)
    .flatMap((form) => fieldsOf(form))
    .filter(({ inputType, value }) => inputType === 'textarea' && !value);
  return isBody && !other ? area : undefined;
}

/** The move that enters the value, if this screen has a place for it. */
function moveFor({ field, value }: FormEntry, situation: Situation, purpose: string): Decision | undefined {
  const { screen, fill } = situation;
  const target = field && fill(field);
  const found = target && ground(target, screen, 'set');
  const element = found?.kind === 'found' && !found.element.covered ? found.element : undefined;
  // "Filter by name" is not the name.
  const isFilter =
    element &&
    kindOf(screen, element).name === 'search' &&
    target?.kind === 'phrase' &&
    kindNamed(target.words)?.name !== 'search';
  if (field && element && isInput(element) && !isFilter)
    return { kind: 'act', command: { kind: 'set', target: field, value }, purpose, element };
  // The app may have another word for the field: "Postcode" for "zip".
  const kind = target?.kind === 'phrase' ? kindNamed(target.words) : kindOfValue(value, situation);
  const isOpen =
    found?.kind === 'ambiguous' && found.candidates.filter((each) => kindOf(screen, each) === kind).length !== 1;
  const words = target?.kind === 'phrase' ? target.words : '';
  const byKind =
    isOpen || words.replace(/^(the|an?) /, '').split(' ').length > 2
      ? undefined
      : (fieldOfKind(kind, situation) ?? bodyField(words, situation));
  return byKind ? type(screen, byKind, value, purpose) : choose(value, situation, purpose);
}

export function hasPlaceFor(entry: FormEntry, situation: Situation): boolean {
  return moveFor(entry, situation, 'enter') !== undefined;
}

export function enterValue(entry: FormEntry, situation: Situation, purpose = 'enter'): Decision {
  const { screen } = situation;
  const { field, value } = entry;
  const move = moveFor(entry, situation, purpose);
  if (move) return move;
  // The executor waits and scrolls for a named field, and opens a dropdown of the app's own making.
  if (field) return { kind: 'act', command: { kind: 'set', target: field, value }, purpose };
  const kind = kindOfValue(value, situation);
  const inputs = formsInUse(screen).flatMap((form) => fieldsOf(form));
  if (kind) return awaiting(`The form has no ${kind.name} field`, inputs);
  const [empty, ...others] = inputs.filter((input) => !input.value);
  return empty && others.length === 0
    ? type(screen, empty, value, purpose)
    : unclear(
        'The step does not say which field a value is for',
        'Name the field: Fill in the form with name "Ada".',
        inputs,
      );
}

/** For a form of several pages: the given values that have not found their place yet. */
export function unentered(entries: FormEntry[], { history }: Situation): FormEntry[] {
  return entries.filter((_, at) => !history.some(({ purpose }) => purpose === `enter ${at + 1}`));
}

/** Enters the first of those that this page has a place for. */
export function enterOnThisPage(entries: FormEntry[], situation: Situation): Decision | undefined {
  const aside = formsOf(situation.screen)
    .filter(isSideForm)
    .flatMap((form) => fieldsOf(form, 'email', 'search'));
  return unentered(entries, situation)
    .map((entry) => moveFor(entry, situation, `enter ${entries.indexOf(entry) + 1}`))
    .find((move) => move?.kind === 'act' && !aside.some((field) => field === move.element));
}
