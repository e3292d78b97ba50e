// How well icons are known by their shapes, in sets that the stored fingerprints were not made from, and what that costs a read.
// Usage: node bench/icons.ts [--mistakes]
import { createWebProvider } from '../main/devices/web/provider.ts';
import { recognise } from '../main/devices/web/shapes/recognise.ts';
import { fingerprinted, installSets } from '../scripts/icon-shapes/sets.ts';
import { inTurns, report } from './support/measure.ts';
import { serveFolder } from './support/static-site.ts';

const TUNED_ON = ['ri@1.2.10', 'carbon@1.2.30', 'bx@1.2.3', 'eva@1.2.3'];
const HELD_OUT = ['fluent@1.2.60', 'octicon@1.2.36', 'iconoir@1.2.11', 'mingcute@1.2.8'];
/** Fluent draws each icon in up to eight sizes. */
const OTHER_SIZE = /^fluent:(?!.*-24-(regular|filled)$)/;
const BUTTONS = 2000;

const sets = installSets('other-icon-sets', [...TUNED_ON, ...HELD_OUT]);
const icons = sets.flatMap((set) => set.icons).filter(({ name }) => !OTHER_SIZE.test(name));
const results = (await fingerprinted(icons)).map(({ name, clue, fingerprint }) => ({
  name,
  clue,
  given: fingerprint && recognise(fingerprint),
}));

function share(part: unknown[], whole: unknown[]): string {
  return `${((100 * part.length) / whole.length).toFixed(1)}% (${part.length}/${whole.length})`.padEnd(20);
}

/** Icons are told apart by their names, so the same picture under another name counts as a mistake. */
function score(title: string, packages: string[]): void {
  const prefixes = packages.map((name) => name.split('@')[0]);
  const own = results.filter(({ name }) => prefixes.includes(name.split(':')[0]));
  const [everyday, others] = [own.filter(({ clue }) => clue), own.filter(({ clue }) => !clue)];
  const mistakes = own.filter(({ clue, given }) => given && given !== clue);
  const right = everyday.filter(({ clue, given }) => given === clue);
  const [confused, named] = [mistakes.filter(({ clue }) => clue), mistakes.filter(({ clue }) => !clue)];
  console.log(`  ${title.padEnd(18)}${share(right, everyday)}${share(confused, everyday)}${share(named, others)}`);
  if (packages.length === 1 && process.argv.includes('--mistakes'))
    console.log(mistakes.map(({ name, given }) => `    ${name}: ${given}`).join('\n'));
}

console.log(`${''.padEnd(20)}Everyday: known     Everyday: confused  Others: given a word`);
for (const [title, packages] of Object.entries({ 'All tuned on': TUNED_ON, 'All held out': HELD_OUT })) {
  for (const name of packages) score(name, [name]);
  score(title, packages);
}

const svgs = icons.filter(({ name, clue }) => clue && name.startsWith('octicon:')).map(({ svg }) => svg);
const page = (attributes: string, kinds: number): string =>
  `<!doctype html>${Array.from({ length: BUTTONS }, (_, at) => `<button ${attributes}>${svgs[at % kinds]}</button>`).join('')}`;
const PAGES = {
  'Labelled, so that no shape is taken': page('aria-label="Open"', 1),
  'Bare, all the same icon': page('', 1),
  'Bare, 40 icons': page('', 40),
};
const site = await serveFolder(
  import.meta.dirname,
  Object.fromEntries(Object.values(PAGES).map((html, at) => [`/${at}`, html])),
);
const providers = Object.keys(PAGES).map(() => createWebProvider());
const { signal } = new AbortController();
try {
  const reads: Record<string, () => unknown> = {};
  for (const [at, title] of Object.keys(PAGES).entries()) {
    const device = await providers[at].open('web', {}, signal);
    const app = { id: 'icons', name: 'Icons', platform: 'web', source: `${site.origin}/${at}` } as const;
    await device.launch({ app, reset: true, config: {}, hostPorts: [] }, signal);
    reads[title] = () => device.read(signal);
  }
  report(`One read of a page with ${BUTTONS} icon buttons`, await inTurns(20, reads));
} finally {
  await Promise.all(providers.map((provider) => provider.dispose()));
  site.close();
}
