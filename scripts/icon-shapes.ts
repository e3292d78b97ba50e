// Makes the stored fingerprints of everyday icons. Run it after a change to how they are taken, compared or named.
// Usage: node scripts/icon-shapes.ts
import { writeFileSync } from 'node:fs';
import { edgesOf, type Known, LIMITS, match, nearest } from '../main/devices/web/shapes/match.ts';
import { pack } from '../main/devices/web/shapes/packing.ts';
import { fingerprinted, installSets } from './icon-shapes/sets.ts';

type Sample = Known & { fingerprint: string };

const SETS = `ic@1.2.4 material-symbols@1.2.98 mdi@1.2.3 heroicons@1.2.3 heroicons-outline@1.2.1 heroicons-solid@1.2.1
  feather@1.2.1 lucide@1.2.164 bi@1.2.7 ion@1.2.7 fa6-solid@1.2.4 fa6-regular@1.2.4 ph@1.2.2 tabler@1.2.46
  radix-icons@1.2.6 ant-design@1.2.9 fa-solid@1.2.2 fa-regular@1.2.2`.split(/\s+/);
/** Styles that add little to the look-alikes of a set's main ones. */
const MINOR_STYLE = /^ic:(round|sharp|twotone)-|-(rounded|sharp)$|^ph:.*-(light|thin|duotone)$/;
/** Of everyday icons that are closer than this, one stands for all. */
const SAME_DRAWING = 0.07;
/** An icon that is closer than this to an everyday one is that picture, whatever its name. */
const SAME_PICTURE = 0.11;
/** Look-alikes are sought a little beyond the limits, since other sets draw them a little differently. */
const WIDER = { distance: LIMITS.distance + 0.06, share: 1 };

const sets = installSets('icon-sets', SETS);
const icons = sets.flatMap((set) => set.icons).filter(({ name, clue }) => clue || !MINOR_STYLE.test(name));
const samples = (await fingerprinted(icons)).flatMap(({ clue, fingerprint }): Sample[] =>
  fingerprint ? [{ clue, fingerprint, edges: edgesOf(fingerprint) }] : [],
);
const everyday = samples.filter(({ clue }) => clue);

const kept: Sample[] = [];
for (const sample of everyday) if (nearest(sample.edges, kept, SAME_DRAWING)?.clue !== sample.clue) kept.push(sample);

const lookAlikes = samples
  .filter(({ clue }) => !clue)
  .map((sample) => ({ sample, distance: nearest(sample.edges, kept, WIDER.distance)?.distance ?? 0 }))
  .filter(({ distance }) => distance > SAME_PICTURE)
  .sort((a, b) => a.distance - b.distance);
for (const { sample } of lookAlikes) if (match(sample.edges, kept, WIDER)) kept.push(sample);
// A look-alike may have come between an icon and the one that stood for it.
for (const sample of everyday) if (match(sample.edges, kept) !== sample.clue) kept.push(sample);

const fingerprints = Object.fromEntries(
  [...Map.groupBy(kept, ({ clue }) => clue)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([clue, group]) => [clue, pack([...new Set(group.map(({ fingerprint }) => fingerprint))].sort())]),
);
const json = `${JSON.stringify({ sources: sets.map(({ credit }) => credit), fingerprints }, undefined, 2)}\n`;
writeFileSync(new URL('../main/devices/web/shapes/known.json', import.meta.url), json);
const recognised = everyday.filter(({ clue, edges }) => match(edges, kept) === clue);
console.log(`${kept.length} fingerprints in ${(json.length / 1000).toFixed(0)} kB.`);
console.log(`They recognise ${recognised.length} of the ${everyday.length} everyday icons in these sets.`);
