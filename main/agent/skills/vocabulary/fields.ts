// The kinds of field that forms have, and a plausible value for each.
import { type Generator, literal, type Text } from '../../../domain/text.ts';
import { type Phrases, phrases } from './phrases.ts';

export interface FieldKind {
  name: string;
  /** Words in its label or id. */
  words: Phrases;
  inputType?: string;
  /** With none, a value cannot be made up. */
  value?: Generator | Text;
  /** It is left empty unless the app marks it as required. */
  optional?: boolean;
}

const kind = (name: string, words: string, more: Omit<FieldKind, 'name' | 'words'>): FieldKind => ({
  name,
  words: phrases(words),
  ...more,
});

/** The first that fits a field is its kind, so "card number" comes before "number". The card is the usual test card. */
export const FIELD_KINDS: FieldKind[] = [
  kind('search', 'search, filter, looking for', { inputType: 'search', optional: true }),
  kind('promo code', 'coupon, promo, promotion, discount, gift card, referral', { optional: true }),
  kind('card code', 'cvc, card code, csc', { value: literal('123') }),
  kind('postcode', 'zip, postal', { value: literal('94103') }),
  kind('code', 'code, otp, pin, captcha', {}),
  kind('password', 'password, passphrase', { inputType: 'password', value: 'password' }),
  kind('email', 'email', { inputType: 'email', value: 'email' }),
  kind('username', 'username, user, sign in, nickname, handle', { value: 'username' }),
  kind('phone', 'phone, mobile, cell, contact number, contact no, whatsapp', { inputType: 'tel', value: 'phone' }),
  kind('first name', 'first name', { value: 'firstName' }),
  kind('last name', 'last name', { value: 'lastName' }),
  kind('extra', 'apartment, apt, suite, line 2, address 2, company, middle name, note, instructions, gift', {
    value: 'word',
    optional: true,
  }),
  kind('title', 'workspace, project, team name, organization, organisation, business, store name, title', {
    value: 'word',
  }),
  kind('name', 'name, cardholder, card holder, recipient', { value: 'name' }),
  kind('expiry year', 'expiry year, exp year', { value: literal('2035') }),
  kind('expiry month', 'expiry month, exp month', { value: literal('12') }),
  kind('expiry', 'expiry, expires, exp, mm yy, mm yyyy, valid thru, valid until', { value: literal('12/35') }),
  kind('card number', 'card, cc', { value: literal('4242424242424242') }),
  kind('city', 'city, town, suburb, locality', { value: literal('San Francisco') }),
  kind('state', 'state, province, county, region', { value: literal('CA') }),
  kind('country', 'country', { value: literal('United States') }),
  kind('website', 'website, url', { inputType: 'url', value: literal('https://example.com') }),
  kind('street', 'street, address, house', { value: literal('1 Test Street') }),
  kind('birth date', 'date of birth', { value: literal('1990-01-15') }),
  kind('date', 'date', { inputType: 'date', value: literal('2035-06-15') }),
  kind('time', 'time', { inputType: 'time', value: literal('12:00') }),
  kind('age', 'age', { value: literal('30') }),
  kind('number', 'quantity, amount, number, price, budget, how many, attendees, guests, people, seats', {
    inputType: 'number',
    value: literal('1'),
  }),
];

export const ANY_TEXT: FieldKind = { name: 'text', words: [], value: literal('Entered by a test') };

export const CARD_KINDS = phrases('card number, card code, expiry, expiry month, expiry year');
export const ADDRESS_KINDS = phrases('street, city, postcode');
