import { SERVER_APK_PATH, TEST_APK_PATH } from 'appium-uiautomator2-server';
import { poll } from '../../system/poll.ts';
import { KeptServer } from '../mobile/kept-server.ts';
import type { ServerProcess } from '../mobile/kept-server.ts';
import { WebDriverError } from '../mobile/webdriver.ts';
import type { AdbDevice } from './adb.ts';
import { SETTINGS } from './controls.ts';
import { ensureInstalled } from './install.ts';

export const MJPEG_PORT = 7810;
export const MJPEG_SCALE = 0.5;

const PORT = 6790;
const PACKAGE = 'io.appium.uiautomator2.server';
const RUNNER = `${PACKAGE}.test/androidx.test.runner.AndroidJUnitRunner`;
/** How long the server goes on listing a toast, even one whose app has been ended. */
const TOAST_MS = 3500;

/** Appium's UiAutomator2 server on one device. */
export function automationServer(adb: AdbDevice, apiLevel: number): KeptServer {
  return new KeptServer({
    deviceName: adb.serial,
    advice: 'Is another test tool using it?',
    startTimeoutMs: 90_000,
    settings: {
      ...SETTINGS,
      mjpegServerFramerate: 15,
      mjpegScalingFactor: MJPEG_SCALE * 100,
    },
    launch: (signal) => instrument(adb, apiLevel, signal),
    assertConnected: () => adb.assertConnected(),
  });
}

/** Waits until no toast of an earlier run is listed, which a check could take for the new run's. */
export async function outlastToasts(server: KeptServer, signal: AbortSignal): Promise<void> {
  if (!server.hasBeenUsed) return;
  const isClear = async (): Promise<boolean> =>
    !(await server.ask<string>('/source', signal)).includes('<android.widget.Toast');
  await poll(isClear, { timeoutMs: TOAST_MS, everyMs: 100, signal }).catch((error: unknown) => {
    // A screen that cannot be read must not keep the app from being started afresh.
    if (!(error instanceof WebDriverError)) throw error;
  });
}

async function instrument(adb: AdbDevice, apiLevel: number, signal: AbortSignal): Promise<ServerProcess> {
  const apks = [
    { path: SERVER_APK_PATH, packageName: PACKAGE, replaceable: true },
    { path: TEST_APK_PATH, packageName: `${PACKAGE}.test`, replaceable: true },
  ];
  // A device has one automation connection, which a server left by a dead process may still hold.
  await Promise.all([ensureInstalled(adb, apks, signal), adb.shell(['am', 'force-stop', PACKAGE], signal)]);

  const flags = `-w ${apiLevel >= 28 ? '--no-hidden-api-checks ' : ''}-e disableAnalytics true`;
  // The server would outlive `am`. So the device ends it when adb hangs up, as after a killed process or a pulled cable.
  const instrumentation = await adb.stream(
    `trap 'am force-stop ${PACKAGE}' HUP; am instrument ${flags} ${RUNNER} & wait`,
  );
  let said = '';
  instrumentation.on('data', (chunk) => (said = (said + String(chunk)).slice(-2000)));
  return {
    endpoint: () => adb.connect(PORT),
    lastWords: () => (instrumentation.destroyed ? said.trim() : undefined),
    end: () => instrumentation.destroy(),
  };
}
