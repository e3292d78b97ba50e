// Controls that show a value and do not say what it is a value of: "the date", "the currency picker".
import type { Element } from '../domain/screen.ts';
import { isInNavigation } from './bars.ts';
import { castAs, isLooking, type Match } from './casting.ts';
import { titleOf } from './context.ts';
import { dateText, isTimestamp, monthIn, timeTexts } from './dates.ts';
import type { NameQuery } from './labels.ts';
import { isToggle, type Layout, once } from './layout.ts';
import { GRADE } from './names.ts';
import { isKin } from './overlap.ts';
import { isListed, keysRound } from './surroundings.ts';
import { set } from './vocabulary.ts';
import { plain, wordingOf } from './words.ts';

type Form = (text: string) => boolean;

const LONGEST_VALUE = 40;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');
const TWO_LETTER_CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** They say only that the value is shown, or can be changed. */
const SHOWING_WORDS = set(
  'name label value header title picker selector chooser option setting current selected displayed shown',
);
const FIRST_OF_TWO = set('start from departure begin');
const SECOND_OF_TWO = set('end return until');

const like =
  (pattern: RegExp): Form =>
  (text) =>
    pattern.test(text);

/** By the English names that the runtime knows. "English (UK)" is English. */
function namedLike(type: 'region' | 'language'): Form {
  const namesIn = once((codes: string[]) => {
    const english = new Intl.DisplayNames('en', { type, fallback: 'none' });
    return new Set(codes.flatMap((code) => english.of(type === 'region' ? code.toUpperCase() : code) ?? []).map(plain));
  });
  return (text) => namesIn(TWO_LETTER_CODES).has(text.replace(/^\P{L}+| ?\(.*/gu, ''));
}

const isCurrency: Form = (text) =>
  Intl.supportedValuesOf('currency').includes(text.replace(/^\P{L}+|\P{L}+$/gu, '').toUpperCase()) && text !== 'all';

const isDate: Form = (text) =>
  /^([dmy]{2,4}[ ./-]*){3}$/.test(text) || (isTimestamp(text) && dateText(text) !== undefined);

const isUrl = like(/^(e\.g\. )?(https?:\/\/|www\.)\S*$/);

const isRecurrence = like(
  /^(does not repeat|no repeat|never repeats?|(repeats )?(every \w+|daily|weekly|monthly|yearly))$/,
);

/** By what the value is called. A field's placeholder may show the form, too. */
const FORMS = new Map(
  (
    [
      ['date', isDate],
      ['time', (text) => isTimestamp(text) && timeTexts(text).length === 1],
      ['month', (text) => monthIn(wordingOf(text)) !== undefined],
      ['number', like(/^\d{1,6}$/)],
      ['year', like(/^(19|20)\d\d$/)],
      ['speed', like(/^\d(\.\d+)? ?[x×]$/)],
      ['playback speed', like(/^\d(\.\d+)? ?[x×]$/)],
      ['country code', like(/^\D{0,5}\+\d{1,3}\)?$/)],
      ['phone number', like(/^\+?[\d(][\d ().-]{7,18}\d$/)],
      ['sort', like(/^(newest|oldest|latest|most \w+|relevance|a ?(-|to) ?z|.*(low to high|high to low))( first)?$/)],
      ['repeat', isRecurrence],
      ['recurrence', isRecurrence],
      ['reminder', like(/^\d+ (minute|hour|day|week)s? before$/)],
      ['country', namedLike('region')],
      ['language', namedLike('language')],
      ['currency', isCurrency],
      ['email', like(/^(e\.g\. )?[^\s@]+@[^\s@]+\.\w+$/)],
      ['url', isUrl],
      ['website', isUrl],
      ['card number', like(/^([\dx•*]{4} ){3}[\dx•*]{4}$/)],
      ['amount', like(/^\p{Sc}? ?0[.,]00( ?\p{Sc})?$/u)],
    ] satisfies [string, Form][]
  ).map(([name, form]) => [wordingOf(name).keys.join(' '), form]),
);

export function matchShownValue(layout: Layout, { wanted, roles, purpose, isDescription }: NameQuery): Match[] {
  if (isLooking(purpose) || purpose === 'toggle' || !(isDescription || roles)) return [];
  const words = wanted.keys.filter((word) => !SHOWING_WORDS.has(word));
  const at = words.findIndex((_, from) => FORMS.has(words.slice(from).join(' ')));
  const form = at < 0 ? undefined : FORMS.get(words.slice(at).join(' '));
  if (!form) return [];

  const shows = (control: Element): boolean => {
    const title = titleOf(layout, control);
    // What was typed into a field that has a label does not rename it, but a sentence nearby is no label.
    const texts = [
      title,
      control.role === 'select' || !title || title.length > LONGEST_VALUE ? control.value : undefined,
    ];
    return texts.some((text = '') => text.length <= LONGEST_VALUE && form(plain(text)));
  };
  const isControl = (element: Element): boolean =>
    layout.ownerOf(element) === element ||
    (layout.hidesControls && element.role === 'text' && !layout.ownerOf(element));
  // A menu may hold the language's button, but a Today tab is no date.
  const isTab = (element: Element): boolean => form === isDate && isInNavigation(layout, element);
  const showing = layout.elements.filter(
    (element) => isControl(element) && !isToggle(element) && !element.covered && shows(element) && !isTab(element),
  );
  return calledBy(layout, words.slice(0, at), showing).flatMap(
    (control) => castAs(layout, control, GRADE.paraphrase, roles, purpose) ?? [],
  );
}

/** Those with the words round them or, of a pair, the one that starts or ends the span. */
function calledBy(layout: Layout, words: string[], controls: Element[]): Element[] {
  // The date of the only message is not "the date" of the screen.
  if (words.length === 0)
    return controls.filter((control) => !isListed(layout, control) || layout.labelsIn(control) < 2);
  const captioned = controls.filter((control) => {
    const around = [...keysRound(layout, control, true)];
    return words.every((word) => around.some((key) => isKin(key, word)));
  });
  const [word = '', other] = words;
  const end = other !== undefined ? -1 : [FIRST_OF_TWO, SECOND_OF_TWO].findIndex((ends) => ends.has(word));
  return captioned.length !== 1 && controls.length === 2 && end >= 0 ? controls.slice(end, end + 1) : captioned;
}
