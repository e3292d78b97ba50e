import { Option, type Command } from 'commander';

const work = (): Promise<typeof import('../model.ts')> => import('../model.ts');

export function withEndpointOptions(command: Command): Command {
  return command
    .option('--model-url <url>', 'an OpenAI-compatible endpoint; its key, if any, is read from TAPDECK_MODEL_API_KEY')
    .option('--model <name>', 'the name of the model at that endpoint')
    .option('--model-vision', 'the model can read screenshots')
    .addOption(
      new Option('--model-provider <name>', "the endpoint's protocol (default: openai)").choices([
        'openai',
        'anthropic',
      ]),
    );
}

export function declareModel(program: Command): void {
  const model = program.command('model').description('choose the model for steps that the interpreter cannot read');
  model
    .command('list', { isDefault: true })
    .description('show the chosen model, and those of a running Ollama or LM Studio')
    .action(async () => (await work()).list());
  withEndpointOptions(
    model.command('use [model]').description('choose a listed model, a .gguf file or its folder, or an endpoint'),
  ).action(async (name, options) => (await work()).choose(name, options));
  model
    .command('download')
    .description('download the default model (about 3 GB) and choose it')
    .action(async () => (await work()).download());
  model
    .command('test')
    .description('ask the chosen model one question')
    .action(async () => (await work()).test());
  model
    .command('trial')
    .description('see whether the chosen model tells true from false, and remember the result')
    .action(async () => (await work()).trial());
  model
    .command('off')
    .description('use no model')
    .action(async () => (await work()).off());
}
