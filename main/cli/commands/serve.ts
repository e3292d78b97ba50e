import type { Command } from 'commander';
import { port } from '../options.ts';

export function declareServe(program: Command): void {
  program
    .command('serve')
    .description('show the app in a browser, and answer the HTTP API')
    .option(
      '--project <dir>',
      'the folder that holds .autosana/ (default: found upward from here, else the last project)',
    )
    .option('--url <url>', 'the web app to test')
    .option('--port <n>', 'the port on 127.0.0.1 (default: a free one)', port)
    .action(async (options) => (await import('../serve.ts')).serve(options));
}
