// Words in which apps report how things stand.
import { phrases } from './phrases.ts';

export const ADDED = phrases('added, cart updated, in cart, in your cart, saved to');
export const REMOVE = phrases('remove, remove*, in cart');
export const SAVED = phrases('saved, updated');
export const DELETED = phrases('deleted, removed, moved to trash');
export const UNAVAILABLE = phrases('sold out, out of stock, unavailable, not available');
export const ORDERED = phrases(
  'thank you, thanks, placed, ordered, confirmed, success, successful, successfully, order complete, order completed, order received, order number, order id, order reference, order confirmation, checkout complete, purchase complete, on its way, on the way, got your order, received your order, has been received, order submitted, order accepted, payment received, payment complete, order no, confirmation number, all done, all set',
);
export const FINISHED = phrases(
  'thank you, thanks, success, successfully, all set, all done, complete, completed, finished, submitted, confirmed, congratulations, created, welcome, is booked, is reserved, been booked, is ready',
);
export const SIGNED_IN = phrases('signed in, logged in, welcome back, successful');
export const MEMBERS_PAGE = phrases('dashboard');
export const NOT_SIGNED_IN = phrases(
  'as guest, as a guest, hello guest, hi guest, welcome guest, session expired, session has expired, not signed in, not logged in, please sign in, sign in to see, sign in to view, sign in first, sign in required, must be signed in, must be logged in, must sign in, need to sign in, unauthorized',
);
export const SIGNED_OUT = phrases('signed out, logged out');
export const BUSY = phrases('loading, signing in, logging in, please wait, redirecting');
export const NO_RESULTS = phrases(
  'no results, no matches, no match, nothing, not found, not find, found no, no products, no items',
);
export const NO_SUCH_PAGE = phrases(
  '404, not found, cannot get, internal server error, something went wrong, access denied, forbidden',
);
export const EMPTY = phrases('is empty, empty cart, no items, cart empty, nothing in your, nothing here');
export const SIGN_IN_PAGE = phrases('sign in, welcome back');
export const CHECKOUT_PAGE = phrases('checkout, shipping, delivery, payment, billing, review order');

export const PURCHASES = phrases('checkout, purchase, order, payment');
export const WIZARDS = phrases(
  'wizard, onboarding, setup, set up, tutorial, intro, survey, form, sign up, registration, steps',
);

/** Collections that hold things picked from a catalog, not things typed in. */
export const COLLECTIONS = phrases('cart, order, wishlist, wish list, favorites, watchlist');
/** What a search field may say without being the search of one list. */
export const GENERAL_SEARCH = phrases(
  'search, for, product, item, shop, store, site, catalog, anything, everything, all, our, type, query, keyword, what, are, you, looking, look, here, enter, to, by, name, or, and, brand, category, more, term, do, need, want, book, title, author, menu, something',
);
/** How a dropdown says that nothing is chosen yet. */
export const NO_CHOICE = phrases('select*, choose*, pick*, please*');
export const ASKS_TO_CHOOSE = phrases('select, choose, pick, required');
export const VARIANTS = phrases(
  'size, color, colour, variant, flavor, flavour, style, option, finish, material, capacity, storage, format, edition, length, weight, crust, portion',
);
export const CHOICE_TOPICS = [
  ...VARIANTS,
  ...phrases('delivery, shipping, payment, method, plan, time, slot, month, year, day, country, state, type, category'),
];
export const CONSENT = phrases(
  'terms, agree, accept, privacy policy, consent, conditions, i confirm, i have read, i am, im, i certify, i acknowledge, i understand',
);
export const MARKETING = phrases('newsletter, marketing, offers, promotions');
export const REPEATED = phrases('confirm, confirmation, repeat, retype, again, re enter, verify');
