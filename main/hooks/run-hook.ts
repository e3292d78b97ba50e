import { homedir } from 'node:os';
import { messageOf, UserError } from '../domain/errors.ts';
import type { Hook, Variables } from '../domain/project.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { Channel } from '../inbox/message.ts';
import type { Masker } from '../variables/masker.ts';
import { withinLimits } from '../variables/rules.ts';
import { baseEnvironment, certificatePaths, withMetadata } from './environment.ts';
import { ExportedSecrets } from './exported-secrets.ts';
import { EXPORT_PATH, readExports } from './exports.ts';
import type { Ending } from './job.ts';
import { HookOutput } from './output.ts';
import { prepareProgram, type Program } from './program.ts';
import { availableConfinement, sandboxOf } from './sandbox/confinement.ts';
import { type Access, isWithin, realPaths, type Sandbox } from './sandbox/sandbox.ts';
import { Scratch } from './scratch.ts';
import { supervise } from './supervise.ts';
import { missingToolAdvice } from './tools.ts';
import { unsetVariablesIn } from './unset-variables.ts';

export const RUN_TIMEOUT_MS = 5 * 60_000;
export const TEST_TIMEOUT_MS = 60_000;

export interface HookOptions {
  variables: Variables;
  metadata: Variables;
  /** Learns the secrets that the hook exports. */
  masker: Masker;
  timeoutMs: number;
  /** The hook may run even where there is no sandbox. */
  trusted: boolean;
  /** Unreadable to the hook, as the user's home is. */
  hiddenPaths: string[];
  /** Where to remember, between processes, whether the sandbox works and which Python is behind a shim. */
  cacheFolder?: string;
  /** For the built-in hooks. */
  inbox: Inbox;
  signal: AbortSignal;
  onOutput(maskedText: string): void;
}

/** Nothing in it is masked. */
export interface HookOutcome {
  /** `failed`: it ran and did not succeed. `error`: it could not start. */
  status: 'passed' | 'failed' | 'error' | 'terminated';
  output: string;
  exports: Variables;
  warnings: string[];
  error: string | null;
  durationMs: number;
}

type Verdict = Pick<HookOutcome, 'status' | 'error'>;

async function chooseSandbox({ trusted, cacheFolder }: HookOptions, warnings: string[]): Promise<Sandbox | undefined> {
  const sandbox = sandboxOf(await availableConfinement(cacheFolder));
  if (sandbox) return sandbox;
  if (!trusted) {
    const install = process.platform === 'linux' ? ' For a sandbox, install bubblewrap and allow user namespaces.' : '';
    throw new UserError(
      `There is no sandbox on this machine, so hooks run only in a project that you trust. Trust it in the app, or pass --trust.${install}`,
    );
  }
  warnings.push('This hook ran without a sandbox, because there is none here and the project is trusted.');
  return undefined;
}

function accessFor(program: Program, scratch: Scratch, hiddenPaths: string[]): Access {
  const hidden = realPaths([homedir(), ...hiddenPaths]).filter((path) => path !== '/');
  const needed = realPaths([...program.tools.flatMap((tool) => tool.needs), ...certificatePaths()]);
  const readable = needed.filter((path) => !hidden.some((secluded) => isWithin(secluded, path)));
  return { scratch: scratch.path, readable, hidden };
}

function verdictOf(ending: Ending, timeoutMs: number): Verdict {
  switch (ending.kind) {
    case 'exited':
      if (ending.code === 0) return { status: 'passed', error: null };
      return { status: 'failed', error: `The hook exited with code ${ending.code}.` };
    case 'timedOut':
      return { status: 'failed', error: `The hook timed out after ${timeoutMs / 1000} s and was stopped.` };
    case 'cancelled':
      return { status: 'terminated', error: 'The hook was cancelled.' };
    case 'notStarted':
      return { status: 'error', error: 'The sandbox could not start. The output says why.' };
  }
}

/** Without a sandbox, nothing stops a write to the machine's own export file, where the values would be lost. */
function assertNoStrayExport(script: string, scratch: Scratch): void {
  // Only a script that may build the path is blamed, since hooks run side by side.
  if (!/\btmp\b|autosana\./.test(script.replaceAll(EXPORT_PATH, '')) || !scratch.sharedFileChanged()) return;
  throw new UserError(
    `The hook wrote to the shared ${EXPORT_PATH}, which is not read. Write that path in one piece in the script.`,
  );
}

/** Fills in `outcome` as it goes, so that what was gathered survives an error. */
async function execute(hook: Hook, options: HookOptions, outcome: HookOutcome): Promise<void> {
  const { masker, timeoutMs, signal, cacheFolder } = options;
  const { warnings } = outcome;
  const variables = withMetadata(options.variables, options.metadata, warnings);
  const sandbox = await chooseSandbox(options, warnings);
  using scratch = new Scratch(sandbox?.hasPrivateTmp ?? false, warnings);
  const program = await prepareProgram(hook, { scratch, variables, warnings, cacheFolder });
  const secrets = new ExportedSecrets(hook.script, variables, masker);
  const output = new HookOutput(masker, options.onOutput, (text) => secrets.allowsLive(text, scratch.exportFile));
  const environment = { ...baseEnvironment(scratch.seenAs), ...program.variables };
  const ending = await supervise({
    prefix: sandbox?.prefix(accessFor(program, scratch, options.hiddenPaths)) ?? [],
    command: program.command,
    input: program.input,
    environment,
    scratch: scratch.path,
    timeoutMs,
    signal,
    onOutput: (text) => output.write(text),
  });
  let verdict = verdictOf(ending, timeoutMs);
  try {
    const exported = readExports(scratch.exportFile);
    secrets.learn(exported);
    warnings.push(...exported.warnings);
    const { accepted, problem } = withinLimits(exported.values, variables);
    outcome.exports = accepted;
    if (problem) throw new UserError(problem);
    if (!sandbox) assertNoStrayExport(hook.script, scratch);
  } catch (error) {
    if (verdict.status === 'passed') verdict = { status: 'failed', error: messageOf(error) };
  }
  outcome.output = output.end();
  if (ending.kind === 'exited' && ending.code !== 0) {
    const unset = unsetVariablesIn(hook.script, environment).join(', ');
    verdict.error =
      program.explainFailure(outcome.output) ?? `${verdict.error}${unset && ` Nothing sets ${unset}, which it reads.`}`;
  }
  warnings.push(...missingToolAdvice(outcome.output));
  Object.assign(outcome, verdict);
}

async function lease(channel: Channel, { inbox, onOutput }: HookOptions): Promise<Partial<HookOutcome>> {
  const { address, variables } = await inbox.lease(channel);
  const output = `${channel === 'email' ? 'Email address' : 'Phone number'}: ${address}\n`;
  onOutput(output);
  return { status: 'passed', output, exports: variables };
}

/** Runs a built-in hook, or a script or cURL hook in the sandbox. It never throws. */
export async function runHook(hook: Hook, options: HookOptions): Promise<HookOutcome> {
  const start = Date.now();
  const outcome: HookOutcome = { status: 'error', output: '', exports: {}, warnings: [], error: null, durationMs: 0 };
  try {
    if (hook.leases) Object.assign(outcome, await lease(hook.leases, options));
    else await execute(hook, options, outcome);
  } catch (error) {
    Object.assign(outcome, { status: 'error', error: messageOf(error) });
  }
  return { ...outcome, durationMs: Date.now() - start };
}

/** The outcome as it may be stored and shown. */
export function maskOutcome<Outcome extends Omit<HookOutcome, 'status'>>(outcome: Outcome, masker: Masker): Outcome {
  const mask = (text: string): string => masker.mask(text);
  return {
    ...outcome,
    output: mask(outcome.output),
    exports: Object.fromEntries(Object.entries(outcome.exports).map(([key, value]) => [mask(key), mask(value)])),
    warnings: outcome.warnings.map(mask),
    error: outcome.error && mask(outcome.error),
  };
}
