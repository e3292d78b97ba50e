export const list = (phrases: string): string[] => phrases.split(/,\s*/);
export const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words that a label may have or lack without meaning anything else. "In", "up" and "on" are not among them. */
export const FILLERS = set('a an the your my his her this that to of and please here just');

/** What a field's prompt says round the name of the field. */
export const PROMPT_WORDS = set('enter type input select choose pick required optional');

/** What a switch's label may say before the name of the setting. */
export const ENABLING_WORDS = set('enable use allow');

/** What a control's label may say before the name of the place that it opens. */
export const OPENING_VERBS = set('open view show see go goto navigate toggle');

/** Parts of ids and class names that say nothing about what a control is for. */
export const CODE_WORDS =
  set(`btn button ic icon img image iv tv et txt text edit edittext view layout container wrapper
  action item id input field lbl label fa fas svg mdi bi lucide material icons outlined outline filled solid widget android
  test testid cb chk checkbox switch toggle link tab nav far fab alt sm lg md fw o circle list form table dialog modal section panel baseline dp fill
  glyphicon bx bxs fe la pi zmdi anticon ion ionicons ios ri ti ph feather symbols rounded sharp crop drawable imgbtn ib inline`);

/** A label with one of these says the opposite of the label without it. */
export const NEGATIONS = set('not no dont never cannot cant without non un isnt wont didnt doesnt couldnt failed');

/** A label that begins with one of these does something to the rest: "Delete Milk" is not a way to open Milk. */
export const ACTION_VERBS = set(`add delete remove clear cancel reset discard erase buy pay send submit save edit rename
  share block report archive close dismiss disable enable hide forgot change create new increase decrease mark move copy
  stop leave empty confirm undo skip deactivate unsubscribe uninstall download upload call like follow
  join invite approve reject withdraw disconnect place`);

/** A setting that begins with one of these is the opposite of the setting without it. */
export const REVERSING_VERBS = set('disable hide block mute');

export const CREATING_WORDS = set('add new create');

/** Words that make an action reach further than a step that lacks them asked for. */
export const SWEEPING_WORDS = set('all everything account forever permanently completed');

/** Words that make a field another field: "Confirm password" is not "Password". */
export const OTHER_FIELD_WORDS = set('confirm confirmation repeat retype verify again re');

/** Objects that a step may give a verb although its button has none: "next song". */
export const IMPLIED_OBJECTS = set(
  'song track video sound audio playlist document item page screen step dialog popup modal form change mode file request permission',
);

/** Nouns that say what sort of choice a label is: "the privacy settings", "the Flat preset". */
export const CATEGORY_NOUNS =
  set(`setting preference option page screen view category feature preset theme plan type style
  color size format method genre topic level shortcut variant layout font currency unit shipping delivery payment language`);

/** A name with one of these places the element by another, which is for a relation to check. */
export const PLACING_WORDS = set('in row under below above beside near');

/** Each line means one thing. */
export const SYNONYMS = [
  'sign in, log in, login, signin, log on, logon',
  'sign out, log out, logout, signout, log off',
  'sign up, signup, register, create account',
  'delete, remove, destroy',
  'edit, modify',
  'settings, preferences, prefs',
  'close, dismiss',
  'search, find',
  'cart, basket, bag, trolley, shopping cart, shopping bag, shopping basket',
  'checkout, check out',
  'email, e-mail, mail, email address, e-mail address, mail address, email id',
  'username, user name, user id, userid',
  'password, pwd, passwd',
  'phone, telephone, tel, phone number, mobile number, telephone number, phone no, mobile no',
  'zip, zip code, postcode, post code, postal code',
  'first name, firstname, given name, forename',
  'last name, lastname, surname, family name',
  'date of birth, birth date, birthdate, birthday, dob',
  'quantity, qty',
  'points, pts',
  'tax, vat',
  'cvc, cvv, security code',
  'expiry, expiration, expiry date, expiration date',
  'coupon, promo code, coupon code, discount code, voucher',
  'url, web address, address bar, url bar, omnibox, location bar',
  'photo, picture, pic',
  'favorite, fav, fave',
  'ok, okay',
  'previous, prev, skip to previous, skip previous, play previous',
  'next, skip to next, skip next, play next',
  'refresh, reload',
  'retry, try again',
  'info, information',
  'increase, increment',
  'decrease, decrement',
  'mobile, cellular',
  'airplane, aeroplane, flight',
  'microphone, mic',
  'swap, switch, exchange',
  'automatic, automatically, auto',
  'app, application',
  'message, msg',
  'number, num',
  'future, following, upcoming',
  'once, only this time, only once, this time only',
  'todo, to-do, task',
  'city, town',
  'audio, sound',
  'shop, store',
  'keep editing, continue editing',
  'daily, every day',
  'weekly, every week',
  'monthly, every month',
  'yearly, annual, annually, every year',
  '0, zero',
  ...list('two, three, four, five, six, seven, eight, nine').map((word, at) => `${at + 2}, ${word}`),
  'song, track',
  'specifications, specs',
  'qr, qr code',
  'i am, im',
  'time zone, timezone',
  'all, everything',
  'keypad, key pad, dial pad, dialpad, number pad, numpad',
  'dont, do not',
  'dont ask again, do not ask again, never ask again, dont ask me again',
  'dont show again, do not show again, never show again, dont show me again',
  'didnt, did not',
  'doesnt, does not',
  'cant, cannot, can not',
  'havent, have not',
  'wifi, wi-fi, wlan',
  'thumbnail, thumb',
  'appointment, appt',
  'amount, amt',
  'two-factor, two-step, 2fa, 2-step, 2-factor',
  'sync, synchronize, synchronise',
  'authentication, auth',
  'temperature, temp',
  'average, avg',
  'department, dept',
  'apartment, apt',
  'saturday, sat',
  'sunday, sun',
  'top up, topup',
  'pickup, pick-up',
  'video call, video chat',
  'criterion, criteria',
  'backup, back up',
  'setup, set up',
  'skip, skip onboarding, skip intro, skip introduction, skip tutorial, skip tour, skip walkthrough',
  'send feedback, share feedback, give feedback, leave feedback, submit feedback',
  'forgot password, forgotten password, reset password, lost password, recover password',
  'terms, terms and conditions, terms of service, terms of use, t&c, t&cs',
  'faq, frequently asked questions',
  'contact us, get in touch',
  'learn more, read more, find out more',
  'not now, later, maybe later, remind me later',
  'see all, view all, show all',
  'see more, view more, show more, load more',
  'dark mode, dark theme, night mode',
  'light mode, light theme',
  'full screen, fullscreen',
  'picture in picture, pip',
  'admin, administrator',
  'get started, lets start, lets go, lets begin',
  'do not disturb, dnd',
  'dont allow, do not allow, deny',
  'subtitle, caption, captioning',
  'wallpaper, background image',
  'organization, company',
  'center, centre',
  'fiber, fibre',
  'meter, metre',
  'liter, litre',
  'theater, theatre',
  'catalog, catalogue',
  'license, licence',
  'canceled, cancelled',
  'gray, grey',
  'grayscale, greyscale',
  'parameter, param',
  'developer tools, dev tools, devtools',
  'calculator, calc',
  'transaction, txn',
  'reference, ref',
  'repository, repo',
  'notification, notif',
  'version, ver',
  'miscellaneous, misc',
  'advertisement, ad, ads, advert',
  'flashlight, torch, flash light',
  'spell check, spellcheck, check spelling',
  'auto correct, autocorrect, auto correction, autocorrection',
  'ringtone, ring tone',
  'voicemail, voice mail',
  'minute, min',
  'kilometer, kilometre, km',
  'kilogram, kg',
  'maximum, max',
  'description, desc',
  'address, addr',
  'account, acct',
  'configuration, config',
  'statistics, stats',
  'document, doc',
  'folder, directory',
  'wishlist, wish list',
  'home, home page, homepage',
  'card number, credit card number, cc number',
  'verification code, one-time code, otp, one-time password, confirmation code, sms code',
  'with, using, via',
  `confirm password, password confirmation, retype password, re-type password, repeat password, re-enter password,
   reenter password, verify password, password again`,
  'monday, mon',
  'tuesday, tue',
  'wednesday, wed',
  'thursday, thu',
  'friday, fri',
  'back, go back, navigate up, navigate back',
].map(list);

/** Pairs that one control may alternate between, so that its id names both. */
export const OPPOSITES = [
  'play, pause',
  'start, stop',
  'show, hide',
  'open, close',
  'add, remove',
  'sign in, sign out',
  'on, off',
].map(list);
