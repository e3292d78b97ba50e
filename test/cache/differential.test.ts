import { beforeAll, test } from 'vitest';
import { createFlow } from '../../main/app/flows.ts';
import { createProject } from '../../main/app/projects.ts';
import { CHANGES } from '../../resources/shop/server.js';
import { sharedEngine } from '../support/library.ts';
import { PURCHASE, runOnShop } from '../support/purchase.ts';

const engine = sharedEngine();
const projectId = createProject(engine, { name: 'Shop' }).id;
createFlow(engine, projectId, { name: 'Buy', instructions: PURCHASE.join('\n') });
const recorded = new Map();

beforeAll(() => runOnShop(engine, { projectId, scratch: recorded }));

// Harmless changes come four at a time, as in a redesign. A harmful one would hide the next, so it comes alone.
const { harmless, harmful } = Object.groupBy(Object.keys(CHANGES), (name) => CHANGES[name].kind);
const redesigns = Object.values(Object.groupBy(harmless, (_, at) => at % 5));

test.concurrent.for([
  ...redesigns.map((names) => [names.join(', '), 'harmless']),
  ...harmful.map((name) => [name, 'harmful']),
])('a replay gives the live verdict and the same requests: %s', async ([name, kind], { expect }) => {
  const live = await runOnShop(engine, { projectId, cache: false }, name.split(', '));
  const cached = await runOnShop(engine, { projectId, scratch: new Map(recorded) }, name.split(', '));
  const verdicts = ({ run }) => run.steps.map(({ status }) => status);
  expect(verdicts(cached)).toEqual(verdicts(live));
  expect(cached.requests).toEqual(live.requests);
  expect(cached.run.status === 'passed' ? 'harmless' : 'harmful', cached.run.error).toBe(kind);
  if (name !== 'failing-login') expect(cached.run.steps[0].source).toBe('cache');
});
