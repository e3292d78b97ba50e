// What a field asks for.
import type { Element, Screen } from '../../../domain/screen.ts';
import { layoutOf, once } from '../../../grounding/layout.ts';
import { wordingOfCode } from '../../../grounding/words.ts';
import { ANY_TEXT, FIELD_KINDS, type FieldKind } from '../vocabulary/fields.ts';
import { captionOf, mentions } from './controls.ts';

export function kindNamed(words: string): FieldKind | undefined {
  const { plain } = wordingOfCode(words);
  return FIELD_KINDS.find((kind) => mentions(plain, kind.words));
}

function recognise(screen: Screen, field: Element): FieldKind {
  const byType = FIELD_KINDS.find(({ inputType }) => inputType !== undefined && inputType === field.inputType);
  // A card number is often a `tel` field, and a postcode a `number` one, for the sake of the keyboard.
  if (byType && ['search', 'password', 'email'].includes(byType.name)) return byType;
  const caption = captionOf(screen, field);
  if (/^\S+@\S+$/.test(caption)) return kindNamed('email') ?? ANY_TEXT;
  // "q" is also short for a quantity.
  const isQuery = /^(q|query|search)( |$)/.test(field.clues ?? '') && field.inputType !== 'number';
  const named = kindNamed(isQuery ? 'search' : caption);
  const asksForAddress = (): boolean =>
    screen.elements.some(
      (other) => other.role === 'field' && mentions(captionOf(screen, other), ['city', 'town', 'street']),
    );
  if (mentions(caption, ['pin code', 'pincode']) && asksForAddress()) return kindNamed('zip') ?? ANY_TEXT;
  if (named && named.name !== 'number') return named;
  // "Number" says little without its group, its placeholder or what the browser is told to fill it with.
  const group = layoutOf(screen).closest(field, ({ role, name }) => role === 'group' && name !== '');
  const isOfCard = named && mentions(group?.name ?? '', ['card', 'payment']);
  const autofill = /\b(cc-\w+|postal-code|street-address|given-name|family-name)\b/.exec(field.clues ?? '')?.[0];
  return (
    kindNamed(autofill ?? (isOfCard ? 'card' : '')) ??
    (byType?.name === 'phone' ? byType : undefined) ??
    named ??
    kindNamed(field.id ?? '') ??
    byType ??
    kindNamed(/number.?input|input.?number/i.test(field.clues ?? '') ? 'number' : '') ??
    kindNamed(caption ? (/^mm ?\/ ?yy/i.exec(field.hint ?? '')?.[0] ?? '') : (field.clues ?? '')) ??
    ANY_TEXT
  );
}

const kindsOn = once((screen: Screen) => once((field: Element) => recognise(screen, field)));

export const kindOf = (screen: Screen, field: Element): FieldKind => kindsOn(screen)(field);
