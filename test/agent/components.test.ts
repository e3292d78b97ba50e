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
    <div aria-disabled="true" role="group">Sync <input type="checkbox" role="switch"></div>`;
  expect(await outcomeOf(page, ['Turn on Alerts'])).toBeNull();
  expect(await outcomeOf(page, ['Turn on Sync'], IMPATIENT)).toMatch(/disabled/);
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
