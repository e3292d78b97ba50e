// The shapes that component libraries give their controls, each cut down to a few lines.
import { describe, expect, test } from 'vitest';
import { labelsNaming } from '../../main/agent/commands/menus.ts';
import { IMPATIENT, sharedRunner } from '../support/runs.ts';

const { runSteps } = sharedRunner();

async function outcomeOf(page, steps, request) {
  return (await runSteps(page, steps, request)).error;
}

/** Whether each claim passes, in one browser tab. */
async function verdictsOn(page, claims) {
  const verdicts = {};
  for (const claim of claims) verdicts[claim] = (await outcomeOf(page, [`Verify ${claim}`], IMPATIENT)) === null;
  return verdicts;
}

const expectVerdicts = async (page, verdicts) =>
  expect(await verdictsOn(page, Object.keys(verdicts))).toEqual(verdicts);

test('a field that is transparent under its resting label is typed into, and a hidden one is not', async () => {
  const page = `<style>input:placeholder-shown:not(:focus) { opacity: 0 } span { position: absolute }</style>
    <label><span>Nickname</span><input placeholder=" "></label>
    <p><label for="trap">Website</label><br><br><input id="trap" placeholder=" "></p>`;
  expect(await outcomeOf(page, ['Type "Ada" into Nickname', 'Verify Nickname is "Ada"'])).toBeNull();
  expect(await outcomeOf(page, ['Type "x" into Website'], IMPATIENT)).toMatch(/Could not find/);
});

test('a row that is marked as disabled for having nothing to do leaves its switch usable', async () => {
  const page = `<div aria-disabled="true">Alerts <input type="checkbox" role="switch"></div>
    <div aria-disabled="true" role="group">Sync <input type="checkbox" role="switch"></div>
    <div aria-disabled="true">Plan <button>Upgrade</button></div>`;
  expect(await outcomeOf(page, ['Turn on Alerts', 'Verify the Upgrade button is disabled'])).toBeNull();
  expect(await outcomeOf(page, ['Turn on Sync'], IMPATIENT)).toMatch(/disabled/);
});

test('a row that cannot be dragged just now leaves its menu usable', async () => {
  const page = `<div role="button" aria-disabled="true" aria-roledescription="sortable">Milk
    <button onclick="textContent = 'Opened'">More</button></div>`;
  expect(await outcomeOf(page, ['Tap More', 'Verify "Opened" is shown'])).toBeNull();
});

test('a press is held for as long as the step says', async () => {
  const page = `<button onpointerdown="window.at = event.timeStamp"
    onpointerup="textContent = event.timeStamp - at > 1200 ? 'Sent' : 'Too short'">Record</button>`;
  expect(await outcomeOf(page, ['Press and hold Record for 1.5 seconds', 'Verify "Sent" is shown'])).toBeNull();
  expect(await outcomeOf(page, ['Hold Record for 2 minutes'], IMPATIENT)).toMatch(/up to 30 seconds/);
});

test('a menu that comes after its backdrop is not behind it', async () => {
  const layer = 'position: absolute; z-index: 0; pointer-events: none';
  const page = `<p>Inbox</p><div style="${layer}; inset: 0">
    <button aria-label="Close menu" style="position: absolute; inset: 0; width: 100%; pointer-events: auto"></button>
    <div style="${layer}; top: 200px"><button style="pointer-events: auto" onclick="textContent = 'Done'">Archive</button></div></div>`;
  expect(await outcomeOf(page, ['Tap Archive', 'Verify "Done" is shown'])).toBeNull();
});

describe('chips', () => {
  const chip = (name) => `<span class="Chip-root" style="display: inline-block; padding: 4px">${name}
    <button aria-label="Close" style="width: 20px; height: 20px" onclick="parentNode.remove()"></button></span>`;
  const page = `<header style="position: fixed; top: 0; z-index: 2"><button onclick="more.hidden = false">Menu</button>
      <button id="more" hidden onclick="title1.textContent = 'Reports'">Reports</button></header>
    <main id="page" style="position: absolute; inset: 0; padding-top: 60px"><h1 id="title1">Team</h1>${['Urgent', 'Remote'].map(chip).join('')}</main>`;

  test('one is removed by its cross', async () => {
    const steps = ['Remove the Remote tag', 'Verify "Remote" is gone', 'Verify the Urgent tag is shown'];
    expect(await outcomeOf(page, steps)).toBeNull();
  });

  test('none is closed on the way to another page', async () => {
    expect(await outcomeOf(page, ['Go to Reports', 'Verify "Urgent" is shown'])).toBeNull();
  });

  test.each(['aria-pressed="true"', 'class="selected"'])('one with %s stays chosen', async (mark) => {
    const flip = `hasAttribute('aria-pressed') ? ariaPressed = ariaPressed !== 'true' : classList.toggle('selected')`;
    const chips = `<button ${mark} onclick="${flip}">Design</button><button>Coding</button>`;
    expect(await outcomeOf(chips, ['Select Design', 'Verify Design is selected'])).toBeNull();
  });
});

describe('a dropdown that takes several choices', () => {
  const page = (takesSeveral) => `<label id="skills">Skills</label>
    <div id="shown" role="combobox" aria-labelledby="skills" aria-expanded="false" onclick="list.hidden = false; ariaExpanded = true">Design</div>
    <ul id="list" role="listbox" hidden>${['Design', 'Coding', 'Writing', 'Research and Development']
      .map((name) => `<li role="option" aria-selected="${name === 'Design'}">${name}</li>`)
      .join('')}</ul>
    <script>list.onclick = ({ target }) => {
      if (!${takesSeveral}) for (const option of list.children) option.ariaSelected = false;
      target.ariaSelected = target.ariaSelected !== 'true';
      shown.textContent = [...list.querySelectorAll('[aria-selected=true]')].map((each) => each.textContent).join(', ');
      list.hidden = true;
      shown.ariaExpanded = false;
    }</script>`;

  test.each([
    ['Select Design in Skills', 'Design'],
    ['Select Coding and Writing from the Skills dropdown', 'Design, Coding, Writing'],
    ['Select Research and Development from the Skills dropdown', 'Design, Research and Development'],
  ])('%s', async (step, value) => {
    expect(await outcomeOf(page(true), [step, `Verify Skills is "${value}"`])).toBeNull();
  });

  test('one that takes only one fails a step that names two', async () => {
    expect(await outcomeOf(page(false), ['Select Coding and Writing from the Skills dropdown'])).toMatch(/takes one/);
  });

  test('tells what is chosen while it is closed', () =>
    expectVerdicts(page(true), { 'Design is selected in Skills': true, 'Coding is selected in Skills': false }));
});

describe('dates and times', () => {
  const part = (name, value) => `<input aria-label="${name}" value="${value}" style="width: 36px">`;
  const page = `<p>Start</p><div>${part('Day', '03')}<b>/</b>${part('Month', '10')}<b>/</b>${part('Year', '2027')}</div>
    <p>Alarm</p><div>${part('Alarm', '09')}<b>:</b>${part('', '00')}</div>
    <label>End <input placeholder="mm/dd/yyyy" value="03/10/2027" onchange="kept.textContent = 'Kept ' + value"></label><p id="kept"></p>`;

  test('are read from their parts, and in the order of a hint', () =>
    expectVerdicts(page, {
      'Start is October 3, 2027': true,
      'Start is March 10, 2027': false,
      'Alarm is 9:00 AM': true,
      'Alarm is 9:00 PM': false,
      'End is March 10, 2027': true,
      'End is October 3, 2027': false,
    }));

  test('are given to each part, and to a field that keeps them only once it is left', async () => {
    const steps = [
      'Set Alarm to 2:30 PM',
      'Verify Alarm is 14:30',
      'Set End to 5 June 2027',
      'Verify "Kept 06/05/2027" is shown',
    ];
    expect(await outcomeOf(page, steps)).toBeNull();
  });
});

test('stars and bars are read by how much of them is filled', () => {
  const star = (at) => `<input type="radio" name="r" class="star" aria-label="star" ${at === 1 ? 'checked' : ''}>`;
  const page = `<p>Service</p><div>${[0, 1, 2, 3, 4].map(star).join('')}</div><p>Upload</p><progress value="3" max="5"></progress>`;
  return expectVerdicts(page, {
    'Service is 2 stars': true,
    'Service is 4 stars': false,
    'the progress bar is at 60%': true,
    'the progress bar is at 3%': false,
  });
});

test('an order is named by what it compares and which way', () => {
  const labels = ['Name (A to Z)', 'Name (Z to A)', 'Price: High to Low', 'Price: Low to High', 'Date, new to old'];
  const named = (wanted) => labelsNaming(labels, wanted).join();
  expect(
    ['cheapest first', 'price descending', 'Z-A', 'newest', 'oldest', 'rating ascending', 'price'].map(named),
  ).toEqual([
    'Price: Low to High',
    'Price: High to Low',
    'Name (Z to A)',
    'Date, new to old',
    '',
    '',
    'Price: High to Low,Price: Low to High',
  ]);
});

test('a screen that a tab navigator keeps behind the open one is not shown', () => {
  const page = `<div style="position: absolute; inset: 0; z-index: -1; pointer-events: none"><div aria-hidden="true">Old screen</div></div>
    <div style="position: absolute; inset: 0; background: white">New screen</div>`;
  return expectVerdicts(page, { '"New screen" is visible': true, '"Old screen" is visible': false });
});

test('a list that draws only some of its rows is gone through before one is said not to be in it', async () => {
  const page = `<div id="box" style="height: 400px; overflow: auto"><ul id="list" style="height: 2000px; margin: 0; position: relative"></ul></div>
    <script>(box.onscroll = () => {
      const first = Math.floor(box.scrollTop / 40);
      list.innerHTML = Array.from({ length: Math.min(11, 50 - first) }, (_, at) =>
        '<li style="position: absolute; top: ' + (first + at) * 40 + 'px">Order ' + (first + at) + '</li>').join('');
    })()</script>`;
  expect(await outcomeOf(page, ['Verify "Order 42" is not in the list'])).toMatch(/Further along the list/);
  const steps = [
    'Verify "Order 42" is not visible',
    'Verify "Order 77" is not in the list',
    'Verify "Order 0" is visible',
    'Scroll down to "Order 25"',
    'Verify "Order 88" is not in the list',
    'Verify "Order 0" is not visible',
    'If "Order 3" is not in the list, tap Reload',
  ];
  expect(await outcomeOf(page, steps)).toBeNull();
});

describe('a span', () => {
  test('is given to both thumbs of a slider, and to none that has only one', async () => {
    const thumb = (value) => `<input type="range" value="${value}">`;
    const page = `<p>Price</p><div oninput="told.textContent = [...children].map((each) => each.value).join(' and ')">${thumb(10)}${thumb(20)}</div>
      <p id="told"></p><p><label>Volume ${thumb(5)}</label></p>`;
    expect(await outcomeOf(page, ['Set Price from 30 to 70', 'Verify "30 and 70" is shown'])).toBeNull();
    expect(await outcomeOf(page, ['Set Volume to 30 - 70'])).toMatch(/takes one value/);
  });

  test.each([
    [2, null],
    [1, expect.stringMatching(/takes one date/)],
  ])('is picked in a calendar that takes %i days', async (count, outcome) => {
    const days = Array.from({ length: 31 }, (_, at) => `<button>${at + 1}</button>`).join('');
    const page = `<label>Stay <input id="stay" readonly onclick="picker.hidden = false"></label>
      <div id="picker" hidden><h3>March 2027</h3><div id="grid" style="display: grid; grid-template-columns: repeat(7, 40px)">${days}</div></div>
      <script>const picked = [];
      grid.onclick = ({ target }) => {
        picker.hidden = picked.push('Mar ' + target.textContent + ', 2027') === ${count};
        stay.value = picked.join(' – ');
      }</script>`;
    expect(await outcomeOf(page, ['Set Stay from March 3, 2027 to March 9, 2027'])).toEqual(outcome);
  });
});

test('typing passes where cents are filled up, and not where the app goes blank', async () => {
  const page = `<label>Amount <input oninput="if (value === '12.5') value = '$12.50'"></label>
    <label>Note <input oninput="document.body.replaceChildren()"></label>`;
  expect(await outcomeOf(page, ['Type "12.5" in Amount'])).toBeNull();
  expect(await outcomeOf(page, ['Type "Hi" in Note'], IMPATIENT)).toMatch(/went blank/);
});

test('"the dialog" takes what is typed in its one field', async () => {
  const page = '<input aria-label="Search"><dialog open><h2>New name</h2><input id="inner"></dialog>';
  expect(await outcomeOf(page, ['Type "Report" in the dialog', 'Verify the Search field is empty'])).toBeNull();
});

test('a carousel that cannot be scrolled is swiped until a slide shows', async () => {
  const page = `<h2 id="slide" style="height: 900px; touch-action: none">Slide 1</h2>
    <script>let at = 1; slide.addEventListener('touchstart', () => { slide.textContent = 'Slide ' + Math.min(3, ++at) })</script>`;
  expect(await outcomeOf(page, ['Swipe left until "Slide 3" is visible'])).toBeNull();
});
