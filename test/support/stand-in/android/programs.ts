import { createHash } from 'node:crypto';
import { once } from 'node:events';
import ApkReader from '@devicefarmer/adbkit-apkreader';
import { BROWSER } from './phone.ts';

const SERVER = 'io.appium.uiautomator2.server';
const fails = (output = '', code = 1) => ({ output, code });

/** A program that knows only the given forms of its arguments. Each pattern's groups go to its function. */
function forms(table) {
  return (args, io) => {
    for (const [pattern, run] of Object.entries(table)) {
      const match = new RegExp(`^${pattern}$`, 's').exec(args.join(' '));
      if (match) return run(...match.slice(1), { ...io, args });
    }
    throw new Error('The stand-in does not know these arguments');
  };
}

/** The device's programs, as far as Tapdeck and Appium use them, with Android's own wording. */
export function programsOf(phone) {
  const { packages, settings } = phone;
  const installed =
    (run) =>
    (name, ...rest) =>
      packages.has(name) ? run(name, ...rest) : fails();
  const pm = forms({
    'path android': () => 'package:/system/framework/framework-res.apk',
    'path (\\S+)': installed((name) => `package:/data/app/~~a==/${name}/base.apk`),
    'list packages --show-versioncode': () =>
      [...packages].map(([name, { versionCode }]) => `package:${name} versionCode:${versionCode}`).join('\n'),
    'install (?:-[rdtg] )*(\\S+)': (path) => install(phone, path),
    'uninstall (\\S+)': installed((name) => phone.clearData(name).then(() => packages.delete(name) && 'Success')),
    'clear (\\S+)': installed((name) => phone.clearData(name).then(() => 'Success')),
    '(grant|revoke) (\\S+) (\\S+)': async (verb, name, permission) => {
      const { granted } = packages.get(name);
      if (!granted.has(permission))
        return fails(`java.lang.SecurityException: Package ${name} has not requested permission ${permission}`, 255);
      granted.set(permission, verb === 'grant');
      if (verb === 'revoke') await phone.stop(name);
    },
    'resolve-activity --brief (\\S+)': installed(
      (name) => `priority=0 isDefault=false\n${name}/${packages.get(name).activity}`,
    ),
    'query-activities --brief (.*)': (_intent, { args }) => {
      const name = resolve(phone, parseIntent(args.slice(2)));
      const details = 'priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true';
      return name
        ? `1 activities found:\n  Activity #0:\n    ${details}\n    ${name}/${packages.get(name).activity}`
        : 'No activities found';
    },
  });
  const mocking =
    (run) =>
    (...args) =>
      phone.mockLocation === 'allow'
        ? void run(...args)
        : fails('java.lang.SecurityException: android from uid 2000 not allowed to perform MOCK_LOCATION', 255);

  return {
    pm,
    am: forms({
      'force-stop (\\S+)': (name) => (name.startsWith(SERVER) ? phone.automation.die() : phone.stop(name)),
      'get-started-user-state 0': () => phone.userState,
      'start(?:-activity)? (.*)': (_intent, { args }) => start(phone, parseIntent(args.slice(1))),
      'broadcast -a android.intent.action.MEDIA_SCANNER_SCAN_FILE -d file://.*': () => 'Broadcast completed: result=0',
      [`instrument -w (?:--no-[\\w-]+ |-e \\w+ \\w+ )*${SERVER}.test/androidx.test.runner.AndroidJUnitRunner`]:
        async () => {
          if (!packages.has(SERVER) || !packages.has(`${SERVER}.test`))
            return fails('INSTRUMENTATION_FAILED: Unable to find instrumentation info');
          await phone.automation.run();
          return 'INSTRUMENTATION_RESULT: shortMsg=Process crashed.';
        },
    }),
    cmd: forms({
      'package .*': ({ args, ...io }) => pm(args.slice(1), io),
      'uimode night': () => `Night mode: ${phone.night}`,
      'uimode night (yes|no|auto)': async (mode) => {
        await phone.app?.perform({ kind: 'appearance', scheme: mode === 'yes' ? 'dark' : 'light' });
        return `Night mode: ${(phone.night = mode)}`;
      },
      'location providers add-test-provider (\\w+)': mocking((name) => phone.testProviders.set(name, '')),
      'location providers remove-test-provider (\\w+)': mocking((name) => phone.testProviders.delete(name)),
      'location providers set-test-provider-enabled \\w+ true': mocking(() => {}),
      'location providers set-test-provider-location (\\w+) --location (\\S+)': mocking((name, place) =>
        phone.testProviders.set(name, place),
      ),
    }),
    appops: forms({
      'get com.android.shell android:mock_location': () =>
        phone.mockLocation === 'default' ? 'No operations.' : `MOCK_LOCATION: ${phone.mockLocation}`,
      'set com.android.shell android:mock_location (allow|deny|default)': (mode) => void (phone.mockLocation = mode),
    }),
    settings: forms({
      'get (\\w+ \\w+)': (key) => settings.get(key) ?? 'null',
      'put (\\w+ \\w+) (\\S+)': (key, value) => void settings.set(key, value),
      'delete (\\w+ \\w+)': (key) => `Deleted ${Number(settings.delete(key))} rows`,
    }),
    dumpsys: forms({
      'activity services \\S+': () => 'No services match',
      'activity processes': () =>
        [...phone.processes]
          .map(([name, pid]) => `  *APP* UID 10190 ProcessRecord{1f2e3d ${pid}:${name}/u0a190}`)
          .join('\n'),
      'window displays': () => `  mCurrentFocus=Window{1f2e3d u0 ${phone.frontPackage}/.MainActivity}`,
      input_method: async () => `  mShowRequested=true mInputShown=${Boolean((await phone.view()).keyboard)}`,
      'package (\\S+)': (name) => {
        const { granted, versionCode, versionName } = packages.get(name) ?? {};
        if (!granted) return `Unable to find package: ${name}`;
        const states = [...granted].map(([permission, on]) => `        ${permission}: granted=${on}, flags=[ ]`);
        return [
          `Packages:\n  Package [${name}] (1f2e3d):`,
          `    versionCode=${versionCode} minSdk=26`,
          `    versionName=${versionName}`,
          '      runtime permissions:',
          ...states,
        ].join('\n');
      },
    }),
    logcat: forms({
      '(?:-v threadtime|-b \\w+|-T 1|appium:S|\\*:I| )+': async ({ write, signal }) => {
        phone.logcat.on('line', write);
        write('--------- beginning of main\n');
        await once(signal, 'abort');
        phone.logcat.off('line', write);
      },
    }),
    ps: forms({
      '--help': () => 'usage: ps [-AadefLlnwZ]\n-A  All processes',
      '-A': () => 'USER PID PPID VSZ RSS WCHAN ADDR S NAME',
    }),
    getprop: forms({ '(\\S+)': (name) => phone.properties[name] ?? '' }),
    wm: forms({ 'dismiss-keyguard': () => {} }),
    sha256sum: forms({
      '/data/app/~~a==/(\\S+)/base.apk': (name, { args }) => `${packages.get(name).sha256}  ${args[0]}`,
    }),
    rm: forms({
      '-r?f (.+)': (path) => {
        for (const file of phone.files.keys())
          if (file === path || file.startsWith(`${path}/`)) phone.files.delete(file);
      },
    }),
  };
}

async function install(phone, path) {
  const bytes = phone.files.get(path);
  const manifest = await (await ApkReader.open(bytes)).readManifest();
  const failure = phone.packages.get(manifest.package)?.otherSigner
    ? 'INSTALL_FAILED_UPDATE_INCOMPATIBLE: signatures do not match'
    : phone.installFailure;
  if (failure) return fails(`Failure [${failure}]`);
  phone.install(manifest.package, {
    sha256: createHash('sha256').update(bytes).digest('hex'),
    versionCode: manifest.versionCode,
    versionName: manifest.versionName,
    activity: manifest.application.launcherActivities[0]?.name,
    permissions: manifest.usesPermissions.map(({ name }) => name),
  });
  return 'Success';
}

const EXTRA_VALUES = {
  '--es': /^/,
  '--ez': /^(true|false)$/,
  '--ei': /^-?\d{1,10}$/,
  '--el': /^-?\d{1,19}$/,
  '--ef': /^-?[\d.]+(e[+-]?\d+)?$/,
};

function parseIntent(args) {
  const intent = { extras: {} };
  const rest = [...args];
  while (rest.length > 0) {
    const flag = rest.shift();
    const field = {
      '-a': 'action',
      '-c': 'category',
      '-d': 'data',
      '-f': 'flags',
      '-p': 'packageName',
      '-n': 'component',
    }[flag];
    if (field) intent[field] = rest.shift();
    else if (flag === '-S') intent.stopFirst = true;
    else if (flag === '--esn') intent.extras[rest.shift()] = [flag];
    else if (EXTRA_VALUES[flag]?.test(rest[1])) intent.extras[rest.shift()] = [flag, rest.shift()];
    else if (!flag.startsWith('-') && rest.length === 0) intent.packageName = flag;
    else if (flag !== '-W') throw new Error(`Unknown option: ${flag}`);
  }
  intent.packageName ??= intent.component?.split('/')[0];
  return intent;
}

/** The browser takes web links. An app takes links whose scheme is the last word of its package. */
function resolve(phone, { data, packageName }) {
  const scheme = data?.split(':')[0];
  const takes = (name) => !data || (/^https?$/.test(scheme) ? name === BROWSER : name.endsWith(`.${scheme}`));
  if (phone.userState !== 'RUNNING_UNLOCKED') return undefined;
  return [...phone.packages].find(
    ([name, { activity }]) => activity && name === (packageName ?? name) && takes(name),
  )?.[0];
}

async function start(phone, intent) {
  const name = resolve(phone, intent);
  const starting = `Starting: Intent { act=${intent.action} }`;
  if (!name)
    return `${starting}\nError: Activity not started, unable to resolve Intent { act=${intent.action} flg=0x10000000 }`;
  phone.intents.push({ ...intent, packageName: name });
  if (intent.stopFirst) await phone.stop(name);
  await phone.start(name, intent.data);
  return `${starting}\nStatus: ok\nActivity: ${name}/${phone.packages.get(name).activity}\nComplete`;
}
