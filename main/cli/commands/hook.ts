import type { Command } from 'commander';
import { projectOption, trustOption, withVariableOptions } from '../options.ts';

export function declareHook(program: Command): void {
  const hook = program.command('hook').description('test a hook alone, or add one from the library');
  withVariableOptions(hook.command('test'))
    .description('run one hook, and show its output, exports, warnings and time')
    .argument('<slug>', "the hook's slug or name")
    .addOption(projectOption())
    .addOption(trustOption())
    .option('--json', 'print the result as one JSON document')
    .action(async (slug, options) => (await import('../hook-test.ts')).hookTest(slug, options));
  hook
    .command('library')
    .description('list the built-in and ready-made hooks')
    .action(async () => (await import('../hook-library.ts')).showLibrary());
  hook
    .command('add')
    .description('copy a ready-made hook into the project')
    .argument('<slug>', 'from "tapdeck hook library"')
    .addOption(projectOption())
    .action(async (slug, options) => (await import('../hook-library.ts')).addFromLibrary(slug, options));
}
