// The places that many apps have, under their many names.
import { type Phrases, phrases } from './phrases.ts';

export interface KnownPlace {
  names: Phrases;
  /** Controls behind which it is often found. */
  leads: Phrases;
}

const place = (names: string, leads?: string): KnownPlace => ({
  names: phrases(names),
  leads: leads ? phrases(leads) : [],
});

const ACCOUNT = 'profile, account, me, you';

export const HOME = place('home, homepage, main, dashboard');
export const CATALOG = place(
  'catalog, catalogue, product catalog, product catalogue, products, all products, product listing, shop, shop all, shop now, store, browse, browse products, inventory, all items, product list, shop the collection, collection, marketplace',
  'continue shopping, keep shopping, start shopping, shop*, browse*, explore*, view all*, see all*, home',
);
export const CART = place('cart');
export const SEARCH_PAGE = place('search, product search', 'products, catalog, shop, store, browse, all items, home');
export const PROFILE = place(
  `${ACCOUNT}, user profile, account details, my details, personal details, personal information, view profile, account info`,
);
export const ORDERS = place(
  'orders, order history, purchases, purchase history, past purchases, previous purchases, past orders, previous orders, recent orders, order list, order status, order tracking, track orders',
  ACCOUNT,
);
export const SETTINGS = place('settings, account settings, options', ACCOUNT);
export const SIGN_IN_PLACE = place('sign in', ACCOUNT);
export const SIGN_UP_PLACE = place(
  'sign up, registration, join, join now, join us, create new account, new account, account creation',
  `sign in, member sign in, customer sign in, ${ACCOUNT}`,
);

/** Places whose name on a control is always the way there. */
export const DESTINATIONS: KnownPlace[] = [
  HOME,
  CATALOG,
  CART,
  PROFILE,
  ORDERS,
  SETTINGS,
  place('favorites, wishlist, wish list, saved items', ACCOUNT),
  place('notifications, alerts'),
  place('messages, inbox, chats'),
];

/** Places that hold no way to others, so nothing is looked for there. */
export const DEAD_ENDS: KnownPlace[] = [
  SIGN_IN_PLACE,
  SIGN_UP_PLACE,
  place('checkout, proceed to checkout', 'cart'),
  place(
    'verification, verify, verify account, verify email, account verification, email verification, confirm email, confirm account, enter code, activate account, activation',
  ),
  place('about, about us'),
  place('contact, contact us'),
];

export const PLACES: KnownPlace[] = [
  ...DESTINATIONS,
  ...DEAD_ENDS,
  SEARCH_PAGE,
  place(
    'order confirmation, confirmation, order confirmed, order placed, order complete, receipt, thank you, thank you for your order, thanks for your order',
    'orders, order history',
  ),
  place('help, support, help center, faq'),
];

/** What people put after the name of a place. */
export const PLACE_NOUNS = phrases('page, screen, tab, section, view, list, area, form');
