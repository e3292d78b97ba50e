import { textOf } from '../token.ts';
import { keyOf, spell, wordSet } from './words.ts';
import type { Tokens } from './words.ts';

const NUMBER_WORDS = [...wordSet('zero one two three four five six seven eight nine ten eleven twelve')];
const OTHER_NUMBERS = new Map(
  Object.entries({ fifteen: 15, twenty: 20, thirty: 30, sixty: 60, 'a single': 1, 'a couple of': 2 }),
);

const UNITS: [ms: number, names: ReadonlySet<string>][] = [
  [1, wordSet('ms msec millisecond milliseconds millis')],
  [1000, wordSet('s sec secs second seconds')],
  [60_000, wordSet('m min mins minute minutes')],
];

/** Lower-case text, also of a quote: a taught step's argument arrives as one. */
function plain(tokens: Tokens): string {
  return spell(textOf(tokens)).toLowerCase();
}

function numberIn(text: string): number | undefined {
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  return NUMBER_WORDS.includes(text) ? NUMBER_WORDS.indexOf(text) : OTHER_NUMBERS.get(text);
}

export function readNumber(tokens: Tokens): number | undefined {
  return tokens.length > 3 ? undefined : numberIn(plain(tokens));
}

/** "3 times", "twice". */
export function readTimes(tokens: Tokens): number | undefined {
  if (tokens.length > 4 || tokens.at(-1)?.kind !== 'word') return undefined;
  const text = plain(tokens).replace(' more ', ' ');
  const fixed = ['once', 'twice', 'thrice'].indexOf(text) + 1;
  const times = fixed || numberIn(/^(.+) times?$/.exec(text)?.[1] ?? '');
  return Number.isInteger(times) ? times : undefined;
}

/** "2 seconds", "500ms", "half a second", in milliseconds. */
export function readDuration(tokens: Tokens): number | undefined {
  if (tokens.length > 4) return undefined;
  const [, amount = '', unit = ''] = /^(.*[\d ])([a-z]+)$/.exec(plain(tokens)) ?? [];
  const count =
    new Map(Object.entries({ a: 1, 'half a': 0.5, 'a few': 3 })).get(amount.trim()) ?? numberIn(amount.trim());
  const scale = UNITS.find(([, names]) => names.has(unit))?.[0];
  return count === undefined || count < 0 || !scale ? undefined : Math.round(count * scale);
}

const SPAN = new RegExp(
  String.raw`^(\d+(\.\d+)? ?|(an?|${NUMBER_WORDS.join('|')}) )(sec(ond)?|min(ute)?|hour|hr|day|night|week|month|year)s?$|^\d+[dhms]$`,
);

/** "13 days", "an hour", "2h": a length of time as an app tells it. */
export const isSpanOfTime = (tokens: Tokens): boolean => tokens.length <= 2 && SPAN.test(plain(tokens));

/** "37.77, -122.41", also with the words latitude and longitude. */
export function readCoordinates(tokens: Tokens): { latitude: number; longitude: number } | undefined {
  const [, latitude, longitude] =
    /^\(?(?:lat(?:itude)?:? )?(-?\d+(?:\.\d+)?)(?:, ?| and | )(?:(?:lon|lng|long|longitude):? )?(-?\d+(?:\.\d+)?)\)?$/.exec(
      plain(tokens),
    ) ?? [];
  const place = { latitude: Number(latitude), longitude: Number(longitude) };
  return Math.abs(place.latitude) <= 90 && Math.abs(place.longitude) <= 180 ? place : undefined;
}

const KEYS = new Map(
  Object.entries({
    Enter: 'enter|return',
    Tab: 'tab',
    Escape: 'escape|esc',
    Backspace: 'backspace',
    Delete: 'delete|del',
    Space: 'space|spacebar|space bar',
    ArrowUp: 'arrowup|arrow up|up arrow|up',
    ArrowDown: 'arrowdown|arrow down|down arrow|down',
    ArrowLeft: 'arrowleft|arrow left|left arrow|left',
    ArrowRight: 'arrowright|arrow right|right arrow|right',
    PageUp: 'pageup|page up',
    PageDown: 'pagedown|page down',
    End: 'end',
    Control: 'ctrl|control',
    Shift: 'shift',
    Alt: 'alt|option',
    Meta: 'cmd|command|meta',
  }).flatMap(([key, names]) => names.split('|').map((name) => [name, key] as const)),
);
const MODIFIERS = wordSet('Control Shift Alt Meta');

/** Keys that no app has a button for. "Press Delete" is a tap; "Press the Delete key" is not. */
const ONLY_KEYS = wordSet('Enter Tab Escape Backspace Space ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown');

/** A DOM key name after any modifiers: `Control+a`. */
export function readKey(tokens: Tokens): string | undefined {
  if (tokens.length > 6) return undefined;
  const isCalledKey = keyOf(tokens.at(-1)) === 'key' || keyOf(tokens.at(-1)) === 'keys';
  const names = plain(isCalledKey ? tokens.slice(0, -1) : tokens).split(/ ?[+-] ?/);
  const keys = names.map((name) => KEYS.get(name) ?? (/^f\d\d?$/.test(name) ? name.toUpperCase() : name));
  const last = keys.at(-1) ?? '';
  if (!keys.slice(0, -1).every((key) => MODIFIERS.has(key)) || MODIFIERS.has(last)) return undefined;
  const isKey = /^([A-Z]\w+|[a-z])$/.test(last);
  return ONLY_KEYS.has(last) || (isKey && (isCalledKey || keys.length > 1)) ? keys.join('+') : undefined;
}
