import type { Element, Screen } from '../../domain/screen.ts';
import { labelOf, layoutOf } from '../../grounding/layout.ts';
import { onSameLine } from '../../grounding/space.ts';
import { plainText } from '../../grounding/words.ts';
import type { Decision, Situation, Skill, Turn } from '../planner.ts';
import { findAgain } from '../reach.ts';
import { explore } from './explore.ts';
import { awaiting, done, failed, lastTurn, pressEnter, tap, type } from './moves.ts';
import { captionOf, controlsOf, findControls, gistOf, isInside, isWayfinder, mentions } from './seeing/controls.ts';
import { fieldsOf, formsOf, formWith, submitOf } from './seeing/forms.ts';
import {
  complaintAbout,
  hasResponded,
  isBusy,
  listedOn,
  newControls,
  newTexts,
  pageKey,
  titlesOf,
  wordsSince,
} from './seeing/page.ts';
import { isGeneralSearch, placeNamed, searchesOther, sightingOf } from './seeing/places.ts';
import { SEARCH } from './vocabulary/controls.ts';
import { CATALOG, SEARCH_PAGE } from './vocabulary/places.ts';
import { NO_RESULTS } from './vocabulary/signs.ts';

const NONE_FOUND = /^no( \p{L}+){1,3}((?<=s) (found|match\w*)\b| found\W*$)/iu;

export const search: Skill<'search'> = ({ query, among }, situation) => {
  const { screen, fill } = situation;
  const typed = lastTurn(situation, 'query');
  if (!typed?.element) {
    const field = searchField(situation);
    const list = among && fill(among);
    const isElsewhere =
      list &&
      !lastTurn(situation, 'explore') &&
      !(field && mentions(captionOf(screen, field), [gistOf(list).join(' ')])) &&
      !sightingOf(screen, placeNamed([list]));
    const [way] = isElsewhere
      ? findControls(
          screen,
          placeNamed([list]).names,
          controlsOf(screen).filter((control) => isWayfinder(screen, control)),
        )
      : [];
    if (way) return tap(screen, way, 'explore');
    if (field) return type(screen, field, query, 'query');
    const filter = listFilter(screen);
    if (filter) return type(screen, filter, query, 'query');
    const [opener] = lastTurn(situation, 'open search') ? [] : findControls(screen, SEARCH_PAGE.names);
    if (opener) return tap(screen, opener, 'open search');
    return explore(situation, CATALOG.names) ?? awaiting('Could not find a search field', controlsOf(screen));
  }

  const sent = lastTurn(situation, 'send query');
  const field = findAgain({ element: typed.element, screen: typed.before }, screen);
  // Beside a search field, "Filter" as often opens a panel, so it is tried only once Enter has done nothing.
  const isUnanswered =
    field && sent?.command.kind === 'press' && !hasResponded(sent, screen) && pageKey(typed.before) === pageKey(screen);
  if (sent || !field) {
    const outcome = confirmResults(typed, sent ?? typed, screen, fill(query));
    const other = isUnanswered && outcome.kind === 'notYet' && searchButton(screen, field, ['filter', 'apply']);
    return other ? tap(screen, other, 'send query') : outcome;
  }
  const button = searchButton(screen, field);
  // A list that has thinned out is filtered as one types. What has only been added may be suggestions.
  const hasFiltered = newTexts(screen, typed.before).some(
    (text) => isResult(typed.before, text) && layoutOf(typed.before).closest(text, ({ role }) => role === 'row'),
  );
  // An icon that has come with the typing clears it.
  const isClearing =
    hasFiltered && button && !captionOf(screen, button) && newControls(typed.before, screen).includes(button);
  if (button && !isClearing) return tap(screen, button, 'send query');
  // Enter in a field that does not say that it searches might add an entry.
  const isUnsure = listFilter(typed.before) === typed.element && !searchField({ ...situation, screen: typed.before });
  return hasFiltered || isUnsure
    ? confirmResults(typed, typed, screen, fill(query))
    : pressEnter(screen, field, 'send query');
};

/** The page's own search, such as that of its orders, comes before the one that every page has. */
export function searchField(situation: Situation): Element | undefined {
  const { screen } = situation;
  const marked = formsOf(screen).flatMap((form) => fieldsOf(form, 'search'));
  // The Go of a sign-in form searches nothing.
  const all = formsOf(screen).flatMap((form) =>
    form.inputs.some(({ inputType }) => inputType === 'password') ? [] : fieldsOf(form),
  );
  const hasButton = findControls(screen, [...SEARCH, 'filter', 'submit']).length > 0;
  // A lone field is for the query only on the screen that the search button has opened.
  const isAsked = situation.history.at(-1)?.purpose === 'open search';
  const byButton = all.filter((field) => (hasButton && searchButton(screen, field)) || (isAsked && all.length === 1));
  const fields = [...new Set([...marked, ...byButton])];
  return (
    fields.findLast((field) => !field.offscreen && searchesOther(screen, field)) ??
    fields.find((field) => !isGeneralSearch(screen, field)) ??
    fields.findLast(({ offscreen }) => !offscreen) ??
    fields[0]
  );
}

/** The lone field over a list that is named after what is listed, as "Order #" is over the orders. */
function listFilter(screen: Screen): Element | undefined {
  const [field, other] = formsOf(screen).flatMap((form) =>
    fieldsOf(form).filter(({ index }) => (submitOf(form)?.index ?? 0) < index),
  );
  const caption = field && !other ? captionOf(screen, field) : '';
  const titled = titlesOf(screen).flatMap((title) => gistOf(labelOf(title)));
  const asks = /^(find|look|where|what (are|do|would) you)\b/i.test(caption) && listedOn(screen).length > 1;
  return (asks || gistOf(caption).some((key) => titled.includes(key))) && !mentions(caption, ['add', 'new', 'create'])
    ? field
    : undefined;
}

function searchButton(screen: Screen, field: Element, labels = SEARCH): Element | undefined {
  const form = formWith(screen, field);
  const isBeside = (control: Element): boolean =>
    control.role !== 'link' &&
    !/clear|close|cancel|reset|xmark/i.test(`${control.id} ${control.clues}`) &&
    (form?.isMarked || (onSameLine(control.bounds, field.bounds) && control.bounds[0] > field.bounds[0]));
  return findControls(
    screen,
    form?.isMarked && form.inputs.length === 1 ? [...labels, 'filter', 'submit'] : labels,
    form?.controls.filter(isBeside) ?? [],
  )[0];
}

function isResult(screen: Screen, text: Element): boolean {
  return !isInside(screen, text, 'alert') && !isInside(screen, text, 'option');
}

function confirmResults(typed: Turn, last: Turn, screen: Screen, query: string): Decision {
  const nothing = wordsSince(typed, screen).find((words) => mentions(words, NO_RESULTS) || NONE_FOUND.test(words));
  if (nothing) return done(`Searched, and the app says "${nothing}"`);
  const hasQuery = (text: Element): boolean => plainText(labelOf(text)).includes(plainText(query));
  const complaint = complaintAbout(last, screen);
  if (complaint && !plainText(complaint).includes(plainText(query))) return failed(`The search failed. ${complaint}`);
  if (isBusy(screen)) return awaiting('The search did not finish');

  const layout = layoutOf(screen);
  // The lines of a lone result look like a list themselves.
  const rows = listedOn(screen).map((item) => layout.closest(item, ({ role }) => role === 'row') ?? item);
  const isContent = (shown: Screen) => (text: Element) =>
    isResult(shown, text) && layoutOf(shown).ownerOf(text)?.role !== 'button';
  const news = newTexts(typed.before, screen);
  const isPlain = (text: Element): boolean => isContent(screen)(text) && !titlesOf(screen).includes(text);
  // A page that has lost its list and gained nothing but a title has answered nothing.
  const isBlank = pageKey(typed.before) !== pageKey(screen) && !news.some(isPlain) && rows.length === 0;
  const hasChanged =
    news.some((text) => isPlain(text) || hasQuery(text)) ||
    (newTexts(screen, typed.before).some((text) => isResult(typed.before, text)) &&
      (!isBlank || screen.elements.some(hasQuery)));
  if (hasChanged) return done(`Searched for "${query}", and the results changed`, rows[0]);
  const matches = (rows.length > 0 ? rows : [undefined]).map((row) =>
    (row ? layout.subtreeOf(row) : screen.elements).find(hasQuery),
  );
  return matches.every(Boolean)
    ? done(`Every result matches "${query}"`, matches[0])
    : awaiting(`Searched for "${query}", but the screen did not change`);
}
