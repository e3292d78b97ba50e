// Usage: node run-agent.js build|run PACKAGE OPTIONS
// Has Appium's WebDriverAgent class, from the folder PACKAGE, build the agent or run it. OPTIONS is that class's, as JSON.
// This is a process of its own so that it can end the agent when its input closes, as it does if Tapdeck is killed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [task, folder, options] = process.argv.slice(2);
const { WebDriverAgent } = await import(pathToFileURL(join(folder, 'build', 'lib', 'index.js')).href);

// Xcode's record of the run holds all that was typed.
const results = mkdtempSync(join(tmpdir(), 'tapdeck-agent-'));
process.on('exit', () => rmSync(results, { recursive: true, force: true, maxRetries: 3 }));
const agent = new WebDriverAgent({ ...JSON.parse(options), resultBundlePath: join(results, 'run.xcresult') });

async function quit(code) {
  // The agent is no child of xcodebuild, and may outlive it.
  if (task === 'run')
    await fetch(new URL('/wda/shutdown', agent.url), { signal: AbortSignal.timeout(2000) }).catch(() => {});
  await agent.quit().finally(() => process.exit(code));
}

for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
// Only xcodebuild keeps this process alive.
process.stdin.on('end', () => quit(0)).resume();
process.stdin.unref();

try {
  await (task === 'build' ? agent.xcodebuild.prebuild() : agent.launch('tapdeck'));
} catch (error) {
  console.error(error.message);
  await quit(1);
}
