// Lists the characters with which React Native's icon fonts draw the everyday icons.
// Usage: node scripts/icon-fonts.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPeer } from '../bench/support/peers.ts';
import { clueFor } from './icon-shapes/everyday.ts';

/** By the release of `@expo/vector-icons`, each with the prefix of its set. Some releases number a font anew. */
const FONTS = {
  '13.0.0': { Ionicons: 'ion' },
  '14.1.0': { Ionicons: 'ion', AntDesign: 'ant-design' },
  '15.1.1': {
    Ionicons: 'ion',
    AntDesign: 'ant-design',
    Feather: 'feather',
    FontAwesome6Free: 'fa6-solid',
    MaterialIcons: 'ic',
    MaterialCommunityIcons: 'mdi',
  },
};

const folder = installPeer('icon-fonts', [
  '--legacy-peer-deps',
  ...Object.keys(FONTS).map((release) => `v${release}@npm:@expo/vector-icons@${release}`),
]);

const fonts = Object.entries(FONTS).flatMap(([release, sets]) =>
  Object.entries(sets).map(([name, prefix]) => {
    const file = join(folder, `node_modules/v${release}/build/vendor/react-native-vector-icons/glyphmaps/${name}.json`);
    const glyphs = Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, number>);
    const codes = glyphs.map(([, code]) => code).filter((code) => code >= 0xe000 && code < 0x100000);
    const byClue = Map.groupBy(glyphs, ([icon]) => clueFor(`${prefix}:${icon}`));
    byClue.delete('');
    const icons = [...byClue].map(([clue, own]) => [
      clue,
      [...new Set(own.map(([, code]) => code.toString(16)))].join(' '),
    ]);
    return {
      name: `${name} ${release}`,
      first: Math.min(...codes),
      last: Math.max(...codes),
      icons: Object.fromEntries(icons),
    };
  }),
);
writeFileSync(
  new URL('../main/devices/mobile/icon-fonts.json', import.meta.url),
  `${JSON.stringify(fonts, undefined, 2)}\n`,
);
