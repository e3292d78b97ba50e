import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, buildBinary, parse } from 'plist';

const RUNTIME = 'com.apple.CoreSimulator.SimRuntime.';
const MODELS = ['iPhone 16 Pro', 'iPhone 15', 'iPhone 16', 'iPad Air 11-inch (M2)'].map((name) => ({
  name,
  identifier: `com.apple.CoreSimulator.SimDeviceType.${name.replace(/[()]/g, '').replaceAll(' ', '-')}`,
  productFamily: name.split(' ')[0],
}));
const AGENT_PROJECT =
  '-resultBundlePath \\S+ -project .+ -scheme WebDriverAgentRunner -derivedDataPath (.+) -destination id=(\\S+) IPHONEOS_DEPLOYMENT_TARGET=\\d+\\.\\d+(?: [A-Z_]+=\\w+)*';
const TEST_RUN = 'Build/Products/WebDriverAgentRunner_iphonesimulator18.2-arm64.xctestrun';
const SERVICES = 'calendar|camera|contacts|location|microphone|motion|photos|reminders';
const NO_SUCH_FILE = ['NSPOSIXErrorDomain', 2, 'The operation couldn’t be completed. No such file or directory'];

/** The tool's own refusal, as opposed to a call that the stand-in does not know. */
export class ToolFailure extends Error {}

function failure(domain, code, words) {
  return new ToolFailure(`An error was encountered processing the command (domain=${domain}, code=${code}):\n${words}`);
}

function wrongState(verb, { state }) {
  return failure('com.apple.CoreSimulator.SimError', 405, `Unable to ${verb} in current state: ${state}`);
}

/** simctl returns while the simulator is still on its way to "Shutdown". Here that lasts for one listing. */
function passThrough(state, phone) {
  phone.state = state;
  return phone;
}

/** Writes a `.app` as Xcode does, with a binary Info.plist, and gives its path. */
export function writeApp(folder, name, bundleId, { platform = 'iPhoneSimulator', binary = true } = {}) {
  const path = join(folder, `${name}.app`);
  const info = {
    CFBundleIdentifier: bundleId,
    CFBundleExecutable: name,
    CFBundleSupportedPlatforms: [platform],
    CFBundleURLTypes: [{ CFBundleURLSchemes: [bundleId.split('.').at(-1)] }],
  };
  mkdirSync(path, { recursive: true });
  writeFileSync(join(path, 'Info.plist'), binary ? buildBinary(info) : build(info));
  return path;
}

/** The forms of `xcrun` that Tapdeck and Appium use, as patterns over its arguments, with the tools' own wording. */
export function xcrunForms(mac) {
  const device =
    (run) =>
    (udid, ...rest) => {
      const phone = mac.phones.find((each) => each.udid === udid);
      if (!phone) throw new ToolFailure(`Invalid device: ${udid}`);
      return run(phone, ...rest);
    };
  const inState = (state, verb, run) =>
    device((phone, ...rest) => {
      if (phone.state !== state) throw wrongState(verb, phone);
      return run(phone, ...rest);
    });
  const booted = (run) => inState('Booted', 'lookup', run);

  return {
    'xcodebuild -version': () => 'Xcode 16.2\nBuild version 16C5032a',
    [`xcodebuild build-for-testing ${AGENT_PROJECT}`]: (derived) => {
      if (mac.buildFailure) throw new ToolFailure(mac.buildFailure);
      mkdirSync(join(derived, 'Build/Products'), { recursive: true });
      writeFileSync(join(derived, TEST_RUN), '');
      return '** TEST BUILD SUCCEEDED **';
    },
    [`xcodebuild test-without-building ${AGENT_PROJECT}`]: async (derived, udid, { environment, signal }) => {
      if (!existsSync(join(derived, TEST_RUN)))
        throw new ToolFailure('xcodebuild: error: Cannot find the test product');
      // The agent may outlive xcodebuild.
      await Promise.race([booted((phone) => phone.agent.start(environment))(udid), once(signal, 'abort')]);
      throw new ToolFailure('** TEST EXECUTE FAILED **');
    },
    'simctl list devices --json': () => JSON.stringify({ devices: devicesOf(mac) }, null, 2),
    'simctl list runtimes --json': () => {
      const runtimes = ['iOS-17-5', 'iOS-18-2', 'watchOS-11-2'].map((id) => {
        const [platform, ...version] = id.split('-');
        return {
          identifier: RUNTIME + id,
          platform,
          version: version.join('.'),
          isAvailable: true,
          supportedDeviceTypes: MODELS,
        };
      });
      return JSON.stringify({ runtimes }, null, 2);
    },
    [`simctl create (.+) (com\\S+) ${RUNTIME}(\\S+)`]: (name, deviceType, runtime) =>
      passThrough('Creating', mac.add({ name, deviceType, runtime })).udid,
    'simctl bootstatus (\\S+)( -b)?': device((phone, boots) => {
      if (boots && phone.state === 'Shutdown') phone.state = phone.isBootedByAnother ? 'Booting' : 'Booted';
      if (!boots && phone.state === 'Booting') phone.state = 'Booted';
      if (phone.state !== 'Booted') throw wrongState('boot device', phone);
      return `Monitoring boot status for ${phone.name} (${phone.udid}).\nFinished`;
    }),
    'simctl shutdown (\\S+)': inState('Booted', 'shutdown device', async (phone) => {
      await phone.shutDown();
      passThrough('Shutting Down', phone);
    }),
    'simctl erase (\\S+)': inState('Shutdown', 'erase contents and settings', async (phone) => {
      for (const [bundleId, { path }] of phone.apps) if (path) await phone.uninstall(bundleId);
    }),
    'simctl delete (\\S+)': device((phone) => void mac.phones.splice(mac.phones.indexOf(phone), 1)),
    'simctl getenv (\\S+) HOME': booted((phone) => phone.dataPath),
    'simctl keychain (\\S+) reset': booted(() => {}),
    'simctl install (\\S+) (/.+\\.app)': booted(install),
    'simctl uninstall (\\S+) (\\S+)': booted(async (phone, bundleId) => {
      if (phone.apps.has(bundleId)) rmSync(phone.apps.get(bundleId).path, { recursive: true });
      await phone.uninstall(bundleId);
    }),
    'simctl get_app_container (\\S+) (\\S+) app': booted((phone, bundleId) => {
      if (!phone.apps.has(bundleId)) throw failure(...NO_SUCH_FILE);
      return phone.apps.get(bundleId).path;
    }),
    'simctl get_app_container (\\S+) com.apple.DocumentsApp groups': booted((phone) =>
      Object.entries({ DocumentManager: 'MANAGER', 'FileProvider.LocalStorage': 'FILES' })
        .map(([group, id]) => `group.com.apple.${group}\t${join(phone.dataPath, 'Containers/Shared/AppGroup', id)}\n`)
        .join(''),
    ),
    'simctl launch --terminate-running-process (\\S+) (\\S+)': booted(async (phone, bundleId, { environment }) => {
      if (!phone.apps.has(bundleId))
        throw failure('FBSOpenApplicationServiceErrorDomain', 4, `Simulator device failed to launch ${bundleId}.`);
      if (phone.isRegistering) {
        phone.isRegistering = false;
        throw failure('FBSOpenApplicationServiceErrorDomain', 1, `Application "${bundleId}" is unknown to FrontBoard.`);
      }
      await phone.stop(bundleId);
      await phone.start(bundleId, environment);
      // It does not wait for the app to come to the front.
      phone.goHome();
      setTimeout(() => phone.stateOf(bundleId) > 1 && phone.start(bundleId), 100);
      return `${bundleId}: 4242`;
    }),
    'simctl terminate (\\S+) (\\S+)': booted(async (phone, bundleId) => {
      if (!(await phone.stop(bundleId)))
        throw failure(
          'NSPOSIXErrorDomain',
          3,
          `Simulator device failed to terminate ${bundleId}.\nfound nothing to terminate`,
        );
    }),
    'simctl spawn (\\S+) defaults write com.apple.launchservices.schemeapproval com.apple.CoreSimulator.CoreSimulatorBridge-->(\\S+) -string (\\S+)':
      booted((phone, scheme, bundleId) => void phone.approvedSchemes.set(scheme, bundleId)),
    'simctl openurl (\\S+) (\\S+)': booted(async (phone, url) => {
      const scheme = url.split(':')[0];
      const taker = [...phone.apps.keys()].find((id) => id.endsWith(`.${scheme}`));
      if (taker !== phone.approvedSchemes.get(scheme)) throw new Error('iOS would ask "Open in …?", and wait');
      if (!(await phone.open(url)))
        throw failure('NSOSStatusErrorDomain', -10814, `Simulator device failed to open ${url}.`);
    }),
    'simctl ui (\\S+) appearance': booted((phone) => phone.appearance),
    'simctl ui (\\S+) appearance (light|dark)': booted((phone, scheme) => phone.setAppearance(scheme)),
    'simctl location (\\S+) (?:clear|set (-?[\\d.]+,-?[\\d.]+))': booted(
      (phone, place) => void (phone.location = place),
    ),
    [`simctl privacy (\\S+) (grant|revoke|reset) (${SERVICES}) (\\S+)`]: booted(
      async (phone, verb, service, bundleId) => {
        if (verb === 'reset') phone.permissions.delete(service);
        else phone.permissions.set(service, verb);
        if (service !== 'location') await phone.stop(bundleId);
      },
    ),
    'simctl spawn (\\S+) log stream --style ndjson --level info --predicate process == "([^"]+)" AND .*': booted(
      async (phone, executable, { write, signal }) => {
        const forward = (writer, entry) => writer === executable && write(`${JSON.stringify(entry)}\n`);
        await sleep(phone.logStartMs);
        phone.log.on('line', forward);
        write(`Filtering the log data using "process == "${executable}""\n`);
        if (!signal.aborted) await once(signal, 'abort');
        phone.log.off('line', forward);
      },
    ),
  };
}

async function install(phone, path) {
  if (!existsSync(path)) throw failure(...NO_SUCH_FILE);
  const { CFBundleIdentifier: bundleId, CFBundleExecutable: executable } = parse(
    readFileSync(join(path, 'Info.plist')),
  );
  if (phone.installFailure) throw failure('IXUserPresentableErrorDomain', 4, phone.installFailure);
  const copy = join(phone.dataPath, 'Containers/Bundle/Application', bundleId, basename(path));
  cpSync(path, copy, { recursive: true });
  phone.apps.set(bundleId, { path: copy, executable });
  await phone.stop(bundleId);
}

/** Among the simulators are a watch, and one whose runtime has been removed. */
function devicesOf(mac) {
  const other = (name, more) => [{ udid: `0000-${name}`, name, state: 'Shutdown', isAvailable: true, ...more }];
  const devices = {
    [`${RUNTIME}watchOS-11-2`]: other('Apple Watch Series 10 (46mm)'),
    [`${RUNTIME}iOS-15-0`]: other('iPhone 8', { isAvailable: false, availabilityError: 'runtime profile not found' }),
  };
  for (const { udid, name, state, runtime, dataPath, deviceType } of mac.phones)
    (devices[RUNTIME + runtime] ??= []).push({
      dataPath,
      dataPathSize: 18337792,
      udid,
      isAvailable: true,
      deviceTypeIdentifier: deviceType,
      state,
      name,
    });
  for (const phone of mac.phones) if (/^(Creating|Shutting Down)$/.test(phone.state)) phone.state = 'Shutdown';
  return devices;
}
