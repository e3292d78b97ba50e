import { setTimeout as sleep } from 'node:timers/promises';
import { executeStep } from '../../main/agent/execute.ts';
import { StepFailure } from '../../main/agent/failure.ts';
import { Stage } from '../../main/agent/stage.ts';
import { Values } from '../../main/agent/values.ts';
import { parseFlow } from '../../main/language/parse.ts';
import { Masker } from '../../main/variables/masker.ts';
import { VariablePool } from '../../main/variables/pool.ts';
import { sketch } from './sketch.ts';

/**
 * Runs steps on a sketched app, which `draw` draws from the inputs so far. Returns those inputs, each as the key or
 * name of its element with any value, and then the message of the failure if there is one.
 */
export async function play(draw, instructions, platform = 'web') {
  const inputs = [];
  const { signal } = new AbortController();
  const masker = new Masker();
  const device = {
    read: async () => sketch(draw(inputs), platform),
    changed: (timeoutMs) => sleep(timeoutMs),
    onEvent: () => () => {},
    async perform({ kind, element, key, text, value = text }) {
      const name = element ? (element.key ?? element.name) : (key ?? kind);
      if (!['hover', 'scroll'].includes(kind)) inputs.push(value === undefined ? name : `${name}=${value}`);
      return { kind: 'done' };
    },
  };
  const context = {
    stage: new Stage(device, 0, signal),
    values: new Values({ pool: new VariablePool(masker, []), masker, outputs: [] }),
    signal,
    focus: async () => {},
    note: () => {},
  };
  try {
    for (const step of parseFlow(instructions)) await executeStep(step, context);
    return inputs;
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
    return [...inputs, `${error.status}: ${error.message}`];
  }
}
