import { createHash, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import which from 'which';
import { HOST_ABI } from '../../../../main/devices/android/sdk/images.ts';
import { listenOnLoopback } from '../../loopback.ts';

const EMULATOR = fileURLToPath(new URL('emulator.ts', import.meta.url));
const HOST_OS = { linux: 'linux', darwin: 'macosx' }[process.platform];
const HOST_ARCH = process.arch === 'arm64' ? 'aarch64' : 'x64';
const [FILE, PROGRAM, LINK] = [0o100644, 0o100755, 0o120777];

export async function zipOf(files) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, content, mode = FILE] of files) await zip.add(name, new TextReader(content), { unixMode: mode });
  return Buffer.from(await zip.close());
}

/** A loopback repository laid out as Google's is, whose packages hold the real adb and the stand-in emulator. */
export async function startRepository() {
  const files = {
    '/platform-tools_r37.0.1.zip': await zipOf([
      ['platform-tools/adb', `#!/bin/sh\nexec '${which.sync('adb')}' "$@"\n`, PROGRAM],
    ]),
    '/emulator-37.10.2.zip': await zipOf([
      ['emulator/emulator', `#!/bin/sh\nexec '${process.execPath}' '${EMULATOR}' "$@"\n`, PROGRAM],
      ['emulator/source.properties', 'Pkg.UserSrc=false\nPkg.Revision=37.10.2\n'],
      ['emulator/lib64/libqt.so.6', 'library'],
      ['emulator/lib64/libqt.so', 'libqt.so.6', LINK],
      ['emulator/lib', 'lib64', LINK],
    ]),
    [`/sys-img/google_apis/${HOST_ABI}-35_r09.zip`]: await zipOf([
      [`${HOST_ABI}/system.img`, randomBytes(200_000).toString('hex')],
    ]),
  };
  const archive = (path, host = '') => {
    const bytes = files[path] ?? Buffer.from('not for this machine');
    const checksum = `<checksum type="sha1">${createHash('sha1').update(bytes).digest('hex')}</checksum>`;
    return `<archive><complete><size>${bytes.length}</size>${checksum}<url>${path.split('/').at(-1)}</url></complete>${host}</archive>`;
  };
  const host = (os, arch) => `<host-os>${os}</host-os>${arch ? `<host-arch>${arch}</host-arch>` : ''}`;
  const remote = (path, title, version, archives, { channel = 0, licence = 'android-sdk-license' } = {}) => {
    const revision = version
      .split('.')
      .map((number, nth) => `<${['major', 'minor', 'micro'][nth]}>${number}</${['major', 'minor', 'micro'][nth]}>`);
    return `<remotePackage path="${path}"><type-details xsi:type="generic:genericDetailsType"/><revision>${revision.join('')}</revision>
      <display-name>${title}</display-name><uses-license ref="${licence}"/><channelRef ref="channel-${channel}"/>
      <archives>${archives.join('')}</archives></remotePackage>`;
  };
  const manifest = (root, schema, body) => `<?xml version='1.0' encoding='utf-8'?>
    <!--Generated on 2026-01-01 with ADRT.-->
    <${root} xmlns:${root.split(':')[0]}="http://schemas.android.com/sdk/android/repo/${schema}/03" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
    <license id="android-sdk-license" type="text">Terms &amp;&#32;conditions of the tools</license>
    <license id="android-sdk-image-license" type="text">Terms of the image</license>
    <license id="android-sdk-preview-license" type="text">Terms of previews</license>
    <channel id="channel-0">stable</channel><channel id="channel-3">canary</channel>${body.join('')}</${root}>`;

  files['/repository2-3.xml'] = manifest('sdk:sdk-repository', 'repository2', [
    remote('emulator', 'Android Emulator', '38.0.1', [archive('/canary.zip', host(HOST_OS, HOST_ARCH))], {
      channel: 3,
      licence: 'android-sdk-preview-license',
    }),
    remote('emulator', 'Android Emulator', '37.9.5', [archive('/older.zip', host(HOST_OS, HOST_ARCH))]),
    remote('emulator', 'Android Emulator', '37.10.2', [
      archive('/windows.zip', host('windows', HOST_ARCH)),
      archive('/other-processor.zip', host(HOST_OS, 'x86')),
      archive('/emulator-37.10.2.zip', host(HOST_OS, HOST_ARCH)),
    ]),
    remote('platform-tools', 'Android SDK Platform-Tools', '37.0.1', [
      archive('/windows.zip', host('windows')),
      archive('/platform-tools_r37.0.1.zip', host(HOST_OS)),
    ]),
  ]);
  files['/sys-img/google_apis/sys-img2-3.xml'] = manifest(
    'sys-img:sdk-sys-img',
    'sys-img2',
    ['35;google_apis;x86_64', '35;google_apis;arm64-v8a', `37.0;google_apis;${HOST_ABI}`].map((image) =>
      remote(
        `system-images;android-${image}`,
        'Google APIs System Image',
        '9',
        [archive(`/sys-img/google_apis/${image.split(';')[2]}-35_r09.zip`)],
        { licence: 'android-sdk-image-license' },
      ),
    ),
  );

  const downloads = [];
  const server = createServer(({ url, headers }, response) => {
    const offset = Number(/\d+/.exec(headers.range ?? '0')[0]);
    if (url.endsWith('.zip')) downloads.push(url);
    if (!files[url]) return response.writeHead(404).end();
    response.writeHead(offset ? 206 : 200).end(Buffer.from(files[url]).subarray(offset));
  });
  return { ...(await listenOnLoopback(server)), files, downloads };
}
