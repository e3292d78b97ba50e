import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** An emulator's console. `commands` maps a pattern to a function that gives the answer, and none is taken without the token. */
export function createConsole(commands) {
  const tokenFile = join(homedir(), '.emulator_console_auth_token');
  if (!existsSync(tokenFile)) writeFileSync(tokenFile, randomUUID());
  return createServer((socket) => {
    const say = (text) => socket.write(`${text.replaceAll('\n', '\r\n')}\r\n`);
    let known = {};
    socket.on('error', () => {});
    say('Android Console: Authentication required\nOK');
    createInterface({ input: socket })
      .on('error', () => {})
      .on('line', (line) => {
        if (line === 'quit') return socket.end();
        if (line === `auth ${readFileSync(tokenFile, 'utf8')}`) {
          known = commands;
          return say("Android Console: type 'help' for a list of commands\nOK");
        }
        for (const [pattern, run] of Object.entries(known)) {
          const match = new RegExp(`^${pattern}$`).exec(line);
          if (match) return say(run(...match.slice(1)));
        }
        return say("KO: unknown command, try 'help'");
      });
  });
}
