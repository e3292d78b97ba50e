// Claims about the address of a page.
import type { Layout } from '../layout.ts';
import { type CheckOf, decide, undecidable, type Verdict } from './verdict.ts';

export function pathOf(url: string): string {
  return url.replace(/^[a-z][a-z\d+.-]*:\/\/[^/?#]*/i, '') || '/';
}

/** The ways in which people write an address: with or without its scheme, host, query and closing slash. */
export function spellingsOf(url: string): string[] {
  const path = pathOf(url);
  const hash = /#!?(\/.*)/.exec(path);
  const forms = [url, url.replace(/^https?:\/\//, ''), path, ...(hash ? [hash[0], hash[1] ?? ''] : [])];
  const bare = forms.flatMap((form) => [form, form.replace(/\?.*/, ''), form.replace(/[?#](?![!/]).*/, '')]);
  return bare
    .flatMap((form) => [form, form.replace(/(?<=.)\/$/, ''), `${form}/`, form.replace(/#\/$/, '')])
    .flatMap((form) => [form, decoded(form)]);
}

function decoded(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}

export function checkUrl(check: CheckOf<'url' | 'title'>, { screen: { location, platform } }: Layout): Verdict {
  if (!location || (platform !== 'web' && !location.includes('://'))) return undecidable('A native screen has no URL');
  const { comparison, expected } = check;
  const matches = (form: string): boolean =>
    comparison === 'equals' ? form === expected : form[comparison === 'contains' ? 'includes' : comparison](expected);
  // The sign-in page's "?next=/orders" is not the orders page.
  const forms = spellingsOf(location).filter(
    (form) => comparison !== 'endsWith' || /[?=]/.test(expected) || !form.includes('?'),
  );
  return decide(check, expected !== '' && forms.some(matches), `The URL is ${location}`, { byAbsence: check.negated });
}
