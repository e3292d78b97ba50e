import { expect, test } from 'vitest';
import { sharedRunner } from '../support/runs.ts';

const { runSteps, expectOnly } = sharedRunner();

test.each(['#dc2626', 'oklch(57.7% 0.245 27.325)'])('a remark in %s under a field is its error', async (colour) => {
  await expectOnly(
    `<style>p{margin:2px 0}</style><p>City</p><input><p style="color:#666">Must be in Norway</p>
    <p>ZIP code</p><input><p style="color:${colour}">Must be 5 digits</p>`,
    ['An error under ZIP code says "Must be 5 digits"', 'There is 1 error'],
    'There are no validation errors',
  );
});

test('the subject of a mail is neither an error nor a toast', async () => {
  const mail = (from, subject) => `<div class=item onclick="void 0"><div>${from}</div><div>${subject}</div></div>`;
  const page = `<div>${mail('Ann', 'Lunch?')}${mail('CI', 'Build failed')}${mail('Bob', 'Photos')}</div>`;
  await expectOnly(page, ['No error is shown'], 'A "Build failed" toast is shown');
});

test('the choices of a modal dialog may be at the end of the page', async () => {
  await expectOnly(
    `<p>Servers</p><div role=dialog aria-modal=true style="position:fixed;top:50px;background:#fff">
    <div id=box role=combobox aria-label=Region aria-expanded=false onclick="list.hidden=false">Oslo</div></div>
    <div id=list role=listbox hidden style="position:absolute;top:90px" onclick="box.textContent=event.target.textContent;hidden=true">
    <div role=option>Oslo</div><div role=option>Tokyo</div></div>`,
    ['Choose Tokyo as the region'],
    'Servers is shown',
  );
});

test('a switch may have its knob drawn by CSS', async () => {
  await expectOnly(
    `<style>.pill{position:relative;width:40px;height:22px;border-radius:11px;background:#999}.line{display:flex;gap:20px}
    .pill::after{content:"";position:absolute;left:2px;top:2px;width:18px;height:18px;background:#fff}.x::after{transform:translateX(18px)}</style>
    <div class=line>Compact cards<div class=pill onclick="classList.toggle('x')"></div></div>`,
    ['Compact cards is off', 'Turn on Compact cards'],
    'Compact cards is off',
  );
});

test('a saved variable may be written in braces', async () => {
  await expectOnly(
    '<p>Order number: A-17</p><input aria-label=Note><ul><li>A-17<li>B-2</ul>',
    [
      'Save the order number as a variable called order',
      'Type "#${order} ${other}" in Note',
      'The Note field holds "#A-17 ${other}"',
      'The list shows ${order}',
    ],
    '${order} is not in the list',
  );
});

test('a status that begins with a preposition is no place', async () => {
  const page = '<table><tr><td>Dune<td>Available<tr><td>Dune Messiah<td>On loan</table>';
  await expectOnly(page, ['Dune Messiah is On loan'], 'Dune is On loan');
});

const tile = (title, figure) =>
  `<div style="border:1px solid;padding:8px;margin:4px"><h3>${title}</h3><div><p>${figure}</p></div></div>`;

test('a card is not the row of a table that has its title for a status', async () => {
  const page = `<div style="display:flex">${tile('Paid', '$120')}${tile('Overdue', '$45')}${tile('Draft', '$8')}</div>
    <table><tr><th>Invoice<th>Client<th>Status<tr><td>INV-1<td>Acme<td>Paid<tr><td>INV-2<td>Birch<td>Sent</table>`;
  await expectOnly(page, ['The Paid card shows $120'], 'The Paid card shows Acme');
  await expectOnly(page, [], 'Acme is in the Paid card');
});

test('tiles that count things at nought are not those things', async () => {
  await expectOnly(
    `<div>${tile('Total appointments', 0)}${tile('Confirmed appointments', 0)}${tile('Past appointments', 0)}</div>
    <h2>Schedule</h2><p>No appointments found. Book a new one!</p>`,
    ['There are no appointments'],
    'There are 3 appointments',
  );
});

test('a bare field in a table goes by the heading of its column', async () => {
  await expectOnly(
    `<table><tr><th>Item<th>Rate<th>Hours<tr><td><input><td><input oninput="out.textContent='Billed at '+value"><td><input></table><p id=out></p>`,
    ['Type 80 in the rate field', '"Billed at 80" is shown', 'Set the rate to 95', '"Billed at 95" is shown'],
    'Type 5 in the discount field',
  );
});

test('a first screen that has no name is the home screen of a Given', async () => {
  await expectOnly(
    '<h1>Notes</h1><button>New note</button>',
    ['Given I am on the home screen'],
    'Given I am on the billing screen',
  );
});

test('a block that fades in when it is scrolled to is looked for, and one that never does is absent', async () => {
  const block = (inside) => `<section style="height:1200px;opacity:0">${inside}</section>`;
  const page = `${block('<h2>Tea</h2>')}${block('<h2>Coffee</h2>')}${block('<h2>Cocoa</h2><button>Order</button>')}<p style="opacity:0">Thank you</p>
    <script>const observer = new IntersectionObserver((seen) => seen.forEach((one) => { if (one.isIntersecting) one.target.style.opacity = 1; }));
    for (const section of document.querySelectorAll('section')) observer.observe(section);</script>`;
  const run = await runSteps(page, ['Tea is listed before Coffee', 'Tap Order', '"Thank you" is shown'], {
    stepTimeoutMs: 1500,
  });
  expect(run.steps.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
});

test("a page's link in the menu beats the rows' buttons of that name", async () => {
  const note = (title) =>
    `<div class=card><h3>${title}</h3><div class=menu><button>Pin</button><button>Trash</button></div></div>`;
  await expectOnly(
    `<nav><a href=#n>Notes</a> <a href=#t onclick="body.innerHTML='<h1>Trash</h1>'">Trash</a></nav><div id=body>${note('Milk')}${note('Eggs')}</div>`,
    ['Open the Trash page'],
    'Milk is shown',
  );
});

test('a heading may give a list two names', async () => {
  await expectOnly(
    '<h2>Meals / Food</h2><div><div class=card>Soup</div></div><h2>Workouts</h2><div><div class=card>Run</div></div>',
    ['Soup is in the meals list'],
    'Run is in the meals list',
  );
});
