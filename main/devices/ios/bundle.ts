import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'plist';
import { messageOf, UserError } from '../../domain/errors.ts';

const REBUILD = 'Build it for a simulator, as with: xcodebuild -sdk iphonesimulator';

export interface Bundle {
  bundleId: string;
  /** The name of its process. */
  executable: string;
  /** Those of the links that it takes, in lower case. */
  schemes: string[];
}

/** Reads a `.app`, and refuses one that a simulator cannot run. */
export function readBundle(path: string): Bundle {
  const file = join(path, 'Info.plist');
  if (existsSync(join(path, 'Contents', 'Info.plist'))) throw new UserError(`${path} is a Mac app. ${REBUILD}`);
  if (!existsSync(file)) throw new UserError(`${path} is not an iOS app: it has no Info.plist.`);
  const info = readPlist(file);
  const { CFBundleIdentifier: bundleId, CFBundleSupportedPlatforms: platforms } = info;
  if (typeof bundleId !== 'string' || !/^\w[\w.-]*$/.test(bundleId))
    throw new UserError(`${file} has no valid CFBundleIdentifier.`);
  if (Array.isArray(platforms) && !platforms.includes('iPhoneSimulator')) {
    const target = platforms.includes('iPhoneOS') ? 'a real iPhone' : platforms.join(', ');
    throw new UserError(`${path} is built for ${target}, and a simulator cannot run it. ${REBUILD}`);
  }
  const schemes = [info['CFBundleURLTypes']]
    .flat()
    .flatMap((type) => Object(type).CFBundleURLSchemes ?? [])
    .map((scheme) => String(scheme).toLowerCase());
  return { bundleId, executable: String(info['CFBundleExecutable'] ?? ''), schemes };
}

function readPlist(file: string): Record<string, unknown> {
  try {
    return Object(parse(readFileSync(file)));
  } catch (error) {
    throw new UserError(`${file} cannot be read: ${messageOf(error)}`);
  }
}
