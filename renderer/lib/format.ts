const relative = new Intl.RelativeTimeFormat('en', { style: 'narrow' });
const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const MINUTE = 60_000;
const UNITS = [
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

export function formatAgo(time: number): string {
  const elapsed = Date.now() - time;
  const [unit, size] = UNITS.find(([, length]) => elapsed >= length) ?? [];
  return unit ? relative.format(-Math.floor(elapsed / size), unit) : 'just now';
}

export function formatDate(time: number): string {
  return dateTime.format(time);
}
