import type { CheckResult } from '../devices/contract/run-contract.ts';
import { findBrowser } from '../devices/web/find-browser.ts';
import { messageOf } from '../domain/errors.ts';
import { availableConfinement } from '../hooks/sandbox/confinement.ts';
import { describeMissing, findTool } from '../hooks/tools.ts';
import { androidFleetOf, androidStatus } from './emulators.ts';
import type { Engine } from './engine.ts';
import { found } from './inputs.ts';
import { iosStatus } from './simulators.ts';

export interface Finding {
  topic: string;
  ok: boolean;
  /** What was found, or what is missing and the fix. */
  detail: string;
}

export interface Diagnosis {
  findings: Finding[];
  /** Whether tests of each kind can run as the machine is now, with nothing to download. */
  offlineReady: Record<string, boolean>;
}

function finding(topic: string, present: string | null | undefined | false, fix: string): Finding {
  return { topic, ok: Boolean(present), detail: present || fix };
}

async function hookFindings(engine: Engine): Promise<Finding[]> {
  const confinement = await availableConfinement();
  const install = process.platform === 'linux' ? ' Install bubblewrap, and allow user namespaces.' : '';
  const tools = (['bash', 'python3', 'curl', 'jq'] as const).map((name) =>
    findTool(name, engine.home).then(
      (tool) => finding(name, tool?.path, describeMissing(name).replace('This hook needs', 'Some hooks need')),
      (error: unknown) => finding(name, false, messageOf(error)),
    ),
  );
  return [
    finding('Sandbox', confinement !== 'none' && confinement, `None, so hooks run only in trusted projects.${install}`),
    ...(await Promise.all(tools)),
  ];
}

async function androidFindings(engine: Engine): Promise<{ findings: Finding[]; ready: boolean }> {
  const { adb, images, emulators, accelerationProblem } = await androidStatus(engine);
  const setUp = 'None. Run "tapdeck devices setup", or "tapdeck devices import FILE" with a bundle.';
  const runnable = emulators.filter((each) => each.runnable).map(({ id }) => id);
  const listed = await (await androidFleetOf(engine)).list().catch((error: unknown) => messageOf(error));
  const connected =
    typeof listed === 'string' ? [] : listed.map(({ info }) => info).filter(({ state }) => state !== 'stopped');
  const findings = [
    typeof listed === 'string' ? finding('adb', false, listed) : finding('adb', adb, setUp),
    finding(
      'Android SDK',
      images[0] && `${images[0].sdk} (API ${images.map(({ apiLevel }) => apiLevel).join(', ')})`,
      setUp,
    ),
    finding('Acceleration', !accelerationProblem && 'available', accelerationProblem ?? ''),
    finding('Emulators', runnable.join(', '), images.length > 0 ? 'None. Run "tapdeck devices create NAME".' : setUp),
    ...connected.map(({ id, name, state }) => {
      const fix = state === 'unauthorized' ? 'Unlock it and allow USB debugging.' : 'Wait, or plug it in again.';
      return finding(id, state === 'ready' && name, `${name} is ${state}. ${fix}`);
    }),
  ];
  const canBoot = adb !== null && runnable.length > 0 && !accelerationProblem;
  return { findings, ready: canBoot || connected.some(({ state }) => state === 'ready') };
}

async function iosFindings(engine: Engine): Promise<{ findings: Finding[]; ready: boolean }> {
  const { problem, hasAgent, simulators } = await iosStatus(engine);
  if (problem) return { findings: [finding('iOS', false, problem)], ready: false };
  const setUp = 'None. Run "tapdeck devices setup --ios".';
  const findings = [
    finding('Simulators', simulators[0] && `${simulators.length}, such as ${simulators[0].name}`, setUp),
    finding('XCUITest driver', hasAgent && 'present', setUp),
  ];
  return { findings, ready: findings.every(({ ok }) => ok) };
}

/** Looks only at this machine, and uses no network. */
export async function diagnose(engine: Engine): Promise<Diagnosis> {
  const browser = finding('Browser', findBrowser(), 'None. Install Chrome, Edge or Chromium, or set TAPDECK_BROWSER.');
  const [hooks, android, ios] = await Promise.all([hookFindings(engine), androidFindings(engine), iosFindings(engine)]);
  return {
    findings: [browser, ...hooks, ...android.findings, ...ios.findings],
    offlineReady: { Web: browser.ok, Android: android.ready, iOS: ios.ready },
  };
}

/** Runs the device contract on one device, booting it if need be. */
export async function checkDevice(
  engine: Engine,
  id: string,
  signal: AbortSignal,
  onResult: (result: CheckResult) => void,
): Promise<CheckResult[]> {
  const { platform } = found(await engine.devices.find(id), 'device', id);
  const { runContract } = await import('../devices/contract/run-contract.ts');
  const device = await engine.devices.open({ platform, id }, signal);
  try {
    return await runContract(device, signal, onResult);
  } finally {
    await device.close();
  }
}
