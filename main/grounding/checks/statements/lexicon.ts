// The words that a statement and a screen may differ in, and those that they may not.
import { list, set } from '../../vocabulary.ts';

/** They only hold a sentence together. */
export const GLUE = set(`a an the this that these those i me my we us our you your he she his her they them their it its
  im ive youre youve weve theyre theres thats there here is are am was were be been has have had do does did
  of for with as at in on into inside within from to by and but both also still now currently again already just
  successfully please which whose`);

/** Verbs that say no more than that something is there, or has a value. */
export const LIGHT_VERBS =
  set(`should must will shall can show shows shown showing display displays displayed displaying
  see sees say says saying read reads reading appear appears visible present listed lists contain contains containing
  include includes including reflect reflects indicate indicates mention mentions stating equal equals get gets got
  become becomes stay stays remain remains retain retains keep keeps kept hold holds come comes came stand stands sit sits
  marked flagged tagged labelled labeled named called titled set exactly entered filled prefilled populated`);

/** With one of these, a statement may be borne out by a question or a request. */
export const ASKING = set('ask asks asked asking prompts prompted told tells telling informs informed whether');

/** They name the piece of the screen that says something, which it need not call itself. */
export const PIECE_NOUNS =
  set(`text label message banner badge tag chip pill notice indicator caption line row card tile
  entry item section panel summary detail info information overview value default option note hint warning body content widget page screen view`);

/** Values that apps show without naming them. */
export const UNNAMED_VALUES = set(`status state name title type category role description bio subject greeting author
  method sender owner preview subtitle location address`);

/** Words for a sum of money. Those of `OUTGOING` are spoken without the minus that it is written with. */
export const OUTGOING = set('charge payment discount debit expense withdrawal purchase spent saving coupon');
export const MONEY_WORDS = set('price priced cost costing amount worth totalling totaling charge trading');

export const DENIALS =
  set(`not no never nothing none without cannot cant couldnt wont dont doesnt didnt isnt arent wasnt
  werent hasnt havent unable`);

/** A text with one of these does not say what it would without it. */
export const QUALIFIERS = set(`failed fail out off if once when until unless will would may might could before after
  almost nearly partially partly previous previously old former over under above below up away more less max maximum
  minimum except instead or awaiting pending needs need removed deleted ago then`);

/** A text that begins with one of these asks for something, and does not say that it is so. */
export const REQUESTS = set(`add enter select choose pick type tap click press get spend try upgrade unlock buy pay send
  save delete remove confirm verify create join start set make use search go switch turn enable disable`);

/** They can follow a label without making it another label. */
export const IDLE_ENDINGS = set('paid due amount price cost total count number available found yet date');

/** No heading makes these true of what is under it. */
export const SWEEPING = set('all every each any only first last latest top next previous other more most new');

/** Each line means one thing. */
export const SAME_WORDS = [
  'hello, hi, hey, welcome, welcomed, greet, greets, greeted, greeting',
  'thanks, thank',
  'left, remaining',
  'deleted, removed',
  'completed, complete, done, finished',
  'number, id, reference, ref',
  'month, mo',
  'year, yr',
  'hour, hr',
  'percent, pct',
  'rating, rated, star',
  'result, match',
  'shipping, delivery',
  'invalid, incorrect, wrong',
  'required, mandatory',
  '1, one',
  '10, ten',
].map(list);
