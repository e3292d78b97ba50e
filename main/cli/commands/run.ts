import { Option, type Command } from 'commander';
import {
  collect,
  projectOption,
  seconds,
  shard,
  trustOption,
  viewport,
  wholeNumber,
  withVariableOptions,
} from '../options.ts';
import { withEndpointOptions } from './model.ts';

/** A switch of its own, not the negation of `--suite`. */
function noSuiteOption(): Option {
  const option = new Option('--no-suite', "run named flows without their suite's variables, hooks and sign-in");
  return Object.assign(option, { negate: false }).conflicts('suite');
}

function withRunOptions(command: Command): Command {
  return withVariableOptions(withEndpointOptions(command))
    .option('--suite <key>', 'run this suite (repeatable)', collect)
    .option('--label <name>', 'run the tests with this label (repeatable)', collect)
    .option('--device <id>', 'a device from "tapdeck devices", or the URL of an Appium or Playwright server')
    .option('--capabilities <json-or-file>', 'what to ask an Appium server or a Selenium Grid for')
    .option('--viewport <WIDTHxHEIGHT>', "the browser's size (default: 412x915)", viewport)
    .addOption(noSuiteOption())
    .addOption(new Option('--reset', 'start each session from clean app data').conflicts('keepData'))
    .option('--keep-data', "keep the app's data")
    .addOption(trustOption())
    .option('--no-cache', 'neither replay nor record')
    .option('--cache-policy <name>', 'what may replay: tracked (default), autosana, or one with changes')
    .option('--update-recordings', 'in CI too, rewrite exported recordings that were healed')
    .option('--retries <n>', 'try a flow that does not pass again, up to n times', wholeNumber(0))
    .option('--bail', 'stop at the first flow that does not pass')
    .option('--workers <n>', 'how many sessions may run at once', wholeNumber(1))
    .option('--shard <I/N>', 'run the Ith of N shares of the tests', shard)
    .option('--step-timeout <seconds>', 'how long a step waits for its target or check (default: 10)', seconds)
    .option('--json', 'print the result as one JSON document')
    .option('--junit <file>', 'write a JUnit XML report')
    .option('--html <file>', 'write a self-contained HTML report');
}

export function declareRun(program: Command): void {
  const run = program
    .command('run')
    .description('run flows; with none named, every suite and every flow outside one')
    .argument('[flows...]', 'flow keys')
    .addOption(projectOption())
    .addOption(new Option('--url <url>', 'the web app to test').conflicts('app'))
    .option('--app <file-or-bundle-id>', 'an .apk, a simulator .app, or the id of an installed app')
    .addOption(
      new Option('--watch', 'run again when a test changes or there is a new build').conflicts(['json', 'shard']),
    );
  withRunOptions(run).action(async (flows, options) =>
    options.watch
      ? (await import('../run-watch.ts')).runWatching(flows, options)
      : (await import('../run.ts')).run(flows, options),
  );

  const demo = program
    .command('demo')
    .description('start the demo shop and run the sample project on it')
    .argument('[flows...]', 'flow keys')
    .option('--break <name>', 'break the shop on purpose, as with wrong-total (repeatable)', collect);
  withRunOptions(demo).action(async (flows, options) => (await import('../demo.ts')).demo(flows, options));

  program
    .command('teardown')
    .description('run the teardown hooks of runs whose process died')
    .addOption(projectOption())
    .addOption(trustOption())
    .option('--dismiss', 'forget them instead')
    .action(async (options) => (await import('../teardown.ts')).teardown(options));
}
