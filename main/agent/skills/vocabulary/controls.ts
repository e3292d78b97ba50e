// What apps write on their controls. Synonyms ("log in", "basket") and icons come from the grounding vocabulary.
import { phrases } from './phrases.ts';

export const SIGN_IN = phrases(
  'sign in, sign in with email, sign in with password, continue with email, sign in or register, sign in / register, sign in to account, sign in now, sign me in, log me in, member sign in, customer sign in, account sign in, user sign in, sign in here, i already have an account, already have an account*',
);
export const SIGN_OUT = phrases('sign out, sign out of account, sign me out, log me out');
export const SIGN_UP = phrases(
  'sign up, sign up now, join, join now, join us, sign up free, sign up for free, open an account, create new account, create my account',
);
export const WAY_TO_SIGN_UP = [
  ...SIGN_UP,
  ...phrases(
    "sign up with email, create one, sign up here, register now, register here, don't have an account*, new here*, i'm new*, become a member",
  ),
];
export const FOR_GUESTS = phrases(
  'sign up, sign in to*, log in to*, sign in or*, log in or*, login or*, continue as guest',
);
export const FOR_MEMBERS = phrases('profile, account');
/** Words in the links that a sign-in page has even where a guest can go nowhere else. */
export const AROUND_SIGN_IN = phrases(
  'sign in, sign up, register, create, join, forgot, forgotten, password, reset, trouble, help, terms, privacy, continue, back',
);
export const DELETE_BY_NAME = phrases('delete, delete*, remove*, trash, move to trash');
/** In a row, a cross removes it. */
export const DELETE = [...DELETE_BY_NAME, '×'];
export const EMPTY_ALL = phrases(
  'empty cart, clear cart, empty*, delete all*, remove all*, clear all*, clear wishlist',
);
export const AGREE_TO_DELETE = phrases(
  'yes*, delete, delete*, remove*, confirm*, empty*, clear*, ok, move to trash, discard',
);
export const ROW_MENU = phrases('more, more options, more*, options, options*, actions, actions*, menu');
export const KEEP_SHOPPING = phrases(
  'continue shopping, keep shopping, continue browsing, keep browsing, keep looking, shop more, add more*',
);
/** Each puts away a dialog without doing what it offers. */
export const DECLINE = phrases('no thanks*, not now, maybe later, later, skip, got it');
export const UPDATE = phrases('update, update cart, update quantity, update*, recalculate, set, save');
export const CONFIRM = phrases('yes, yes sign out, confirm, ok');

export const SIDE_MENU = phrases(
  'menu, navigation drawer, navigation menu, navigation, main menu, side menu, drawer, open drawer, sidebar, toggle navigation, toggle menu',
);
export const MENU = [...SIDE_MENU, ...phrases('user menu, account menu, more, more options')];
export const CLOSE = phrases('close menu, close navigation, close drawer, close');
export const BACK = phrases('back, arrow_back, back to*, return to*, continue shopping, keep shopping');
export const NEXT_PAGE = phrases('next page, load more*, show more*, view more, next');

export const SEARCH = phrases('search, search products, go, look up, lookup, track');
export const DETAILS = phrases('details, product details, product, view, open, more info');
export const NEW_ENTRY = phrases(
  'add, new, create, add item, new item, add new, compose, write, person_add, note_add, post_add, playlist_add',
);
/** What may stand before the name of a kind, on the control that makes one. */
export const MAKING = phrases(
  'add, new, create, add new, create new, compose, write, start, start new, add another, make, log, post, schedule, book, invite, record',
);
/** Apps and testers may have different words for one kind of entry. */
export const KINDRED_NOUNS = [
  'todo, task, to-do',
  'chat, conversation',
  'location, city, place',
  'file, document',
  'email, mail, message',
  'event, appointment',
  'post, tweet',
].map(phrases);
export const SAVE_ENTRY = phrases(
  'add, add*, save, create, create*, save*, done, submit, ok, post, send, publish, post*, send*, submit*, publish*, confirm, schedule*, invite*',
);
/** Kinds that may be anything. */
export const ANY_ENTRY = phrases('list, item, entry, todo, task, message');
export const EDIT = phrases('rename, edit, rename*, edit*');
export const SAVE_EDIT = phrases('save, save*, update, update*, rename, done, ok, confirm, apply, submit');
export const MORE = phrases('increase, increase*, plus, add one*, more');
export const LESS = phrases('decrease, decrease*, minus, remove one*, less, fewer');

export const CHECKOUT = phrases(
  'checkout, proceed to checkout, continue to checkout, secure checkout, checkout now, start checkout, begin checkout, go to checkout, checkout*, proceed to payment, continue to payment',
);
export const GUEST = phrases(
  'continue as guest, checkout as guest, guest checkout, continue without*, skip sign in, checkout without*, guest',
);
export const ONWARD = phrases(
  "continue, next, next step, next:*, continue to*, proceed, proceed to*, save and continue, review, review order, go to payment, use this*, save address, save card, deliver here, deliver to this*, ship to this*, get started, start, begin, let's go, let's*, continue*, next*",
);
/** Each of these orders or pays. */
export const PLACE_ORDER = phrases(
  'place order, place order*, confirm order, confirm purchase, confirm and pay*, complete order, complete purchase, complete checkout, submit order, pay, pay now, pay securely, order now, place my order*, place your order*, confirm my order*, pay and place order, order and pay, send order, purchase',
);
/** Each of these ends a process that has begun. */
export const FINISH_PURCHASE = phrases(
  'finish, finish*, complete, complete*, confirm, confirm*, submit, submit*, buy now, buy, order, done, save',
);
export const FINISH = [...FINISH_PURCHASE, ...phrases('sign up, create*, launch*, book*, reserve*, send*, apply')];
export const LAST_BUTTON = phrases('finish, finish*, complete, complete*, done');
/** These begin an introduction as often as they end one. */
export const LAST_SLIDE = phrases("get started, let's go");

export const SUBMIT = [
  ...phrases('submit, submit*, save, save*, send, send*'),
  ...SIGN_IN,
  ...SIGN_UP,
  'let me in',
  'register*',
  ...PLACE_ORDER,
  ...ONWARD,
  ...phrases(
    'verify, verify*, confirm, confirm*, create, create*, update, update*, add, add*, finish, done, subscribe, book*, post, apply, search, go, ok, search*, find*',
  ),
];

/** Buttons of the small forms that stand beside a page's own. */
export const SIDE_SUBMIT = phrases('subscribe*, search, go, apply, apply*, notify me');

/** Buttons that are in a form without sending it. */
export const BESIDE_SUBMIT = phrases(
  'cancel*, back*, previous, reset*, clear*, close, skip*, delete*, discard*, forgot*, show*, hide*, help',
);

/** Controls that are in a dropdown's list without being a choice. */
export const BESIDE_CHOICES = [
  ...BESIDE_SUBMIT,
  ...phrases('add*, new*, create*, manage*, remove*, search*, done, ok, none'),
];

export const MARKING = phrases('favorite, favourite, bookmark, ♥, ♡, ❤, ★, ☆');

/** A control with one of these in its label or address may change data, so it is never tapped to look around. */
export const CHANGING = phrases(
  `sign out, place, purchase, confirm, subscribe, accept, approve, reject, decline, apply, post, publish, update, upgrade, redeem,
   transfer, withdraw, reorder, order now, order again, duplicate, restore, revoke, wipe, purge, refund, vote, unfollow, unlike,
   pin, mute, sync, swap, toggle, turn, start, join, invite, claim, complete, finish, renew, import, export, generate, run, set, exit, quit`,
);
