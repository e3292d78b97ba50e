import { messageOf, UserError } from '../../domain/errors.ts';

export interface Apk {
  packageName: string;
  /** The activity that the launcher starts, if there is one. */
  activity?: string;
  versionName: string;
  versionCode: number;
}

export function describeApk({ packageName, versionName, versionCode, activity }: Apk): string {
  return `${packageName} ${versionName} (${versionCode}), launcher activity ${activity ?? 'none'}`;
}

export async function readApk(path: string): Promise<Apk> {
  // It stays out of the bundle: Node warns of its `new Buffer()` anywhere but in node_modules.
  const { default: reader } = await import('@devicefarmer/adbkit-apkreader');
  try {
    const manifest = await (await reader.open(path)).readManifest();
    return {
      packageName: manifest.package,
      activity: manifest.application?.launcherActivities[0]?.name,
      versionName: String(manifest.versionName ?? ''),
      versionCode: manifest.versionCode ?? 0,
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT')
      throw new UserError(`There is no file ${path}.`, 'notFound');
    throw new UserError(`${path} is not an Android package that can be read (${messageOf(error)}).`);
  }
}
