import type { Role } from '../domain/screen.ts';
import type { Order, Part, Region, Relation, State } from '../domain/target.ts';

const list = (phrases: string): string[] => phrases.split(/,\s*/);

/** A table from each of the comma-separated phrases to their meaning. */
function table<Meaning>(...entries: [phrases: string, meaning: Meaning][]): Map<string, Meaning> {
  return new Map(entries.flatMap(([phrases, meaning]) => list(phrases).map((phrase) => [phrase, meaning] as const)));
}

export const DETERMINERS = new Set(list('the, a, an, this, that, my, your, its, their, his, her, our'));

/** Before a kind of thing they add nothing, but "All events" is not "events". */
export const QUANTIFIERS = new Set(list('any, each, every, all, all the, all of the, some'));

/** The first role is the one that the noun means; the others are what people also call by it. */
export const ROLE_NOUNS = table<Role[]>(
  ['button, btn, cta, key, fab button, icon button, action, control, push button', ['button']],
  ['icon, app icon, symbol, sign, glyph, mark, emoji, arrow, chevron', ['image', 'button']],
  ['link, hyperlink, text link, breadcrumb', ['link']],
  [
    `field, input, input field, input box, text field, textfield, text box, textbox, text input, text area, textarea,
     edit text, edittext, edit box, form field, entry field, editor, input area, entry box, text entry`,
    ['field'],
  ],
  ['box', ['field', 'checkbox', 'select', 'switch']],
  ['bar', ['field', 'checkbox', 'select']],
  ['checkbox, check box, tickbox, tick box, checkmark box', ['checkbox', 'switch']],
  [
    'switch, toggle, toggle switch, toggle button, switch button, on/off switch, on-off switch, on/off toggle',
    ['switch', 'checkbox'],
  ],
  ['radio, radio button, radio option, radiobutton, circle', ['radio', 'option']],
  ['slider, seek bar, seekbar, scrubber, range', ['slider', 'switch']],
  [
    `dropdown, drop-down, drop down, dropdown menu, drop-down menu, dropdown list, select, select box, picker, selector,
     combobox, combo box, wheel`,
    ['select'],
  ],
  ['menu', ['button', 'select', 'navigation']],
  ['option, choice, suggestion', ['option', 'radio', 'menuitem', 'row']],
  ['chip, pill, tag, segment', ['button', 'tab', 'radio', 'checkbox', 'link']],
  ['filter', ['button', 'tab', 'radio', 'checkbox', 'link', 'select']],
  ['tab, tab button, tab item, nav item, navigation item, nav tab, navigation tab', ['tab']],
  ['menu item, menu option, menu entry', ['menuitem', 'option', 'row']],
  [
    'heading, header, title, headline, subtitle, page subtitle, column header, column heading, section header',
    ['heading', 'text'],
  ],
  ['text, label, caption, word, words, paragraph', ['text', 'heading']],
  ['image, picture, photo, logo, thumbnail, illustration, img', ['image']],
  ['list, table, grid, feed, carousel', ['list']],
  ['cell, table cell, column', ['text', 'row']],
  ['row, item, list item, entry, line, card, tile, element, table row, stepper', ['row']],
  [
    `dialog, dialogue, dialog box, modal, popup, pop-up, pop up, sheet, bottom sheet, action sheet, prompt, overlay,
     popover, confirmation dialog, modal dialog, confirm dialog, confirmation popup, confirmation modal, confirmation box,
     confirmation prompt, browser confirmation, browser dialog, browser prompt, browser alert, system dialog`,
    ['dialog'],
  ],
  ['alert', ['alert', 'dialog']],
  ['toast, snackbar, snack bar, banner, toast message', ['alert']],
  ['spinner, loader, progress bar, progress indicator, loading indicator, loading spinner', ['progress']],
  [
    `navigation, nav, navbar, nav bar, navigation bar, tab bar, tabbar, menu bar, sidebar, side bar, drawer, side menu,
     left menu, main menu, side nav, side navigation, side panel, nav drawer,     navigation drawer, navigation menu`,
    ['navigation'],
  ],
  ['form', ['form']],
  ['section, panel, area, group, block, pane, container, category, widget', ['group']],
);

/** Nouns that are never a kind of control by themselves: "the menu" is something called Menu. */
export const NEEDS_NAME = new Set(
  list('menu, filter, sign, mark, range, action, logo, category, arrow, chevron, breadcrumb, key'),
);

export const PART_NOUNS = table<Part>(
  ['name, label', 'name'],
  ['title, page title, screen title, page heading, main heading', 'title'],
  ['price, cost, amount', 'price'],
  ['count, number, value', 'number'],
  ['email address', 'email'],
  ['phone number', 'phone'],
  ['badge, counter, badge count', 'badge'],
);

export const STATES = table<State>(
  ['checked, ticked, completed, done, finished', 'checked'],
  ['unchecked, unticked, uncompleted, incomplete, unfinished, pending, remaining, active', 'unchecked'],
  ['selected, current, highlighted', 'selected'],
  ['available, enabled', 'enabled'],
);

/** What apps make lists of. Any other noun counts too, if the screen uses it. */
export const CONTENT_NOUNS = new Set(
  list(`product, todo, to-do, task, result, search result, article, post, story, song, track, album, video, movie,
    episode, message, email, conversation, chat, contact, user, person, order, file, folder, document, note, event, app,
    notification, comment, review, record, book, recipe, job, alarm, reminder, transaction, language, playlist, match,
    one, thing, setting, project, game, customer, ticket, invoice, issue, course, restaurant, hotel, flight, listing, slot, time slot, browser, country, city, channel, artist, place,
    expense, payment, bill, habit, workout, offer, deal, member, friend, employee, podcast, station, device, network, booking,
    appointment, lesson, question, thread, topic, trip, account, plan, site, service, meal, report, goal, routine, room,
    class, session, shipment, delivery, transfer, purchase, subscription, coupon, reward, request, invitation, lead,
    client, patient, student, doctor, driver, ride, vehicle, property, store, shop, dish, ingredient, exercise, chapter,
    tweet, reply, draft, mail, call, meeting, recording, download, bookmark, template, team, player, server, repository,
    medication, budget, wallet, stock, coin, location, route, mix, attachment, candidate, category, quiz, news story, news item, news article, lecture,
    forecast, memo, checklist, collection, film, audiobook, receipt, voucher, parcel, tour, venue, challenge, assignment,
    exam, survey, poll, tutorial, workspace, printer, prescription, flashcard, puzzle`),
);

export const ORDINALS = table<number>(
  ['first, 1st, top, topmost, top-most, very first', 1],
  ...list('second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth').map(
    (word, index): [string, number] => [word, index + 2],
  ),
  ['last, final, bottom, bottommost, bottom-most, very last', -1],
  [
    'second last, second-last, second to last, second-to-last, next to last, next-to-last, penultimate, last but one, second from last',
    -2,
  ],
  ['third last, third-last, third to last, third-to-last, third from last', -3],
);

/** Ordinals that count by what the rows show. */
export const RANKS = table<{ order: Order; ordinal: 1 | -1 }>(
  ['most recent, latest, newest', { order: 'newest', ordinal: 1 }],
  ['oldest, earliest, least recent', { order: 'newest', ordinal: -1 }],
  ['cheapest, least expensive, lowest priced, lowest-priced', { order: 'cheapest', ordinal: 1 }],
  ['top rated, top-rated, best rated, best-rated, highest rated, highest-rated', { order: 'bestRated', ordinal: 1 }],
  ['lowest rated, lowest-rated, worst rated, worst-rated', { order: 'bestRated', ordinal: -1 }],
  ['most expensive, priciest, highest priced, highest-priced', { order: 'cheapest', ordinal: -1 }],
);

/** After a noun, these turn its ordinal round: "the second row from the bottom". */
export const COUNTED_FROM = table<1 | -1>(
  ['from the top, from top, from the left, from left, from the start, down, shown, listed, displayed', 1],
  ['in the results, in the search results, in the results list, of the results list, from the search results', 1],
  ['from the bottom, from bottom, from the right, from right, from the end, from the last', -1],
);

export const REGIONS = table<Region>(
  ['top, upper, topmost', 'top'],
  ['bottom, lower, bottommost', 'bottom'],
  ['left, leftmost, left-hand', 'left'],
  ['right, rightmost, right-hand', 'right'],
  ['center, centre, middle', 'center'],
);

export const LINE_ENDS = table<Region>(
  ['the end, the right end, the far end, the right edge', 'right'],
  ['the start, the beginning, the left end, the left edge', 'left'],
);

/** Parts of a screen that are known by where they are. */
export const BARS = table<Region>(
  ['toolbar, tool bar, app bar, action bar, title bar, header, page header', 'top'],
  ['footer, page footer, tab bar, dock', 'bottom'],
);

/** Words that may stand round a region's name: "at the very top right corner of the screen". */
export const REGION_FILLERS = new Set(
  list(`the, very, far, most, extreme, corner, side, hand, edge, part, half, area, of, screen, page, web, app, window, bar,
    nav, navigation, navbar, menu, tab, tabs, toolbar, -`),
);

export const PLACE_PREPOSITIONS = new Set(list('at, in, on, from, near, towards'));

/** Endings that say nothing about which element is meant. */
export const IDLE_ENDINGS = new Set([
  ...list('on, in, of, from').flatMap((preposition) =>
    list(
      'screen, the screen, this screen, page, the page, this page, the web page, the webpage, the app, the keypad, the number pad',
    ).map((place) => `${preposition} ${place}`),
  ),
  ...list('that, which').flatMap((pronoun) =>
    list(
      'appears, appeared, opens, opened, comes up, came up, pops up, popped up, shows up, slides up, is shown, is displayed',
    ).map((verb) => `${pronoun} ${verb}`),
  ),
]);

export const RELATIONS = table<Relation['kind']>(
  ['next to, beside, besides, near, adjacent to, alongside, close to, closest to, nearest to, opposite', 'near'],
  [
    'for, of, on, belonging to, belongs to, associated with, corresponding to, against, in the same row as, in the same card as, in the same item as, on the same line as',
    'row',
  ],
  ['in, inside, inside of, within, from', 'inside'],
  ['above, over, on top of', 'above'],
  ['below, under, beneath, underneath', 'below'],
  ...(['left', 'right'] as const).map((side): [string, Relation['kind']] => [
    list(
      '# of, # to, to the # of, to # of, on the # of, on # of, at the # of, on the # side of, to the # side of, on # side of, at the # side of, to the immediate # of, on the # side, on # side',
    )
      .map((phrase) => phrase.replace('#', side))
      .join(),
    `${side}Of`,
  ]),
  ['in front of', 'leftOf'],
  ['before, preceding, that precedes, which precedes', 'before'],
  ['after, following, that follows, which follows', 'after'],
);

/** Their second word places nothing: "Sign in with Google" is not "Sign" inside something. */
export const PHRASAL_VERBS = new Set(
  list('sign in, log in, log on, check in, check-in, opt in, zoom in, turn on, switch on, start over'),
);

/** Words that may lead into a relation: "the icon that is just below…". */
export const RELATION_LEADS = new Set(
  list(
    `that, which, that's, is, are, located, placed, positioned, comes, sits, lies, appears, shown, displayed, just, right, directly, immediately`,
  ),
);

/** Between a noun and its name: "the button labelled Save". */
export const NAMING_WORDS = new Set(
  list(`of, by, from, about, tagged, regarding, mentioning, that mentions, placed by, sent by, posted by, written by, created by,
    made by, owned by, assigned to, sent to, sent from, dated, marked as, whose, where, labeled, labelled, named, called, titled, saying, reading, marked, containing, showing, with, for, that says,
    which says, that reads, which reads, that contains, which contains, that has, which has, that shows, that is, that costs, priced, priced at, costing, with text, with the text,
    with label, with the label, with title, with the title, with name, with the name, with placeholder,
    with the placeholder, with hint, with the hint, that asks for, asking for, where it says, lasting, starting with, that starts with,
    beginning with, that begins with, whose title starts with, whose name starts with, that looks like, which looks like, shaped like, resembling, with id, with the id, with test id, with testid`),
);

/** Which of a row's texts a name is: "the order with status Paid", "the row where the customer is Ann". */
export const ATTRIBUTES = new Set(
  list(`status, state, subject, name, title, label, text, number, id, email, date, price, total, amount, customer, user,
    author, sender, owner, role, category, type, tag, priority, description, value, subtitle, summary`),
);

/** Things that have a number of their own, so that "order #3" is not the third. */
export const NUMBERED_NOUNS = new Set(
  list('order, ticket, invoice, issue, booking, room, flight, account, transaction, request, shipment, bill, episode'),
);

/** Before a number that is a label in itself: "digit 7". */
export const NUMBER_NOUNS = new Set(list('digit, number, day, key, letter, size, year'));

/** Words that a label's object follows. */
export const LEADS_TO_OBJECT = new Set(
  list(`add, add a, add an, new, create, edit, delete, remove, clear, reset, save, share, copy, paste, change, insert, attach,
    upload, take, choose, select, apply, show, hide, more, all, main, manage, view, scan`),
);

/** How a control looks, which a screen's structure does not tell. */
export const LOOKS = new Set(
  list(`red, green, blue, yellow, orange, purple, pink, black, white, grey, gray, big, large, small, little, tiny, round,
    circular, square, floating, main, primary, visible`),
);

/** What may follow a picture's name: "the X to clear the search". */
export const PURPOSE_WORDS = new Set(list('to, that, which, used to, that lets me, that lets you'));
