// Stands in for the WebDriverAgent class of Appium's XCUITest driver, as far as Tapdeck uses it. It calls xcodebuild as that does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const KNOWN = `device platformName platformVersion derivedDataPath resultBundlePath usePrebuiltWDA showXcodeLog
  wdaLaunchTimeout wdaBindingIP wdaLocalPort mjpegServerPort`.split(/\s+/);

export class WebDriverAgent {
  xcodebuild = { prebuild: () => this.#xcodebuild('build-for-testing') };
  #options;
  #child;

  constructor(options) {
    const unknown = Object.keys(options).find((name) => !KNOWN.includes(name));
    if (unknown) throw new Error(`The stand-in does not know the option ${unknown}`);
    this.#options = options;
    this.url = new URL(`http://${options.wdaBindingIP}:${options.wdaLocalPort}`);
  }

  launch() {
    return this.#xcodebuild('test-without-building');
  }

  async quit() {
    this.#child?.kill();
  }

  async #xcodebuild(action) {
    const { device, platformVersion, derivedDataPath, resultBundlePath, ...network } = this.#options;
    const args = [
      [action, '-resultBundlePath', resultBundlePath],
      ['-project', 'WebDriverAgent.xcodeproj', '-scheme', 'WebDriverAgentRunner', '-derivedDataPath', derivedDataPath],
      ['-destination', `id=${device.udid}`, `IPHONEOS_DEPLOYMENT_TARGET=${platformVersion}`],
    ];
    const { wdaBindingIP: USE_IP, wdaLocalPort: USE_PORT, mjpegServerPort: MJPEG_SERVER_PORT } = network;
    const env = { ...process.env, USE_IP, USE_PORT, MJPEG_SERVER_PORT };
    this.#child = spawn('xcodebuild', args.flat(), { env, stdio: ['ignore', 'inherit', 'inherit'], detached: true });
    const [code] = await once(this.#child, 'exit');
    if (code) throw new Error(`xcodebuild failed with code ${code}.`);
  }
}
