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
  'catalog, catalogue, product catalog, product catalogue, products, all products, product listing, shop, shop all, shop now, store, browse, browse products, inventory, all items',
  'continue shopping, keep shopping, start shopping, home',
);
export const CART = place('cart');
export const SEARCH_PAGE = place('search, product search');
export const PROFILE = place(`${ACCOUNT}, user profile, account details`);
export const ORDERS = place('orders, order history, purchases, purchase history, past orders, order list', ACCOUNT);
export const SIGN_IN_PLACE = place('sign in', ACCOUNT);

export const PLACES: KnownPlace[] = [
  HOME,
  CATALOG,
  CART,
  SEARCH_PAGE,
  PROFILE,
  SIGN_IN_PLACE,
  ORDERS,
  place(
    'order confirmation, confirmation, order confirmed, order placed, order complete, receipt, thank you, thank you for your order, thanks for your order',
    'orders, order history',
  ),
  place('checkout, proceed to checkout', 'cart'),
  place('settings, account settings, options', ACCOUNT),
  place('sign up, registration, join, join now, create new account, new account', `sign in, ${ACCOUNT}`),
  place(
    'verification, verify, verify account, verify email, account verification, email verification, confirm email, confirm account, enter code',
  ),
  place('favorites, wishlist, wish list, saved items', ACCOUNT),
  place('notifications, alerts'),
  place('messages, inbox, chats'),
  place('help, support, help center, faq'),
  place('about, about us'),
  place('contact, contact us'),
];

/** What people put after the name of a place. */
export const PLACE_NOUNS = phrases('page, screen, tab, section, view, list, area, form');
