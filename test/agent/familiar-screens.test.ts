import { expect, test } from 'vitest';
import { executeStep } from '../../main/agent/execute.ts';
import { Stage } from '../../main/agent/stage.ts';
import { Values } from '../../main/agent/values.ts';
import { parseFlow } from '../../main/language/parse.ts';
import { Masker } from '../../main/variables/masker.ts';
import { VariablePool } from '../../main/variables/pool.ts';
import { node, sketch } from '../support/sketch.ts';

/** Runs a step on an app whose first screen is familiar, and whose second has an error on it. */
async function runBeforeLateError(instruction) {
  const saved = node('text', 'Saved');
  const screens = [{ ...sketch([saved], 'android'), settled: false, familiar: true }];
  const device = {
    read: async () => screens.shift() ?? sketch([saved, node('text', 'Sync failed')], 'android'),
    changed: async () => {},
    onEvent: () => () => {},
  };
  const { signal } = new AbortController();
  const masker = new Masker();
  const values = new Values({ pool: new VariablePool(masker, []), masker, outputs: [] });
  const stage = new Stage(device, 300, signal);
  await executeStep(parseFlow(instruction)[0], { stage, values, signal, focus() {}, note() {} });
  return stage;
}

test('a familiar screen is no evidence of absence', async () => {
  await expect(runBeforeLateError('Verify "Sync failed" is not visible')).rejects.toMatchObject({ status: 'failed' });
});

test('confirming a familiar screen reads it again', async () => {
  const stage = await runBeforeLateError('Verify "Saved" is visible');
  await stage.confirmRest();
  expect(stage.latest.elements.map(({ name }) => name)).toEqual(['Saved', 'Sync failed']);
});
