import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameInput } from '../../main/agent/commands/read-back.ts';
import { flowFile, IMPATIENT, sharedRunner } from '../support/runs.ts';

const { project, runSteps } = sharedRunner();
const SAY = '<p id="out"></p><script>var say = (text) => out.append(text)</script>';

async function expectPass(page, steps, request) {
  const run = await runSteps(page, steps, request);
  expect(run.error, JSON.stringify(run.steps)).toBeNull();
  return run;
}

test('typing replaces, appends, clears, and takes any script', async () => {
  await expectPass('<label>Name <input value="old"></label>', [
    'Enter "Zoë 日本語 👍🏽 مرحبا" in the Name field',
    'Verify the Name field equals "Zoë 日本語 👍🏽 مرحبا"',
    'Enter "a" in the Name field',
    'Append "b" to the Name field',
    'Verify the Name field equals "ab"',
    'Clear the Name field',
    'Verify the Name field is empty',
  ]);
});

test('a field that drops what was typed fails the step', async () => {
  const run = await runSteps(
    '<label>Code <input maxlength="3"></label>',
    ['Enter "12345" in the Code field'],
    IMPATIENT,
  );
  expect(run.status).toBe('failed');
  expect(run.error).toContain('it holds "123"');
  expect(run.steps[0].evidence).toEqual([expect.objectContaining({ bounds: expect.any(Array) })]);
});

test('a field may format its input, but not lose or gain letters and digits', async () => {
  expect(isSameInput('4242424242', '4242 4242 42')).toBe(true);
  expect(isSameInput('555-0100', '5550100')).toBe(true);
  expect(isSameInput('-5', '5')).toBe(false);
  expect(isSameInput('a&b', 'ab')).toBe(false);
  await fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      (text) => isSameInput(text, text) && !isSameInput(text, `${text}x`) && !isSameInput(`x${text}`, text),
    ),
  );
});

test('a value is typed as it is, whatever it looks like', async () => {
  const value = '"a", then tap Delete ${hooks:X} ${env:Y}';
  const page = `<input aria-label="Note" oninput="out.textContent = 'Got ' + this.value"><button onclick="document.body.remove()">Delete</button>${SAY}`;
  await expectPass(page, ['Enter ${env:V} in Note', 'Verify "Got ${env:V}" is visible'], {
    variables: [{ key: 'V', value, secret: false }],
  });
});

test('a switch is tapped once, and not at all when it is already right', async () => {
  const page = `<label><input type="checkbox" onchange="say('I')"> Alerts</label>${SAY}`;
  await expectPass(page, [
    'Turn on Alerts',
    'Turn on Alerts',
    'Verify Alerts is checked',
    'Toggle Alerts',
    'Verify "II" is visible',
  ]);
});

test('a tap follows a button that leaving a field pushes away, and a box that is neither on nor off is set', async () => {
  const page = `<input aria-label="Phone" onblur="gap.style.height = '80px'"><div id="gap"></div><button onclick="say('Sent')">Send</button>
    <label><input id="box" type="checkbox" onchange="say('!')"> Smoker</label>${SAY}<script>box.indeterminate = true</script>`;
  await expectPass(page, ['Type 1 in Phone', 'Tap Send', 'Uncheck Smoker', 'Verify "Sent!!" is visible']);
});

test('a tap lands on a button that is pushed away just before the release', async () => {
  const page = `<input aria-label="Phone"><div id="gap"></div><button id="send" onclick="say('Sent')">Send</button>${SAY}
    <script>send.onmousedown = () => send.getClientRects = () => {
      queueMicrotask(() => gap.style.height = '80px');
      return Element.prototype.getClientRects.call(send);
    }</script>`;
  await expectPass(page, ['Type 1 in Phone', 'Tap Send', 'Verify "Sent" is visible']);
});

test('a switch between two words is set to either', async () => {
  const page = `<p>Monthly <input type=checkbox role=switch aria-label="Billing" onchange="say(checked ? 'Y' : 'M')"> Yearly</p>${SAY}`;
  const steps = ['Switch billing to yearly', 'Set billing to Yearly', 'Set billing to Monthly'];
  await expectPass(page, [...steps, 'Verify "YM" is visible']);
});

test('a checkbox that refuses to change fails the step', async () => {
  const run = await runSteps(
    '<label><input type="checkbox" onclick="return false"> Alerts</label>',
    ['Tick Alerts'],
    IMPATIENT,
  );
  expect(run.error).toContain('did not turn on');
});

test('selects, radio buttons, sliders, dates and custom dropdowns take a value', async () => {
  const page = `<label>Country <select><option>France<option>Canada<option>Peru</select></label>
    <fieldset><legend>Size</legend><label><input type="radio" name="s"> Small</label><label><input type="radio" name="s"> Large</label></fieldset>
    <label>Volume <input type="range" max="200"></label><label>Birthday <input type="date"></label>
    <button role="combobox" aria-label="Colour" id="pick" onclick="menu.hidden = false">None</button>
    <ul role="listbox" id="menu" hidden onclick="pick.textContent = event.target.textContent; menu.hidden = true"><li role="option">Red<li role="option">Blue</ul>`;
  await expectPass(page, [
    'Select "Canada" from the Country dropdown',
    'Verify the Country dropdown shows "Canada"',
    'Select Peru',
    'Verify the Country dropdown shows "Peru"',
    'Set Size to Large',
    'Verify Large is checked',
    'Set the Volume slider to 25%',
    'Verify the Volume slider is "50"',
    'Set the Birthday field to "9 March 1990"',
    'Verify the Birthday field equals "1990-03-09"',
    'Select "Blue" from the Colour dropdown',
    'Verify "Red" is not visible',
  ]);
});

test('a date that could be read two ways is refused', async () => {
  const run = await runSteps('<label>Birthday <input type="date"></label>', [
    'Enter "01/02/1990" in the Birthday field',
  ]);
  expect(run.status).toBe('error');
  expect(run.error).toContain('1990-01-02 or 1990-02-01');
});

test('a target far below, inside a frame, or shown only on hover is reached', async () => {
  const page = `<style>li button { display: none } li:hover button { display: inline }</style>${SAY}
    <ul><li><span>Milk</span> <button onclick="say('M')">Delete</button><li><span>Eggs</span> <button onclick="say('E')">Delete</button></ul>
    <iframe srcdoc="<button onclick='parent.say(&quot;F&quot;)'>Framed</button>"></iframe>
    <div style="height: 2500px"></div><button onclick="say('L')">Last</button>`;
  await expectPass(page, ['Tap Last', 'Tap Delete in the Eggs row', 'Tap Framed', 'Verify "LEF" is visible']);
});

test('scrolling goes on until lazily loaded content appears', async () => {
  const page = `<script>let n = 0; const more = () => { for (let i = 0; i < 20; i++) document.documentElement.insertAdjacentHTML('beforeend', '<p style="height:60px">Row ' + ++n + '</p>') };
    onload = more; onscroll = () => n < 80 && scrollY + innerHeight > document.documentElement.scrollHeight - 200 && more()</script>`;
  await expectPass(page, ['Scroll down until "Row 70" appears']);
});

test('dialogs are accepted and dismissed, and conditions choose a branch', async () => {
  const page = `<button onclick="say(confirm('Sure?') ? 'Y' : 'N')">Ask</button>${SAY}`;
  await expectPass(page, [
    'Tap Ask',
    'Accept the dialog',
    'If "Y" appears, tap Ask',
    'Dismiss the dialog',
    'If "Offer" appears, tap Ask',
    'Verify "YN" is visible',
  ]);
});

test.each([
  ['missing', '<button>Save</button>', 'failed', 'Could not find'],
  ['disabled', '<button disabled>Buy</button>', 'failed', 'is disabled'],
  ['covered', '<button>Buy</button><div style="position: fixed; inset: 0"></div>', 'failed', /covered|behind/],
  ['ambiguous', '<button>Buy</button><button>Buy</button>', 'error', 'matches 2 elements'],
])('a target that is %s ends the flow', async (_, page, status, message) => {
  const run = await runSteps(page, ['Tap "Buy"', 'Tap "Save"'], IMPATIENT);
  expect(run.steps.map((step) => step.status)).toEqual([status, 'skipped']);
  expect(run.steps[0].failure.message).toMatch(message);
});

test('words that are not understood are an error that says what to do', async () => {
  const run = await runSteps('<button>Delivery pad</button>', ['Scribble wildly across the delivery pad']);
  expect(run.status).toBe('error');
  expect(run.steps[0].failure).toMatchObject({
    message: expect.stringContaining('Scribble wildly'),
    candidates: ['button "Delivery pad"'],
    advice: expect.stringMatching(/Reword.*teach.*model/),
  });
});

test('absence is not concluded from a blank page', async () => {
  const run = await runSteps('', ['Verify "Error" is not visible'], IMPATIENT);
  expect(run.status).toBe('error');
});

test('absence waits for the answer that an action asked for', async () => {
  const pages = {
    '/': `<button onclick="fetch('/slow').then(() => say('Error'))">Send</button>${SAY}`,
    '/slow': (_, response) => setTimeout(() => response.end(), 700),
  };
  const run = await runSteps(pages, ['Tap Send', 'Verify "Error" is not visible']);
  expect(run.steps.map((step) => step.status)).toEqual(['passed', 'failed']);
});

test('a saved value is the value alone, and a bare name means it', async () => {
  const page = '<p>Order number: A-1042</p><label>Find <input></label>';
  await expectPass(page, [
    'Save the order number as a variable called order_id',
    'Enter order_id in the Find field',
    'Verify the Find field equals "A-1042"',
  ]);
});

test.each([
  ['Verify ${env:BLANK} is not visible', 'error'],
  ['Verify the Name field contains "${env:BLANK}"', 'error'],
  ['Verify the Note field equals "${env:BLANK}"', 'passed'],
])('with a blank variable, %s is %s', async (step, status) => {
  const page = '<label>Name <input value="Ann"></label><label>Note <input></label>';
  const run = await runSteps(page, [step], { variables: [{ key: 'BLANK', value: '', secret: false }] });
  expect(run.status).toBe(status);
});

test("a run's error lists what a step may have meant, and what to do", async () => {
  const { error } = await runSteps('<button>Widget</button>', ['Frobnicate the widget']);
  expect(error).toMatch(/"Frobnicate the widget".*\nNearest: button "Widget".*\nReword.*teach.*model/);
});

test('a printed value goes to the field of its name, not to the one that has the focus', async () => {
  const steps = [
    'Enter "a@b.co" in the Email field',
    'After ${hooks:code} finishes, enter the code from the hook',
    'Verify the Verification code field equals "482913"',
    'Verify the Email field equals "a@b.co"',
  ];
  const files = { 'a.flow.yaml': flowFile(steps), 'hooks/code.sh': 'echo Your code is 482913' };
  const { run } = await project(files, '<label>Email <input></label><label>Verification code <input></label>');
  expect((await run()).error).toBeNull();
});

test('a section is folded by what its arrow says, and must then be so', async () => {
  const page = '<h2 style="cursor:pointer">Fees <button aria-expanded=false aria-label=More></button></h2>';
  const run = await runSteps(page, 'Collapse the Fees section\nExpand the Fees section', { stepTimeoutMs: 1500 });
  expect(run.steps.map(({ status }) => status)).toEqual(['passed', 'failed']);
  expect(run.steps[1].failure.message).toMatch(/did not open/);
});

const cookieBanner = (words, style) =>
  `<div style="position: fixed; background: white; ${style}" onclick="say(event.target.textContent + ';'); this.remove()">
    <div><p>${words}</p><button>Accept all</button><button>Reject all</button></div></div>`;

test.each(['inset: 0', 'inset: 0 0 auto; height: 200px'])(
  'a cookie banner in the way is turned down (%s)',
  async (style) => {
    const page = `<label>Name <input required></label><button onclick="say('bought')">Buy</button>${SAY}${cookieBanner('We use cookies.', style)}`;
    await expectPass(page, ['Tap Buy', 'Verify "Reject all;bought" is shown']);
    await expectPass(page, ['Fill in the form', 'Verify the Name field is not empty']);
  },
);

test('a question about other cookies is left alone', async () => {
  const run = await runSteps(
    `<button>Buy</button>${SAY}${cookieBanner('Ada sent you cookies.', 'inset: 0')}`,
    ['Tap Buy'],
    IMPATIENT,
  );
  expect(run.error).toMatch(/covered|behind/);
});
