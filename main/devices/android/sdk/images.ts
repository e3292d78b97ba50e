import { existsSync, globSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, resolve } from 'node:path';
import { canEmulate } from './locations.ts';

/** Android 8, the oldest that the UiAutomator2 server runs on. */
export const OLDEST_API_LEVEL = 26;
/** An Intel build of Node also runs on Apple silicon, where only the Arm emulator does. */
export const HOST_ARCH = process.platform === 'darwin' && cpus()[0]?.model.includes('Apple') ? 'arm64' : process.arch;
/** Only an image for this machine's processor runs at a usable speed. */
export const HOST_ABI = HOST_ARCH === 'arm64' ? 'arm64-v8a' : 'x86_64';

/** The kinds of image that are phones, the best for testing first. Many apps' native code fails with 16 KB pages. */
const PHONE_TAGS = [
  'google_apis',
  'google_apis_playstore',
  'default',
  'google_apis_ps16k',
  'google_apis_playstore_ps16k',
];
/** Such as `android-35`, `android-35-ext15` and `android-37.0`, but not `android-37.2-beta1` or `android-CANARY`. */
const RELEASED = /^android-(\d+)(\.\d+)?(-ext\d+)?$/;

export interface ImageKind {
  /** Its folder under an SDK, with forward slashes. */
  folder: string;
  /** Such as `android-35`. */
  target: string;
  apiLevel: number;
  tag: string;
}

export interface SystemImage extends ImageKind {
  sdk: string;
}

/** Reads an image's folder, with either slash. Undefined unless it is of a released phone that Tapdeck can drive. */
export function phoneImageIn(path: string): ImageKind | undefined {
  const segments = path.split(/[\\/]/).filter(Boolean).slice(-4);
  const [, target = '', tag = ''] = segments;
  const apiLevel = Number(RELEASED.exec(target)?.[1]);
  return PHONE_TAGS.includes(tag) && apiLevel >= OLDEST_API_LEVEL
    ? { folder: segments.join('/'), target, tag, apiLevel }
    : undefined;
}

/** The images that an installed emulator can run, the newest first. */
export function findImages(sdks: string[]): SystemImage[] {
  return sdks
    .filter(canEmulate)
    .flatMap((sdk) =>
      globSync(`system-images/*/*/${HOST_ABI}/system.img`, { cwd: sdk }).flatMap((file) => {
        const kind = phoneImageIn(dirname(file));
        return kind ? { sdk, ...kind } : [];
      }),
    )
    .toSorted((a, b) => b.apiLevel - a.apiLevel || PHONE_TAGS.indexOf(a.tag) - PHONE_TAGS.indexOf(b.tag));
}

/** The first SDK that can run an AVD made from this image folder. */
export function sdkWithImage(sdks: string[], folder: string): string | undefined {
  return sdks.find((sdk) => canEmulate(sdk) && existsSync(resolve(sdk, folder)));
}
