import { XMLParser } from 'fast-xml-parser';
import { causeOf, UserError } from '../../../domain/errors.ts';
import { HOST_ABI, HOST_ARCH } from './images.ts';

const GOOGLE = 'https://dl.google.com/android/repository/';
const STABLE_CHANNEL = 'channel-0';
/** From this API level on, an image's path also has a minor version. */
const FIRST_WITH_MINOR = 37;
/** This machine, in the manifests' words. */
const OS = { linux: 'linux', darwin: 'macosx', win32: 'windows' }[process.platform as string];
const ARCH = HOST_ARCH === 'arm64' ? 'aarch64' : 'x64';

export interface Licence {
  id: string;
  text: string;
}

export interface SdkPackage {
  /** Its folder under an SDK, with forward slashes. */
  folder: string;
  title: string;
  url: string;
  size: number;
  sha1: string;
  licence: Licence;
}

interface Manifest {
  url: URL;
  license?: { id: string; '#text': string }[];
  remotePackage?: {
    path: string;
    revision: { major: string; minor?: string; micro?: string };
    'display-name': string;
    'uses-license': { ref: string };
    channelRef?: { ref: string };
    archives?: {
      archive: {
        'host-os'?: string;
        'host-arch'?: string;
        complete: { size: string; checksum: { '#text': string }; url: string };
      }[];
    };
  }[];
}

/** What Google's repository, or the mirror in `TAPDECK_ANDROID_REPOSITORY`, offers for an emulator on this machine. */
export async function fetchPackages(apiLevel: number, signal?: AbortSignal): Promise<SdkPackage[]> {
  const base = (process.env['TAPDECK_ANDROID_REPOSITORY'] || GOOGLE).replace(/\/?$/, '/');
  if (!URL.canParse(base)) throw new UserError(`TAPDECK_ANDROID_REPOSITORY is not a URL: ${base}`);
  const [tools, images] = await Promise.all([
    fetchManifest(new URL('repository2-3.xml', base), signal),
    fetchManifest(new URL('sys-img/google_apis/sys-img2-3.xml', base), signal),
  ]);
  const target = `android-${apiLevel}${apiLevel >= FIRST_WITH_MINOR ? '.0' : ''}`;
  return [
    newest(tools, 'platform-tools'),
    newest(tools, 'emulator'),
    newest(images, `system-images;${target};google_apis;${HOST_ABI}`),
  ];
}

async function fetchManifest(url: URL, signal?: AbortSignal): Promise<Manifest> {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignoreDeclaration: true,
    parseTagValue: false,
    // Without it, numbered characters in a licence stay as they are written.
    htmlEntities: true,
    isArray: (name) => ['license', 'remotePackage', 'archive'].includes(name),
  });
  try {
    const deadline = AbortSignal.timeout(60_000);
    const response = await fetch(url, { signal: signal ? AbortSignal.any([signal, deadline]) : deadline });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const [root] = Object.values<Manifest>(parser.parse(await response.text()));
    if (!root?.remotePackage) throw new Error('it is not a list of packages');
    return { ...root, url };
  } catch (error) {
    signal?.throwIfAborted();
    throw new UserError(
      `Could not read ${url.href}: ${causeOf(error)}. Without a network, use a bundle: tapdeck devices import FILE`,
    );
  }
}

function newest(manifest: Manifest, path: string): SdkPackage {
  const [best] = (manifest.remotePackage ?? [])
    .filter((each) => each.path === path && (each.channelRef?.ref ?? STABLE_CHANNEL) === STABLE_CHANNEL)
    .flatMap((each) => {
      const fitting = each.archives?.archive.filter((archive) => (archive['host-os'] ?? OS) === OS);
      const archive = fitting?.find((candidate) => (candidate['host-arch'] ?? ARCH) === ARCH);
      const { major, minor = 0, micro = 0 } = each.revision;
      return archive ? { ...each, ...archive.complete, version: `${major}.${minor}.${micro}` } : [];
    })
    .toSorted((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }));
  const licence = manifest.license?.find(({ id }) => id === best?.['uses-license'].ref);
  if (!best || !licence) throw new UserError(`${manifest.url.host} has no ${path} for ${OS} on ${ARCH}.`, 'notFound');
  return {
    folder: path.replaceAll(';', '/'),
    title: `${best['display-name']} ${best.version}`,
    url: new URL(best.url, manifest.url).href,
    size: Number(best.size),
    sha1: best.checksum['#text'],
    licence: { id: licence.id, text: licence['#text'] },
  };
}
