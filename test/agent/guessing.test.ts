import { describe, expect, test } from 'vitest';
import { explainStep } from '../../main/app/explain.ts';
import { play } from '../support/play.ts';
import { node, sketch } from '../support/sketch.ts';

const button = (name, traits = {}) => node('button', name, traits);
const text = (name, traits = {}) => node('text', name, traits);
const refused = [expect.stringMatching(/^(failed|error): /)];
/** Shows that an input has had an effect. */
const status = (inputs) => text(`Status ${'x'.repeat(inputs.length)}`);
const valueOf = (inputs, name, initial) =>
  inputs.findLast((input) => input.startsWith(`${name}=`))?.split('=')[1] ?? initial;

describe('a verb and its object', () => {
  const issues = (inputs) => [
    node(
      'list',
      ['Fix crash', 'Update icon', 'Dark mode'].map((title) =>
        node('row', [
          text(title),
          button('Escalate', { key: `Escalate ${title}` }),
          button('Select', { key: `Select ${title}` }),
          button('More options', { key: `Menu ${title}` }),
        ]),
      ),
    ),
    inputs.at(-1)?.startsWith('Menu')
      ? node('list', [node('menuitem', 'Edit issue'), node('menuitem', 'Move to backlog')])
      : status(inputs),
  ];

  test.each([
    ['Escalate the issue "Update icon"', ['Escalate Update icon']],
    ['Edit "Fix crash"', ['Menu Fix crash', 'Edit issue']],
    ['Move "Dark mode" to the backlog', ['Menu Dark mode', 'Move to backlog']],
    ['Choose "Dark mode"', ['Select Dark mode']],
    ['Archive "Fix crash"', ['Menu Fix crash', 'Escape', ...refused]],
    ['Escalate "Fix login"', refused],
    ['Escalate an issue', refused],
    ['Do not escalate "Fix crash"', refused],
  ])('%s', async (step, inputs) => {
    expect(await play(issues, step)).toEqual(inputs);
  });

  test('explain gives the reading that the screen settles', async () => {
    const explained = await explainStep('Escalate "Fix crash"', sketch(issues([])));
    expect(explained).toMatchObject({ understood: true, target: { name: 'Escalate' } });
    expect(await explainStep('Escalate "Fix crash"')).toMatchObject({ understood: false });
  });

  test('a guess fails if its tap changes nothing', async () => {
    expect(await play(() => issues([]), 'Escalate "Fix crash"')).toEqual(['Escalate Fix crash', ...refused]);
  });
});

describe('a verb that only opens a menu or a question', () => {
  const editor = (items) => (inputs) => [
    button('Publish', { expanded: inputs.length === 1 }),
    ...(inputs.length === 1 ? items.map((item) => node('menuitem', item)) : [status(inputs)]),
  ];
  const menu = editor(['Publish now', 'Publish and duplicate']);

  test('goes on to the item that says just that', async () => {
    expect(await play(menu, 'Publish it')).toEqual(['Publish', 'Publish now']);
  });

  test('leaves the menu to a step that speaks of it', async () => {
    expect(await play(menu, 'Publish it\nTap Publish and duplicate')).toEqual(['Publish', 'Publish and duplicate']);
    expect(await play(menu, 'Tap Publish')).toEqual(['Publish']);
  });

  test('does not pass, or choose, where each item says more', async () => {
    expect(await play(editor(['Publish to web', 'Publish to app']), 'Publish it')).toEqual(['Publish', ...refused]);
  });

  const request = (inputs) => [
    button('Withdraw', { covered: inputs.length === 1 }),
    inputs.length === 1 ? node('dialog', [text('Withdraw this?'), button('Keep'), button('Yes')]) : status(inputs),
  ];

  test('says yes to its own question, unless a later step answers', async () => {
    expect(await play(request, 'Withdraw')).toEqual(['Withdraw', 'Yes']);
    expect(await play(request, 'Withdraw\nTap Keep')).toEqual(['Withdraw', 'Keep']);
    expect(await play(request, 'Withdraw\nVerify "Withdraw this?" is shown')).toEqual(['Withdraw']);
  });

  test('making something is not done by opening its form', async () => {
    const app = (after) => (inputs) => [button('Take a note'), ...(inputs.length > 0 ? [after] : [])];
    expect(await play(app(node('field', 'Title')), 'Take a note')).toEqual(['Take a note', ...refused]);
    expect(await play(app(text('Untitled')), 'Take a note')).toEqual(['Take a note']);
  });
});

describe('values', () => {
  const form = (inputs) => [
    node('select', 'Role', { options: ['Any', 'Admin', 'Editor'], value: valueOf(inputs, 'Role', 'Any') }),
    node('select', 'Assignee', { options: ['Nobody', 'Wei'], value: valueOf(inputs, 'Assignee', 'Nobody') }),
    node('field', 'Message', { value: valueOf(inputs, 'Message', '') }),
    node('checkbox', 'Child seat', { checked: inputs.includes('Child seat') }),
    text('Guests'),
    button('', { key: 'less', clues: 'stepper__minus', bounds: [0, 200, 30, 230] }),
    text(String(2 + inputs.filter((input) => input === 'more').length), { bounds: [30, 200, 60, 230] }),
    button('', { key: 'more', clues: 'stepper__plus', bounds: [60, 200, 90, 230] }),
  ];

  test.each([
    ['Show only admins', ['Role=Admin']],
    ['Restrict the role to Editor', ['Role=Editor']],
    ['Assign it to Wei', ['Assignee=Wei']],
    ['Stick "hi" in the Message field', ['Message=hi']],
    ['Include a child seat', ['Child seat']],
    ['Add a guest', ['more']],
    ['Make it 4 guests', ['more', 'more']],
    ['guests +1', ['more']],
    ['Restrict the role to Owner', refused],
    ['Dispatch the message to Bob', refused],
    ['Remove the child seat', refused],
    ['Enter Message', refused],
  ])('%s', async (step, inputs) => {
    expect(await play(form, step)).toEqual(inputs);
  });
});

describe('a box that only marks its row', () => {
  const table = (inputs) => [
    node('checkbox', 'Select all'),
    node(
      'list',
      ['Ann Lee', 'Tom Becker', 'Nina Patel'].map((name) =>
        node('row', [
          node('checkbox', { key: name, checked: inputs.includes(name) }),
          text(name),
          text('Viewer'),
          node('link', 'Edit', { href: '#' }),
        ]),
      ),
    ),
  ];

  test.each([
    ['Select Tom Becker', ['Tom Becker']],
    ['Check the first two rows', ['Ann Lee', 'Tom Becker']],
    ['Disable Tom Becker', refused],
    ['Stop Tom Becker', refused],
    ['Include Tom Becker', refused],
    ['Change Ann Lee to Admin', refused],
  ])('%s', async (step, inputs) => {
    expect(await play(table, step)).toEqual(inputs);
  });
});

test('a card whose title line looks like its button line is still one row', async () => {
  const line = (...parts) => node('group', { across: true }, parts);
  const card = (name) =>
    node('row', { across: false }, [
      node('group', [
        line(text(name), node('alert', 'Compact')),
        text('Manual'),
        line(text('$9/day'), button('Select', { key: name })),
      ]),
    ]);
  const cars = () => [node('group', ['Fiat 500', 'VW Golf', 'Volvo'].map(card))];
  expect(await play(cars, 'Tap "Select" next to "VW Golf"')).toEqual(['VW Golf']);
});

describe('labels on the screen', () => {
  const buttons = (names) => (inputs) => [...names.map((name) => button(name)), status(inputs)];

  test.each([
    [['Save', 'Save and go back'], 'Tap Save and go back', ['Save and go back']],
    [['Save', 'Continue'], 'Tap Save and continue', ['Save', 'Continue']],
    [['Tea', 'Coffee'], 'Tap Tea to narrow down the products', ['Tea']],
    [['Tea', 'Coffee'], 'What we need to do next is tap Tea', ['Tea']],
    [['Delete', 'Coffee'], 'Tap Delete all', refused],
    [['Tea', 'Help'], 'The user is asked to tap Help', refused],
    [['Join waitlist', 'Help'], 'I joined the waitlist', refused],
    [['Add', 'Coffee'], 'Tap Add to shopping list', refused],
    [['Tea', 'Coffee'], 'The user is unable to tap Tea', refused],
  ])('%s: %s', async (names, step, inputs) => {
    expect(await play(buttons(names), step)).toEqual(inputs);
  });
});

test('a search bar that is a button is opened, and its field typed into', async () => {
  const home = (inputs) => [
    inputs.length === 0
      ? button('Search shops')
      : node('field', 'Shop', { value: valueOf(inputs, 'Shop', ''), focused: true }),
  ];
  expect(await play(home, 'Type "tea" in the search bar')).toEqual(['Search shops', 'Shop=tea']);
  const form = () => [node('select', 'From'), button('Search flights')];
  expect(await play(form, 'Type "tea" in the search bar')).toEqual(refused);
});

test.each([
  ['Open the Standup event', refused],
  ['Go to the Reviews tab', refused],
  ['Go to Reviews', ['Profile', 'Reviews']],
])('only a place is looked for on other screens: %s', async (step, inputs) => {
  const app = (taps) => [
    node('heading', taps.at(-1) ?? 'Home'),
    ...(taps.at(-1) === 'Profile' ? [node('link', 'Reviews')] : []),
    node('navigation', [node('tab', 'Home', { selected: taps.length === 0 }), node('tab', 'Profile')]),
  ];
  expect(await play(app, step)).toEqual(inputs);
});

test.each([
  ['Delete the playlist', ['Delete playlist']],
  ['Delete the song from the playlist', refused],
  ['Remove a song from the playlist', refused],
  ['Delete the playlist cover', refused],
])('a deed is done to its own object: %s', async (step, inputs) => {
  const screen = (taps) => [text('Playlist'), text('Cover'), text('Song'), button('Delete playlist'), status(taps)];
  expect(await play(screen, step)).toEqual(inputs);
});

test('a deed to all things may say which things', async () => {
  const screen = (taps) => [text('Recent searches'), button('Clear all'), status(taps)];
  expect(await play(screen, 'Clear all recent searches')).toEqual(['Clear all']);
});
