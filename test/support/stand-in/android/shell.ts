import { spawn } from 'node:child_process';
import { once } from 'node:events';
import which from 'which';

const MKSH = which.sync('mksh');

/** Each of the device's programs is a function that hands its arguments to us on descriptor 3, and prints our answer. */
const CALL = `call() {
  local said code
  print -rN -u3 -- "$#" "$@"
  IFS= read -r -d '' -u3 said; read -r -u3 code
  # At a hang-up, a trap and a background job read at once, and may get each other's answer.
  [[ $code = +([0-9]) ]] || code=1
  print -rn -- "$said"; return "$code"
}
grep() { local line status=1; while IFS= read -r line; do [[ $line = *"$1"* ]] && print -r -- "$line" && status=0; done; return $status; }`;

/**
 * Runs a line in mksh, Android's own shell, and gives its exit code. The shell is restricted and has an empty PATH, so it
 * reaches only `programs`. Each is called with `(args, { write, signal })`, and gives its output or `{ output, code }`.
 */
export async function runShell(line, programs, { write, signal, onUnknown }) {
  const functions = Object.keys(programs).map((name) => `${name}() { call ${name} "$@"; }`);
  const shell = spawn(MKSH, ['-r', '-c', [CALL, ...functions, line].join('\n')], {
    env: { PATH: '/nonexistent' },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  signal.addEventListener('abort', () => {
    shell.kill('SIGHUP');
    setTimeout(() => channel.destroy(), 1000).unref();
  });
  shell.stdout.on('data', write);
  shell.stderr.on('data', (data) => {
    onUnknown(`${line}: ${data}`);
    write(data);
  });

  const channel = shell.stdio[3].setEncoding('utf8').on('error', () => {});
  let pending = '';
  channel.on('data', async (data) => {
    pending += data;
    const [count, name, ...rest] = pending.split('\0');
    if (rest.length < Number(count) || name === undefined) return;
    pending = '';
    const args = rest.slice(0, -1);
    const result = await Promise.try(programs[name], args, { write, signal }).catch((error) => {
      onUnknown(`${name} ${args.join(' ')}: ${error.message}`);
      return { output: error.message, code: 255 };
    });
    const { output = '', code = 0 } = typeof result === 'object' ? result : { output: result };
    channel.write(`${output && `${output}\n`}\0${code}\n`);
  });
  const [code] = await once(shell, 'close');
  return code ?? 129;
}
