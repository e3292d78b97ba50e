import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { createWebProvider } from '../../../../main/devices/web/provider.ts';
import { listenOnLoopback } from '../../loopback.ts';
import { Iphone } from './iphone.ts';
import { ToolFailure, xcrunForms } from './xcrun.ts';

/** A folder in which the real appium-xcuitest-driver is installed. It is too large to be a dependency. */
const { XCUITEST_HOME } = process.env;

/** `xcrun` and `xcodebuild` hand their arguments and the variables meant for the simulator to this process. */
const client = (port, tool) => `#!${process.execPath}
const pattern = ${tool ? '/^(USE_IP|USE_PORT|MJPEG_SERVER_PORT)$/' : '/^SIMCTL_CHILD_(.*)/s'};
const environment = Object.entries(process.env).flatMap(([name, value]) => pattern.test(name) ? [[pattern.exec(name)[1], value]] : []);
require('node:http').request({ host: '127.0.0.1', port: ${port}, method: 'POST', agent: false }, (response) => {
  process.exitCode = response.statusCode === 200 ? 0 : 1;
  response.on('error', () => {}).pipe(process.exitCode ? process.stderr : process.stdout);
}).end(JSON.stringify({ args: [${tool ? `'${tool}', ` : ''}...process.argv.slice(2)], environment: Object.fromEntries(environment) }));
`;

function writeDriver(folder) {
  const agent = join(folder, 'driver/node_modules/appium-webdriveragent');
  mkdirSync(join(agent, 'build/lib'), { recursive: true });
  writeFileSync(join(agent, 'package.json'), '{ "type": "module", "version": "17.3.2" }');
  writeFileSync(join(agent, 'build/lib/index.js'), `export * from '${new URL('appium-agent.ts', import.meta.url)}';`);
  return join(folder, 'driver');
}

/**
 * A stand-in Mac with Xcode and one stopped simulator, `phone`. `apps` maps a bundle id to the URL that plays it once it
 * is installed. Give Tapdeck `env`. `unknown` gathers the calls and routes that the stand-in does not know.
 */
export async function startMac({ apps = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tapdeck-mac-'));
  const mac = {
    folder,
    urls: apps,
    web: createWebProvider(),
    phones: [],
    /** Every call of `xcrun`, in order. */
    calls: [],
    unknown: [],
    add: (fields) => mac.phones[mac.phones.push(new Iphone(mac, fields)) - 1],
  };
  const forms = Object.entries(xcrunForms(mac)).map(([pattern, run]) => [new RegExp(`^${pattern}$`, 's'), run]);
  const server = createServer(async (request, response) => {
    const { args, environment } = await json(request);
    const line = args.join(' ');
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    mac.calls.push(line);
    try {
      const [pattern, run] = forms.find(([candidate]) => candidate.test(line)) ?? [];
      if (!run) throw new Error('The stand-in does not know these arguments');
      const io = { environment, signal: gone.signal, write: (text) => response.write(text) };
      response.end(await run(...pattern.exec(line).slice(1), io));
    } catch (error) {
      if (!(error instanceof ToolFailure)) mac.unknown.push(`xcrun ${line}: ${error.message}`);
      response.writeHead(500).end(error.message);
    }
  });
  const { port } = await listenOnLoopback(server);

  mkdirSync(join(folder, 'bin'));
  writeFileSync(join(folder, 'bin/xcrun'), client(port), { mode: 0o755 });
  writeFileSync(join(folder, 'bin/xcodebuild'), client(port, 'xcodebuild'), { mode: 0o755 });
  // Appium looks for processes of the simulator to end. This Mac has none.
  writeFileSync(join(folder, 'bin/pgrep'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  writeFileSync(join(folder, 'bin/xcode-select'), '#!/bin/sh\necho "$DEVELOPER_DIR"\n', { mode: 0o755 });
  return Object.assign(mac, {
    phone: mac.add({ name: 'iPhone 16', runtime: 'iOS-18-2' }),
    env: {
      PATH: join(folder, 'bin') + delimiter + process.env.PATH,
      DEVELOPER_DIR: '/Applications/Xcode.app/Contents/Developer',
      HOME: folder,
      TAPDECK_XCUITEST: XCUITEST_HOME
        ? join(XCUITEST_HOME, 'node_modules/appium-xcuitest-driver')
        : writeDriver(folder),
    },
    async close() {
      server.close().closeAllConnections();
      for (const phone of mac.phones) phone.agent.die();
      await mac.web.dispose();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  });
}
