import { expect, onTestFinished, test } from 'vitest';
import { listRecordings } from '../../main/app/cache.ts';
import { POLICIES } from '../../main/cache/policy.ts';
import { inOrder, numberOf, startScriptedModel } from '../support/model.ts';
import { flowFile, sharedRunner } from '../support/runs.ts';

const { engine, project } = sharedRunner();

const GOAL = 'Somehow make it rain on ${env:WHO}';
const JUDGEMENT = 'Verify the layout looks right';
const page = ({
  go = 'Go',
  extra = '',
  answer = 'Raining since',
} = {}) => `<h1>Weather</h1><button>Help</button><button>About</button>${extra}
  <label>Who <input id="who"></label><button onclick="fetch('/rain?' + who.value).then(() => out.innerHTML = '${answer} ' + Date.now())">${go}</button><p id="out"></p>`;
const typeWho = (prompt) => /rain on (\S+)/.exec(prompt)[1];
const rain = (go) => (prompt) =>
  inOrder(
    ['type', 'field "Who"', typeWho(prompt)],
    ['tap', `button "${go}"`],
    ['pass', null, /Raining since \d+/.exec(prompt)?.[0]],
  )(prompt);

async function setUp(steps, answer, files = {}, keys = {}) {
  const model = await startScriptedModel(answer);
  onTestFinished(model.close);
  const rained = [];
  const pages = {
    '/': page(),
    '/rain': (request, response) => (rained.push(request.url.split('?')[1]), response.end()),
  };
  const made = await project({ 'a.flow.yaml': flowFile(steps, keys), ...files }, pages);
  const run = (who = 'Ada', more = {}) =>
    made.run({ model: model.endpoint, variables: [{ key: 'WHO', value: who, secret: false }], ...more });
  return { model, rained, run, projectId: made.projectId, show: (options) => (pages['/'] = page(options)) };
}

test('what the model worked out replays with no model, with new values, on a changed page', async () => {
  const { run, rained, show } = await setUp([GOAL], rain('Go'));
  expect(await run()).toMatchObject({ status: 'passed', modelCalls: 3, steps: [{ source: 'model' }] });
  show({ extra: '<div><button>Offers</button></div>' });
  expect(await run('Grace', { model: undefined })).toMatchObject({
    status: 'passed',
    modelCalls: 0,
    cache: { mode: 'replayed' },
  });
  expect(rained).toEqual(['Ada', 'Grace']);
});

test('the model takes over at the first move that no longer fits, and the healed recording replays', async () => {
  const { run, rained, show, model } = await setUp([GOAL], rain('Go'));
  await run();
  show({ go: 'Launch' });
  expect(await run('Ada', { model: undefined })).toMatchObject({
    status: 'error',
    error: expect.stringContaining('no model'),
  });
  model.answer = rain('Launch');
  expect(await run()).toMatchObject({ status: 'passed', modelCalls: 1 });
  expect(await run()).toMatchObject({ modelCalls: 0, cache: { mode: 'replayed' } });
  expect(rained).toEqual(['Ada', 'Ada', 'Ada']);
});

test.each([
  ['its evidence is gone', { answer: 'Dry' }],
  ['an error has appeared', { answer: '<b role=alert>Error: the clouds failed</b> Raining since' }],
])('a replayed goal does not pass when %s, and nothing is sent twice', async (_, change) => {
  const { run, rained, show, model } = await setUp([GOAL], rain('Go'));
  await run();
  show(change);
  model.answer = inOrder(['fail', null, 'Weather']);
  expect(await run()).toMatchObject({ status: 'failed', modelCalls: 1 });
  expect(rained).toEqual(['Ada', 'Ada']);
});

test.each([
  ['pass', ['Ada']],
  ['unfinished', ['Ada', 'Ada']],
])('a model that would tap again after the app has answered is asked first, and says %s', async (action, sent) => {
  const [type, go, pass] = [
    ['type', 'field "Who"', 'Ada'],
    ['tap', 'button "Go"'],
    ['pass', null, 'Raining'],
  ];
  const { run, rained, model } = await setUp(['Somehow make it rain'], (prompt) => {
    const isReview = JSON.stringify(model.requests.at(-1)).includes('unfinished');
    return isReview ? { action, text: 'Raining' } : inOrder(type, go, go, pass)(prompt);
  });
  expect(await run()).toMatchObject({ status: 'passed' });
  expect(rained).toEqual(sent);
});

test('a judgement is reused only on the same screen', async () => {
  const { run, show } = await setUp([JUDGEMENT], inOrder(['pass', null, 'Weather']));
  expect(await run()).toMatchObject({ status: 'passed', modelCalls: 1 });
  expect(await run('Ada', { model: undefined })).toMatchObject({ status: 'passed', cache: { mode: 'replayed' } });
  show({ extra: '<p>Total: 5</p>' });
  expect(await run('Ada', { model: undefined })).toMatchObject({ status: 'error' });
  expect(await run()).toMatchObject({ status: 'passed', modelCalls: 1 });
});

test.each(Object.keys(POLICIES))(
  '%s: a step that typed an encoded copy of an export is live when the export changes',
  async (policy) => {
    const answer = (prompt) =>
      inOrder(
        ['type', 'field "Who"', btoa(typeWho(prompt))],
        ['tap', 'button "Go"'],
        ['pass', null, 'Raining'],
      )(prompt);
    const hook = { 'hooks/give.sh': 'echo "NAME=$WHO" > /tmp/autosana.env' };
    const { run, rained } = await setUp(
      ['Tap Help', 'Somehow make it rain on ${env:NAME}', 'Tap About'],
      answer,
      hook,
      { setup_hooks: ['give'] },
    );
    const names = ['long-name-1', 'long-name-2', 'long-name-3'];
    let last;
    for (const name of names) last = await run(name, { policy: POLICIES[policy] });
    expect(last.steps.map(({ source }) => source)).toEqual(['cache', 'model', 'cache']);
    expect(rained).toEqual(names.map(btoa));
  },
);

test.each([
  ['cites words that are not on the screen', JUDGEMENT, inOrder(['pass', null, 'All is well']), 'exact words'],
  [
    'passes a claim whose quote is not there',
    'Verify the layout looks right around "Sunny"',
    inOrder(['pass', null, 'Weather']),
    'not on the screen',
  ],
  ['passes a goal without doing anything', GOAL, inOrder(['pass', null, 'Weather']), 'Nothing has been done'],
  ['repeats itself', GOAL, inOrder(['tap', 'button "Help"']), 'already done that'],
  ['acts during a check', JUDGEMENT, inOrder(['tap', 'button "Go"']), 'not JSON in the form'],
  ['judges by eye without eyes', JUDGEMENT, inOrder(['pass_by_eye']), 'not JSON in the form'],
  ['does not answer in JSON', JUDGEMENT, () => 'Looks good to me!', 'not JSON'],
  [
    'never finishes',
    GOAL,
    (prompt) => ({ action: 'type', element: numberOf(prompt, 'field'), text: String(prompt.length) }),
    '20 turns',
  ],
  ['dies', GOAL, (_, response) => void response.destroy(), 'did not answer'],
])('a model that %s gives an error, never a pass', async (_, step, answer, message) => {
  const { run, rained } = await setUp([step], answer);
  expect(await run()).toMatchObject({ status: 'error', error: expect.stringContaining(message) });
  expect(rained).toEqual([]);
});

test('a language model that agrees with everything passes nothing, and is tried only once', async () => {
  const { run, model } = await setUp([JUDGEMENT], inOrder(['pass', null, 'Weather']));
  model.countsTokens = true;
  const unfit = { status: 'error', error: expect.stringContaining('cannot tell true from false') };
  expect([await run(), await run()]).toMatchObject([unfit, unfit]);
  expect(model.requests.filter((request) => JSON.stringify(request).includes('parcel'))).toHaveLength(1);
});

test('the model gets context, hook output and a screenshot, and neither it nor the recording gets a secret', async () => {
  const files = {
    'autosana.md': 'It is a weather app.<!-- private -->',
    'hooks/say.sh': 'echo "Clouds ready for $WHO"',
  };
  const { run, model, rained, projectId } = await setUp([GOAL], rain('Go'), files, { setup_hooks: ['say'] });
  const secretly = {
    variables: [{ key: 'WHO', value: 'hunter2-secret', secret: true }],
    model: { ...model.endpoint, hasVision: true },
  };
  expect(await run('', secretly)).toMatchObject({ status: 'passed' });
  expect(rained).toEqual(['hunter2-secret']);
  const sent = JSON.stringify(model.requests);
  for (const expected of ['It is a weather app.', 'Clouds ready for ***', 'data:image/jpeg;base64', 'json_schema'])
    expect(sent).toContain(expected);
  expect(sent + JSON.stringify(listRecordings(engine, projectId))).not.toMatch(/hunter2|private/);
});

test('a verdict by eye is marked, and is never reused', async () => {
  const { run, model } = await setUp([JUDGEMENT], inOrder(['pass_by_eye']));
  const seeing = { model: { ...model.endpoint, hasVision: true } };
  await run('Ada', seeing);
  expect(await run('Ada', seeing)).toMatchObject({
    modelCalls: 1,
    steps: [{ evidence: [{ text: expect.stringContaining('by eye') }] }],
  });
});

test("Anthropic's protocol works too", async () => {
  const { run, model } = await setUp([GOAL], rain('Go'));
  expect(await run('Ada', { model: { ...model.endpoint, provider: 'anthropic', apiKey: 'k' } })).toMatchObject({
    error: null,
    modelCalls: 3,
  });
  expect(model.requests[0].headers['x-api-key']).toBe('k');
});
