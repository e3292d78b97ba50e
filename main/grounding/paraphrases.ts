// Looser likenesses than vocabulary.ts has. They may find a control to act on, but are never evidence for a check.
import { RELATED_DEEDS } from './related/deeds.ts';
import { RELATED_NAMES } from './related/names.ts';
import { RELATED_PLACES } from './related/places.ts';
import { list, set } from './vocabulary.ts';

/** The phrases of a line may stand for each other, and a phrase may be on several lines. */
export const RELATED = [...RELATED_DEEDS, ...RELATED_PLACES, ...RELATED_NAMES].map(list);

/** Either side may have these and say no more. */
export const IDLE_WORDS =
  set(`i im iam me we you our us it is am are as for with from at by about now instead also own some
  want would have has button or manually another`);

/** Either side may begin with one of these, at the cost of a doubt: "App version". */
export const LIGHT_OPENINGS = set('app device user customer');

/** After a name, they say only what sort of thing it is: "the IP address", "the search query". */
export const SORT_NOUNS = set(`address query term keyword text string value number order option setting mode method info
  detail data page screen section view menu list type selection choice feature function process form content date body`);

/** Those of them that follow even a label that has no article: "Display settings", "Dark theme". */
export const PLACE_NOUNS = set('setting option page screen section category theme mode');

/** What one of several choices may be called, where the screen has no word for them. */
export const CHOICE_NOUNS =
  set(`audio tone ringtone voice color palette skin effect filter tool brush shape pattern sticker
  wallpaper background icon flavor topping crust material fabric cuisine diet mood reason role gender frequency interval
  period range duration difficulty priority tier package bundle class provider carrier service source platform brand model
  version edition chip segment tag label answer reaction rating direction orientation quality resolution speed scale`);

/** What these do cannot be taken back, so the screen must speak of their object. */
export const GRAVE_VERBS = set('delete clear erase reset block report pay buy');

/** With any of these, a step asks for what opens the choice of its object: "Change the date". */
export const CHANGING_VERBS = set('change set swap adjust choose pick select update');

/** With any of these, it asks for the thing itself: "Start the timer", "Play the Jazz mix". */
export const PLAYING_VERBS = set('play watch read listen');
export const USING_VERBS = new Set([
  ...PLAYING_VERBS,
  ...set('start launch begin run use try view see show browse check access apply'),
]);

/** With any of these, it asks for a control that is named after the very thing: "Attach a photo". */
export const MAKING_VERBS = set('add create new attach insert take make');

/** Things of their own, which a name before them does not stand for: the Wi-Fi password is not Wi-Fi. */
export const DETAIL_NOUNS = set(`password error warning price total count badge date time status balance limit history
  code id key pin email phone size fee tooltip preview summary`);

/** Beyond ACTION_VERBS, what a label may begin with to say what it does. */
export const DEED_VERBS = set(`accept allow apply attach book bookmark browse capture change check complete connect
  continue next previous decline deny duplicate end exit export favorite filter finish generate grant import install
  lock log manage mute pair pause pin play post preview print publish rate record redeem redo refresh reply request
  resend resolve restart restore resume retry run scan schedule search show shuffle snooze sort star start subscribe swap sync
  take test track transfer translate unlock update upgrade verify view vote write`);

/** Parts of a screen that are always there, and that people know by their looks alone. */
export const DRAWN_AREA =
  /^the (clock( face)?|dial|(dial|key|num|number) ?pad|calculator|(mini|music|video|media)[ -]?player|player( controls)?|calendar|(month|week) (grid|view)|map|carousel|settings list|(search )?results( list)?)$/;
