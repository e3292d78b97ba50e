// What a model worked out may replay only where a live run would do the same.
import { expect, onTestFinished, test } from 'vitest';
import { clearRecordings, comparePolicies, exportRecordings, listRecordings } from '../../main/app/cache.ts';
import { POLICIES } from '../../main/cache/policy.ts';
import { inOrder, startScriptedModel } from '../support/model.ts';
import { flowFile, sharedRunner } from '../support/runs.ts';

const { engine, project } = sharedRunner();
const NO_MODEL = { model: undefined };
const PASS = ['pass', null, 'All done'];

/** A button that sends its label, or what the expression gives, and then shows `answer`. */
const sends = (label, value = 'this.textContent', answer = 'All done') =>
  `<button onclick="fetch('/sent?' + ${value}).then(() => out.textContent = '${answer}')">${label}</button>`;
const FORM = `<label>One <input id="one"></label><label>Two <input id="two"></label>${sends('Send', 'one.value + two.value')}`;
const variable = (value, secret = false) => ({ variables: [{ key: 'V', value, secret }] });

async function setUp(steps, body, answer, hook) {
  const model = await startScriptedModel(answer);
  onTestFinished(model.close);
  const sent = [];
  const pages = { '/sent': (request, response) => (sent.push(request.url.split('?')[1]), response.end()) };
  const show = (html) =>
    (pages['/'] =
      `<h1>Desk</h1><button>Help</button><button>About</button><button>Terms</button>${html}<p id="out"></p>`);
  show(body);
  const files = {
    'a.flow.yaml': flowFile(steps, { setup_hooks: hook ? ['give'] : [] }),
    'hooks/give.sh': hook ?? 'true',
  };
  const { run, projectId } = await project(files, pages);
  const simulated = () =>
    comparePolicies(engine, projectId, 'a', [POLICIES.tracked]).simulations[0].runs.map(
      ({ steps: [first] }) => first.kind,
    );
  return { model, sent, show, projectId, simulated, run: (more) => run({ model: model.endpoint, ...more }) };
}

test('a choice that the model made from a value is made again for another value', async () => {
  const choose = (prompt) => inOrder(['tap', /shade of red/.test(prompt) ? 'Crimson' : 'Navy'], PASS)(prompt);
  const { run, sent, simulated } = await setUp(
    ['Somehow get a shade of ${env:V}'],
    sends('Crimson') + sends('Navy'),
    choose,
  );
  await run(variable('red'));
  await run({ ...variable('red'), ...NO_MODEL });
  expect((await run(variable('blue'))).steps[0].liveReason).toContain('another value');
  expect([sent, simulated()]).toEqual([
    ['Crimson', 'Crimson', 'Navy'],
    ['live', 'replayed', 'live'],
  ]);
});

test('a choice by order is made again when the order changes', async () => {
  const first = (prompt) => inOrder(['tap', /Tea|Jam/.exec(prompt)[0]], PASS)(prompt);
  const { run, sent, show } = await setUp(['Somehow get the first snack'], sends('Tea') + sends('Jam'), first);
  await run();
  await run(NO_MODEL);
  show(sends('Jam') + sends('Tea'));
  await run();
  expect(sent).toEqual(['Tea', 'Tea', 'Jam']);
});

test('text that the model copied from the screen is not typed once the screen shows other text', async () => {
  const copy = (prompt) =>
    inOrder(['type', 'field "One"', /Copy (\w+)/.exec(prompt)[1]], ['tap', 'Send'], PASS)(prompt);
  const { run, sent, show } = await setUp(['Somehow get past the puzzle'], `<p>Copy KXQ7</p>${FORM}`, copy);
  await run();
  await run(NO_MODEL);
  show(`<p>Copy PLM2</p>${FORM}`);
  await run();
  expect(sent).toEqual(['KXQ7', 'KXQ7', 'PLM2']);
});

test.each([
  [
    'typed',
    FORM,
    (sum) => [
      ['type', 'field "One"', sum],
      ['tap', 'Send'],
    ],
  ],
  ['tapped', sends('7') + sends('9'), (sum) => [['tap', `button "${sum}"`]]],
])(
  'an answer that the model worked out and %s is replayed only for the same question',
  async (_, controls, movesFor) => {
    const add = (prompt) => inOrder(...movesFor(String(3 + Number(/3 plus (\d)/.exec(prompt)[1]))), PASS)(prompt);
    const { run, sent, show } = await setUp(['Somehow get past the gate'], `<p>3 plus 4</p>${controls}`, add);
    await run();
    await run(NO_MODEL);
    show(`<p>3 plus 6</p>${controls}`);
    await run();
    expect(sent).toEqual(['7', '7', '9']);
  },
);

test('a value that must be unique is made anew, and the other moves replay', async () => {
  let made = 0;
  const invent = (prompt) => inOrder(['type', 'field "One"', `tag${++made}`], ['tap', 'Send'], PASS)(prompt);
  const { run, sent } = await setUp(['Somehow claim some unique handle'], FORM, invent);
  await run();
  expect(await run()).toMatchObject({ status: 'passed', modelCalls: 1 });
  expect(new Set(sent).size).toBe(2);
});

test('each printed value that the model typed is compared whole, here and from an exported file', async () => {
  const copy = (prompt) =>
    inOrder(
      ['type', 'field "One"', /left (\d+)/.exec(prompt)[1]],
      ['type', 'field "Two"', 'steady'],
      ['tap', 'Send'],
      PASS,
    )(prompt);
  const { run, sent, projectId } = await setUp(
    ['Somehow get past the gate'],
    FORM,
    copy,
    'echo "left $V right steady"',
  );
  await run(variable('1234'));
  await run(variable('12345'));
  exportRecordings(engine, projectId, []);
  clearRecordings(engine, projectId, []);
  await run({ ...variable('12345'), ...NO_MODEL });
  expect(sent).toEqual(['1234steady', '12345steady', '12345steady']);
});

test('a figure that the step asks for stays part of the recorded evidence', async () => {
  const apply = (total) => sends('Apply', '1', `Now due ${total}`);
  const judge = (prompt) =>
    inOrder(
      ['tap', 'Apply'],
      [/Now due 43/.test(prompt) ? 'pass' : 'fail', null, /Now due \d+/.exec(prompt)?.[0]],
    )(prompt);
  const { run, show } = await setUp(['Somehow bring the bill down to 43'], apply(43), judge);
  expect((await run()).status).toBe('passed');
  show(apply(48));
  expect((await run()).status).toBe('failed');
});

test('once the model has reached the goal another way, no recorded move is sent after it', async () => {
  const { run, sent, show, model } = await setUp(
    ['Somehow post the parcel'],
    `<button onclick="this.textContent = 'Packed'">Pack</button>${sends('Send')}`,
    inOrder(['tap', 'Pack'], ['tap', 'Send'], PASS),
  );
  await run();
  show(sends('Express') + sends('Send'));
  model.answer = inOrder(['tap', 'Express'], PASS);
  expect((await run()).status).toBe('passed');
  expect(sent).toEqual(['Send', 'Express']);
});

test('with no model, replay waits for a target as long as any step would', async () => {
  const { run, show } = await setUp(['Somehow post the parcel'], sends('Send'), inOrder(['tap', 'Send'], PASS));
  await run();
  show(`<div id="late" hidden>${sends('Send')}</div><script>setTimeout(() => (late.hidden = false), 3000)</script>`);
  expect(await run({ ...NO_MODEL, stepTimeoutMs: 20_000 })).toMatchObject({
    status: 'passed',
    cache: { mode: 'replayed' },
  });
});

test('a run that skips a branch keeps what was recorded for it', async () => {
  const offer = `<p>Special offer</p>${sends('Decline')}`;
  const { run, show, sent } = await setUp(
    ['If "Special offer" is visible, somehow get rid of the nuisance'],
    offer,
    inOrder(['tap', 'Decline'], PASS),
  );
  await run();
  show('');
  await run(NO_MODEL);
  show(offer);
  expect(await run(NO_MODEL)).toMatchObject({ status: 'passed', cache: { mode: 'replayed' } });
  expect(sent).toEqual(['Decline', 'Decline']);
});

test('a judgement by a model that saw the screenshot is reused only for the same picture', async () => {
  const { run, show, model, simulated } = await setUp(
    ['Verify the layout looks right'],
    '',
    inOrder(['pass', null, 'Desk']),
  );
  await run({ model: { ...model.endpoint, hasVision: true } });
  expect((await run(NO_MODEL)).status).toBe('passed');
  show('<style>h1 { color: white }</style>');
  expect(await run()).toMatchObject({ modelCalls: 1 });
  expect(simulated()).toEqual(['live', 'replayed', 'live']);
});

test('no secret is recorded from an id, or from before it was known to be one', async () => {
  const { run, projectId } = await setUp(
    ['Somehow post the parcel', 'Tap the last button', 'Save the key as a variable called API_SECRET'],
    `${sends('Send').replace('<button', '<button id="send-hunter2-secret"')}<button>Key: swordfish99</button>`,
    inOrder(['tap', 'Send'], PASS),
  );
  expect(await run(variable('hunter2-secret', true))).toMatchObject({ error: null });
  expect(JSON.stringify(listRecordings(engine, projectId))).not.toMatch(/hunter2|swordfish/);
});
