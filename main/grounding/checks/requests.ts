import { spellingsOf } from './urls.ts';
import { type CheckOf, decide, notFound, type Seen, undecidable, type Verdict } from './verdict.ts';

function hasEnded(actual: number | undefined, expected: CheckOf<'request'>['status']): boolean {
  if (typeof expected !== 'string') return expected === undefined || actual === expected;
  return (actual !== undefined && actual < 400) === (expected === 'ok');
}

/** With no `url`, any request will do. */
export function checkRequest(check: CheckOf<'request'>, { screen, events }: Seen): Verdict {
  if (screen.platform !== 'web') return undecidable('Network requests can be seen only on the web');
  const { url, method, status } = check;
  // "/api/orders" is not "/api/orders/7", but the start of the address may be left out.
  const isAddress = (form: string): boolean =>
    url === '' ||
    form === url ||
    (!form.includes('?') && form.endsWith(url.startsWith('/') ? url : `/${url}`)) ||
    form.split('/')[0] === url;
  const requests = events
    .filter((event) => event.kind === 'request')
    .filter(
      (request) => (!method || request.method.toUpperCase() === method) && spellingsOf(request.url).some(isAddress),
    );
  const match = requests.find((request) => hasEnded(request.status, status));
  const shown = match ?? requests.at(-1);
  if (!shown)
    return notFound(
      check,
      `There was no ${method ? `${method} ` : ''}request ${url && `to ${url} `}since the last action`,
    );
  return decide(
    check,
    Boolean(match),
    `${shown.method} ${shown.url} ${shown.status ? `returned ${shown.status}` : 'failed'}`,
    { byAbsence: !match },
  );
}
