import * as z from 'zod/mini';
import { joinItems } from '../../language/outline.ts';
import { VARIABLE_NAME, VARIABLE_NAME_RULE } from '../../variables/rules.ts';

// YAML is read with every value as text, so that `007` and `no` stay as typed. These schemas give the few other types.

function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

function optional<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

const text = z.string('must be text');
const name = text.check(z.trim(), z.minLength(1, 'must not be empty'));
const flag = z.stringbool({ error: 'must be true or false' });
const names = z.pipe(
  z.union([z.array(name), name], 'must be a list of names'),
  z.transform((value) => [value].flat()),
);
const steps = z.pipe(
  z.union([text, z.array(text)], 'must be text or a list of steps'),
  z.transform((value) => (Array.isArray(value) ? joinItems(value.filter(Boolean)) : value).trimEnd()),
);

/** `iOS` and `Android` are as good as `ios` and `android`. */
function choice<const Value extends string>(values: Value[]): z.ZodMiniType<Value> {
  const lowerCase = z.transform((value) => (typeof value === 'string' ? value.toLowerCase() : value));
  return z.pipe(lowerCase, z.enum(values, `must be one of ${values.join(', ')}`));
}

function mapOf<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, 'must be lines of "key: value"');
}

const shared = {
  name: described(name, 'The name shown in the app and in reports.'),
  description: optional(text, 'A note for readers.'),
  labels: optional(names, 'Labels to select by. "snoozed" skips the test unless it is named.'),
  variables: optional(
    z.record(z.string().check(z.regex(VARIABLE_NAME)), text, {
      error: (issue) => (issue.code === 'invalid_key' ? VARIABLE_NAME_RULE : 'must be lines of "NAME: value"'),
    }),
    'Values for ${env:NAME}, kept as typed.',
  ),
  setup_hooks: optional(names, 'Slugs of the hooks to run first, in order.'),
  teardown_hooks: optional(names, 'Slugs of the hooks to run last, whatever the verdict.'),
};

export const flowFile = mapOf({
  ...shared,
  instructions: described(steps, 'The steps in plain English: one text, or a list.'),
  type: optional(choice(['single-prompt', 'step-by-step']), 'How the instructions are written. Both run alike.'),
  key: optional(name, "The flow's key. By default, its path without .flow.yaml."),
  app: optional(name, 'The app that this flow tests.'),
  caching: optional(flag, 'Whether recorded steps may be replayed. True by default.'),
});

export const suiteFile = mapOf({
  ...shared,
  instructions: optional(steps, 'Context for every flow, not steps.'),
  setup_flow: optional(name, 'The key of the flow that signs in.'),
  flows: optional(names, "Flow keys, in order. By default, the folder's own flows by file name."),
  parallelize_flows: optional(flag, 'Gives each flow its own session.'),
});

export const configFile = mapOf({
  apps: optional(
    mapOf({
      ios: z.optional(mapOf({ bundle_id: z.optional(name) })),
      android: z.optional(mapOf({ bundle_id: z.optional(name) })),
      web: z.optional(mapOf({ app_id: z.optional(name) })),
    }),
    'The app on each platform.',
  ),
  default_platform: optional(choice(['web', 'android', 'ios']), 'The platform to run on when none is named.'),
  environment: optional(name, 'The environment to use when none is named.'),
});

export const extrasFile = mapOf({
  steps: optional(
    z.array(mapOf({ phrase: name, instructions: steps }), 'must be a list'),
    'Taught steps: a phrase with {parameters}, and the steps that it stands for.',
  ),
  suites: optional(z.record(text, mapOf({ auth_instructions: z.optional(steps) })), 'Sign-in steps, by suite key.'),
  hooks: optional(
    z.record(text, mapOf({ name: z.optional(name), description: z.optional(text) })),
    'Names and descriptions, by hook slug.',
  ),
});

export type FlowFile = z.output<typeof flowFile>;
export type SuiteFile = z.output<typeof suiteFile>;
export type ConfigFile = z.output<typeof configFile>;
export type ExtrasFile = z.output<typeof extrasFile>;
