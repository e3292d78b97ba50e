import type { Command } from 'commander';
import { projectOption, trustOption } from '../options.ts';

export function declareMcp(program: Command): void {
  program
    .command('mcp')
    .description('let a coding agent write and run tests, over the Model Context Protocol on standard input and output')
    .addOption(projectOption())
    .addOption(trustOption())
    .action(async (options) => (await import('../mcp.ts')).mcp(options));
}
