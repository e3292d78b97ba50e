import { createInterface } from 'node:readline/promises';
import * as emulators from '../app/emulators.ts';
import type { Engine } from '../app/engine.ts';
import { createSimulator, iosStatus, setUpIos } from '../app/simulators.ts';
import {
  bootDevice,
  deleteDevice,
  restoreDevice,
  snapshotDevice,
  stopDevice,
  wipeDevice,
} from '../app/virtual-devices.ts';
import type { DeviceInfo } from '../domain/device.ts';
import { UserError } from '../domain/errors.ts';
import { formatBytes } from '../domain/format.ts';
import { printable } from '../reports/printable.ts';
import { withInterruptibleEngine } from './interruptible.ts';
import { withEngine } from './with-engine.ts';

export function list(options: { json?: boolean }): Promise<void> {
  return withEngine(async (engine) => {
    const devices = await engine.devices.list();
    if (options.json) return console.log(JSON.stringify(devices, null, 2));
    const rows = [
      ['ID', 'PLATFORM', 'KIND', 'STATE', 'NAME'],
      ...devices.map(({ id, platform, kind, state, name }) => [id, platform, kind, state, name].map(printable)),
    ];
    const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    for (const row of rows)
      console.log(
        row
          .map((cell, column) => cell.padEnd(widthOf(column)))
          .join('  ')
          .trimEnd(),
      );
    if (!devices.some(({ platform }) => platform === 'android'))
      console.log('\nFor Android, plug in a phone or run: tapdeck devices setup');
    if (!devices.some(({ platform }) => platform === 'ios'))
      console.log(`\n${(await iosStatus(engine)).problem ?? 'For iOS, run: tapdeck devices setup --ios'}`);
  });
}

export function setup({ api: apiLevel, acceptLicenses }: { api?: number; acceptLicenses?: boolean }): Promise<void> {
  return withInterruptibleEngine(async (engine, signal) => {
    const plan = await emulators.planAndroidSetup(engine, { apiLevel, signal });
    for (const { id, text } of plan.licences) console.log(`Licence ${id}\n\n${printable(text)}\n`);
    for (const { title, size } of plan.packages) console.log(`To download: ${title} (${formatBytes(size)})`);
    if (plan.accelerationProblem) console.warn(`warning: ${plan.accelerationProblem}`);
    if (plan.licences.length > 0 && !acceptLicenses) await askForConsent();
    const acceptedLicences = plan.licences.map(({ id }) => id);
    sayReady(
      await emulators.setUpAndroid(engine, { apiLevel, acceptedLicences, signal, onProgress: percentPrinter() }),
    );
  });
}

export function setupIos(): Promise<void> {
  return withInterruptibleEngine(async (engine, signal) => {
    const { problem } = await iosStatus(engine);
    if (problem) throw new UserError(problem);
    console.error(
      "Fetching Appium's XCUITest driver and building WebDriverAgent. The first time, this takes a minute or two.",
    );
    saySimulatorReady(await setUpIos(engine, signal));
  });
}

export function createIos(name: string, { model }: { model?: string }): Promise<void> {
  return withEngine(async (engine) => saySimulatorReady(await createSimulator(engine, name, model)));
}

export function create(name: string, { api }: { api?: number }): Promise<void> {
  return withEngine(async (engine) => sayReady(await emulators.createEmulator(engine, name, api)));
}

type Management = (engine: Engine, id: string, snapshot: string, signal: AbortSignal) => Promise<unknown>;

const MANAGEMENT = {
  boot: ['is running', (engine, id, _, signal) => bootDevice(engine, id, { keepRunning: true, signal })],
  stop: ['is stopped', stopDevice],
  snapshot: ['is saved', snapshotDevice],
  restore: ['is restored', restoreDevice],
  wipe: ['is wiped', wipeDevice],
  delete: ['is deleted', deleteDevice],
} satisfies Record<string, [outcome: string, work: Management]>;

export function manage(action: keyof typeof MANAGEMENT, [id = '', snapshot = '']: string[]): Promise<void> {
  const [outcome, work]: [string, Management] = MANAGEMENT[action];
  return withInterruptibleEngine(async (engine, signal) => {
    await work(engine, id, snapshot, signal);
    console.log(`${id} ${outcome}.`);
  });
}

export function exportTo(file: string, { api: apiLevel }: { api?: number }): Promise<void> {
  return withInterruptibleEngine(async (engine, signal) => {
    await emulators.exportEmulatorBundle(engine, file, { apiLevel, signal, onProgress: percentPrinter() });
    console.log(`Wrote ${file}. On the other machine, run: tapdeck devices import FILE`);
  });
}

export function importFrom(file: string): Promise<void> {
  return withInterruptibleEngine(async (engine, signal) => {
    sayReady(await emulators.importEmulatorBundle(engine, file, { signal, onProgress: percentPrinter() }));
  });
}

function sayReady(id: string): void {
  console.log(`The emulator ${id} is set up. Test on it with: tapdeck run --app FILE.apk --device ${id}`);
}

function saySimulatorReady({ id, name }: DeviceInfo): void {
  console.log(`The simulator ${name} is set up. Test on it with: tapdeck run --app FILE.app --device ${id}`);
}

async function askForConsent(): Promise<void> {
  if (!process.stdin.isTTY) throw new UserError('To accept the terms above, run this again with --accept-licenses.');
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await reader.question('Do you accept the terms above? [y/N] ').finally(() => reader.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new UserError('The terms were not accepted, so nothing was installed.');
}

/** A terminal gets one line that counts up; a log gets a line for each quarter. */
function percentPrinter(): (progress: emulators.Progress) => void {
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 25;
  let last = '';
  return ({ activity, doneBytes, totalBytes }) => {
    const line = `${activity}: ${Math.floor((100 * doneBytes) / (totalBytes || 1) / step) * step}%`;
    if (line === last) return;
    const overwrite = isTTY && last.startsWith(activity) ? '\u001B[1A\u001B[2K' : '';
    console.error(overwrite + printable((last = line)));
  };
}
