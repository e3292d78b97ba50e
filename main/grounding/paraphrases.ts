// Looser likenesses than vocabulary.ts has. They may find a control to act on, but are never evidence for a check.
import { list, set } from './vocabulary.ts';

/** The phrases of a line may stand for each other, and a phrase may be on several lines. */
export const RELATED = [
  // What controls do.
  'add, new, create, insert',
  'new, compose, write',
  'add people, add guests, add members, add participants, invite people, invite guests, invite members, invite',
  'edit, modify, change, update',
  'delete, trash, erase, discard',
  'clear, erase, wipe, empty, reset',
  'reset, restore defaults, reset defaults',
  'close, exit, quit, leave',
  'done, finish, complete',
  'start, begin, launch, run',
  'stop, end',
  'continue, next, proceed',
  'get started, start, begin',
  'resume, continue',
  'accept, agree, approve',
  'allow, grant, permit',
  'decline, reject, deny, refuse, disagree',
  'send, submit',
  'post, publish',
  'reply, respond, answer',
  'show, reveal, display, unhide, unmask',
  'hide, conceal, mask',
  'expand, show more',
  'collapse, show less',
  'enable, turn on, activate',
  'disable, turn off, deactivate',
  'select, choose, pick',
  'search, look up',
  'refresh, sync, rescan',
  'restart, start over, reboot, start again',
  'replay, play again',
  'undo, revert',
  'copy, duplicate, clone',
  'buy, purchase',
  'place order, submit order, confirm order, complete order, order now',
  'book, reserve',
  'pay, make payment',
  'deposit, top up, add money, add funds',
  'transfer, send money',
  'withdraw, cash out',
  'connect, pair, link',
  'disconnect, unpair, unlink',
  'like, favorite',
  'favorite, bookmark, star',
  'mute, silence',
  'call, dial, phone, dialer',
  'fix, resolve, repair',
  'never, no repeat, does not repeat, dont repeat',
  'contact, talk to, get in touch, reach',
  'rate, review',
  'scan, capture',
  'take, capture, snap',
  'attach, upload, add attachment',
  'log, record, track',
  'increase, raise, plus',
  'decrease, reduce, lower, minus',
  'swap, reverse, flip',
  'change, switch',
  'previous, left arrow, arrow left, chevron left',
  'next, right arrow, arrow right, chevron right, forward',
  'sort, order by, sort order, arrange',
  'filter, refine',
  'repeat, loop, recurrence, recurring',
  'verify, confirm, validate',
  'resend, send again',
  'sign up, join, enroll',
  'sign in with, continue with',
  'sign up with, continue with',
  'continue as guest, browse as guest, guest mode, continue without account, sign in as guest',
  'remember me, keep me signed in, keep me logged in, stay signed in, stay logged in',
  'got it, ok, understood, i understand',
  'no thanks, not now',
  'rewind, seek back, skip back, skip backward',
  'fast forward, seek forward, skip forward',
  // Places.
  'profile, account',
  'statistics, analytics, insights, metrics',
  'help, support',
  'help, faq',
  'about, info',
  'details, info',
  'history, recent',
  'explore, discover, browse',
  'notification, alert',
  'notification, reminder',
  'message, chat, conversation',
  'inbox, messages',
  'favorite, saved, liked',
  'wishlist, favorite',
  'trash, bin, recycle bin, recently deleted',
  'order, purchase',
  'order history, orders, purchase history, past orders',
  'current location, my location, near me',
  'use current location, detect location, locate me',
  'offer, deal, promotion, promo, discount',
  'agenda, schedule',
  'appearance, theme',
  'display, screen',
  'storage, disk space',
  'battery saver, power saving, power saver, low power',
  'location, gps',
  'language, locale',
  'network, connection',
  'whats new, release notes, changelog',
  'tutorial, guide, walkthrough, tour, how to',
  'premium, pro',
  'subscription, plan, membership',
  'leaderboard, ranking',
  'trending, popular',
  'settings, options, configuration',
  // What forms ask for.
  'name, title',
  'title, subject',
  'description, details',
  'note, memo, comment, remark',
  'message, body',
  'phone, mobile, cell, cell phone, mobile phone, contact number',
  'password, passcode, passphrase',
  'pin, passcode',
  'user, username',
  'verification code, code',
  'url, link, website, site',
  'website, homepage',
  'address bar, search bar',
  'host, server, hostname',
  'amount, sum',
  'price, cost',
  'state, province, region',
  'street, address line',
  'shipping, delivery',
  'gender, sex',
  'job title, position, occupation',
  'company, business, employer',
  'bio, biography, about me',
  'goal, target',
  'start, first',
  'due date, deadline',
  'recipient, payee, receiver',
  'origin, departure',
  'destination, where to',
  'duration, length',
  'category, type',
  'tag, label',
  'weight, kg, lb, lbs',
  'height, cm',
  'calories, kcal',
  'hour, hr, hrs',
  'second, sec',
  'old, current, existing',
  // Things.
  'photo, image',
  'movie, film',
  'song, music',
  'file, document',
  'people, contacts, users, members',
  'workout, exercise, training',
  'meal, food',
  'medication, medicine, meds',
  'doctor, physician',
  'blood sugar, blood glucose',
  'car, vehicle',
  'trip, journey, ride',
  'booking, reservation',
  'bill, invoice',
  'expense, spending',
  'problem, issue, bug',
  'font, text',
  'vibration, vibrate, haptics',
  'biometric, fingerprint',
  'dark, night',
  'default, standard',
  'television, tv',
].map(list);

/** Either side may have these and say no more. */
export const IDLE_WORDS =
  set(`i im iam me we you our us it is am are as for with from at by about now instead also own some
  want would have has button or manually`);

/** After a name, they say only what sort of thing it is: "the IP address", "the search query". */
export const SORT_NOUNS = set(`address query term keyword text string value number order option setting mode method info
  detail data page screen section view menu list type selection choice feature function process form content date`);

/** Those of them that follow even a label that has no article: "Display settings", "Dark theme". */
export const PLACE_NOUNS = set('setting option page screen section category theme mode');

/** With any of these, a step asks for what opens the choice of its object: "Change the date". */
export const CHANGING_VERBS = set('change set swap adjust choose pick select update');

/** With any of these, it asks for the thing itself: "Start the timer", "Play the Jazz mix". */
export const PLAYING_VERBS = set('play watch read listen');
export const USING_VERBS = new Set([
  ...PLAYING_VERBS,
  ...set('start launch begin run use try view see show browse check access'),
]);

/** With any of these, it asks for a control that is named after the very thing: "Attach a photo". */
export const MAKING_VERBS = set('add create attach insert take make');

/** Things of their own, which a name before them does not stand for: the Wi-Fi password is not Wi-Fi. */
export const DETAIL_NOUNS = set(`password error warning price total count badge date time status balance limit history
  code id key pin email phone size fee tooltip preview summary`);

/** Beyond ACTION_VERBS, what a label may begin with to say what it does. */
export const DEED_VERBS =
  set(`accept allow apply approve attach book bookmark browse capture change check complete connect
  continue next previous decline deny disconnect duplicate end exit export favorite filter finish generate grant import install invite join
  lock log manage mute pair pause pin play post preview print publish rate record redeem redo refresh reject reply request
  resend resolve restart restore resume retry run scan schedule search show shuffle snooze sort star start subscribe swap sync
  take test track transfer translate unlock update upgrade verify view vote withdraw write`);

/** Parts of a screen that are always there, and that people know by their looks alone. */
export const DRAWN_AREA =
  /^the (clock( face)?|dial|(dial|key|num|number) ?pad|calculator|(mini|music|video|media)[ -]?player|player( controls)?|calendar|map|carousel)$/;
