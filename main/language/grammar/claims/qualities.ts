// The words for how a listed thing stands, by how apps show them.

const list = (phrases: string): string[] => phrases.split(/,\s*/);

export const DONE = list('completed, complete, done, finished');
export const TO_DO = list('incomplete, unfinished, uncompleted, undone, active, open, pending, remaining, outstanding');
/** Said of a control that is on. */
export const IN_USE = list('active, applied, activated, accepted, agreed, set, current');
const SOLD_OUT = list('sold out, out of stock, unavailable, fully booked');

export const SAME_QUALITY = [
  DONE,
  SOLD_OUT,
  list('cancelled, canceled'),
  list('on, enabled'),
  list('off, disabled'),
  list('favorite, favourite, favorited, favourited'),
  list('direct, nonstop, non-stop'),
  list('on sale, sale, discounted'),
  list('outgoing, mine, own, me'),
  list('incoming, theirs, them'),
];

export const OPPOSITE_QUALITIES: [string[], string[]][] = [
  [list('in stock, available'), SOLD_OUT],
  [['available'], list('full, taken, booked, on loan, busy')],
  [list('on, enabled'), list('off, disabled')],
  ...list(`outgoing/incoming, online/offline, open/closed, public/private, playing/paused, connected/disconnected,
    approved/rejected`).map((pair): [string[], string[]] => [pair.split('/').slice(0, 1), pair.split('/').slice(1)]),
];

/** An app that means one of these writes it, so a thing without the word is not so. */
export const STATUSES = new Set([
  ...SOLD_OUT,
  ...list(`pending, processing, shipped, delivered, cancelled, canceled, refunded, returned, paid, unpaid, overdue, failed,
    approved, rejected, declined, confirmed, draft, published, scheduled, planned, archived, expired, suspended, banned, blocked,
    frozen, inactive, closed, resolved, in progress, in review, in transit, on hold, free, offline, away, busy, invited, booked,
    out for delivery, on time, delayed, up to date`),
]);

/** These may be told by nothing but a colour, a dot or bold type. */
const MARKS = new Set([
  ...DONE,
  ...TO_DO,
  ...IN_USE,
  ...list(`read, unread, new, starred, pinned, liked, favorite, favourite, favorited, favourited, bookmarked, saved, muted, flagged,
    locked, unlocked, online, featured, verified, available, in stock, on sale, discounted, sent, received, outgoing, incoming, public,
    private, playing, paused, connected, disconnected, direct, urgent, important, full, taken, following, seen, shared,
    subscribed, enrolled, joined, assigned, unassigned, reserved, downloaded, installed, deactivated, running, stopped, ready`),
]);

export const isQuality = (words: string): boolean => STATUSES.has(words) || MARKS.has(words);
