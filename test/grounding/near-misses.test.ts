// Rules that are right for one screen, each beside a screen that looks like it and where the rule must hold back.
import { describe, expect, test } from 'vitest';
import { labelsNaming } from '../../main/agent/commands/menus.ts';
import { judge, passes, row, text } from '../support/claims.ts';
import { play } from '../support/play.ts';
import { found, node, sketch } from '../support/sketch.ts';
import { readingsOf } from '../support/steps.ts';

const button = (name, traits) => node('button', name, traits);
const across = (...parts) => node('group', { across: true }, parts);
const given = (inputs, name) => inputs.findLast((input) => input.startsWith(`${name}=`))?.split('=')[1];

describe('a check', () => {
  const stars = across(...[...'★★★★☆'].map((star, at) => button(star, { bounds: [at * 30, 40, at * 30 + 28, 68] })));
  const due = node('field', 'Due', { hint: 'DD/MM/YYYY', value: '09/05/2027' });

  test.each([
    [[text('Rating'), stars], 'Rating is {4|5} stars'],
    [[node('field', 'Quantity', { value: '1' }), stars], 'Quantity is {1|4}'],
    [[text('Stock: 12'), stars], 'Stock is {12|4}'],
    [[text('Created: 1 May 2027'), due], 'Created is May {1|9}, 2027'],
    [[node('progress', 'Upload', { value: '996', range: { min: 0, max: 1000 } })], 'Upload is {|100%}'],
    [[node('select', 'Zone', { value: 'London (UK)' })], '{Paris|London} is not selected in Zone'],
    [[node('list', [row('Ann'), row('Bob')])], 'the table is {still|not} shown'],
    [[node('heading', '404'), text('Not found')], 'I am {now|not} on the 404 page'],
    [[node('group', { id: 'sidebar' }, [text('About me')]), text('Post')], 'the sidebar is {shown|hidden}'],
  ])('takes its own value: %#', (nodes, claim) => judge(sketch(nodes), [`Verify ${claim}`]));

  test('takes no column of links for an open menu', () => {
    const links = node('group', { bounds: [200, 0, 400, 800] }, [node('link', 'Order 1'), node('link', 'Order 2')]);
    judge(sketch([button('Menu', { expanded: false }), links]), ['Verify the menu is {closed|open}']);
    expect(passes('Verify the dropdown menu is open', sketch([links]))).toBe(false);
  });

  test('takes a capped badge for a lower bound', () => {
    const bell = node('button', { clues: 'bell', bounds: [360, 0, 400, 40] }, [
      text('99+', { bounds: [385, 0, 400, 15] }),
    ]);
    judge(sketch([node('heading', 'Home'), bell]), ['Verify there are {at least|exactly} 99 notifications']);
  });

  test('that begins with "Confirm password" needs both of its readings', () => {
    const form = (repeated) =>
      sketch([node('field', 'Password', { value: 'x' }), node('field', 'Confirm password', { value: repeated })]);
    judge(form(''), ['Confirm {Password|password} is empty']);
    expect(passes('Confirm password is not empty', form('x'))).toBe(true);
  });
});

describe('an action', () => {
  test.each([
    ['Close', ['Close']],
    ['Regenerate', [expect.stringMatching(/Could not find/)]],
  ])('deletes a chip by its button %s, or not at all', async (label, inputs) => {
    const chip = node('group', { clues: 'token', bounds: [0, 0, 120, 32] }, [
      text('Deploy', { bounds: [4, 4, 80, 28] }),
      button(label, { bounds: [92, 4, 116, 28] }),
    ]);
    expect(await play(() => [chip], 'Tap Delete next to Deploy')).toEqual(inputs);
  });

  test('keeps what a sort order compares', () => {
    expect(labelsNaming(['Cheapest flight', 'Shortest flight'], 'Earliest flight')).toEqual([]);
    expect(labelsNaming(['High priority', 'Low priority'], 'Highest priority')).toEqual([]);
    expect(labelsNaming(['Price: Low to High', 'Price: High to Low'], 'cheapest first')).toEqual([
      'Price: Low to High',
    ]);
  });

  test('"from A to B" names the old value of a control that holds A', async () => {
    const slider = (inputs, name) =>
      node('slider', name, { value: given(inputs, name) ?? '50', range: { min: 0, max: 100 } });
    const mixer = (inputs) => [across(slider(inputs, 'Bass'), slider(inputs, 'Treble'))];
    const order = (inputs) => [node('field', 'Quantity', { value: given(inputs, 'Quantity') ?? '1' })];
    expect(await play(mixer, 'Set Treble from 50 to 80')).toEqual(['Treble=80']);
    expect(await play(order, 'Set Quantity from 1 to 3')).toEqual(['Quantity=3']);
    expect(await play(order, 'Set Quantity from 2 to 3')).toEqual([expect.stringMatching(/takes one value/)]);
  });

  test('answers only one question of a quiz', async () => {
    const quiz = ({ length }) => [text(`Question ${length + 1}`), button('Yes', { selected: length === 0 })];
    expect(await play(quiz, 'Select Yes')).toEqual(['Yes', expect.stringMatching(/^error/)]);
  });

  test('takes no two of a group of radio buttons', async () => {
    const sizes = [text('Size'), node('group', [node('radio', 'Small'), node('radio', 'Large')])];
    expect(await play(() => sizes, 'Select Small and Large from Size')).toEqual([expect.stringMatching(/^failed/)]);
  });

  test('takes no button of a toolbar for a listed thing', () => {
    const bar = sketch([across(button('Edit'), button('Share'), button('Delete'))]);
    expect(found(bar, 'the comment to the right of Share')).toBe('missing');
  });
});

test.each([
  ['Tap Add, then 3 items', /^Check that/],
  ['Tap Size, then 10 kg', /^Tap/],
  ['Type "Plan A." Save the note', /^Tap Save/],
])('%s', (step, second) =>
  expect(
    readingsOf(step)
      .join('\n')
      .split(/\n| \| /)[1],
  ).toMatch(second),
);

test.each([
  ['Begin cleaning', false],
  ['Search by speaking', false],
  ['Store these changes', false],
  ['Manage which alerts I get', false],
  ['Bring back the profile I just skipped', false],
  ['Only show people who recently joined', false],
  ['Upload running', true],
  ['Track my order is shown', true],
])('"%s" is a claim: %s', (step, isClaim) => expect(readingsOf(step)[0].startsWith('Check that')).toBe(isClaim));

describe('on a phone', () => {
  const card = (name) => node('group', `${name}\nNot linked`, [text(''), button('Connect', { key: name })]);
  const playlist = [text('Playlists'), node('list', [row('lofi', button('Delete'))])];
  const themes = [
    text('Theme'),
    across(...['System', 'Light', 'Dark'].map((name) => node('radio', name))),
    text('Hue'),
  ];

  test.each([
    [[card('Drive'), card('Dropbox'), card('OneDrive')], 'Tap Connect under Dropbox', 'Dropbox'],
    [themes, 'Pick the second theme', 'Light'],
    [themes, 'Pick the theme after Light', 'Dark'],
    [[text('Size'), across(button('S'), button('M'), button('L'))], 'Pick the large size', 'L'],
    [
      [text('Language'), node('radio', 'English'), node('radio', 'ಕನ್ನಡ (Kannada)')],
      'Set Language to Kannada',
      'ಕನ್ನಡ (Kannada)',
    ],
    [playlist, 'Delete the lofi playlist', 'Delete'],
    [playlist, 'Delete the workout playlist', /^(failed|error)/],
    [[text('Read our privacy policy'), button('Accept')], 'Accept the privacy policy', /^Accept$/],
    [[text('Ada invited you to Design'), button('Accept')], 'Accept the privacy policy', /^failed/],
    [[button('Your turn (1)')], 'Tap Their turn', /^failed/],
    [[text('Club'), button('Sign out')], 'Tap the key', /^failed/],
  ])('%#: $1', async (nodes, step, first) => {
    expect((await play(() => nodes, step, 'android'))[0]).toMatch(first);
  });
});

test.each(['grid', 'carousel'])('pictures may be the %s that is said to be absent', (layout) => {
  const isAbsent = (...nodes) =>
    passes(`Verify the ${layout} is not shown`, sketch([node('heading', 'Trips'), ...nodes]));
  expect(isAbsent(across(node('image', 'Riga'), node('image', 'Oslo')))).toBe(false);
  const thumbnail = (at) => node('image', `Photo ${at}`, { bounds: [at * 100, 40, at * 100 + 96, 136] });
  expect(isAbsent(across(...[0, 1, 2, 3].map(thumbnail)))).toBe(false);
  expect(isAbsent(text('Nothing here yet'), node('image', 'Info', { bounds: [0, 80, 24, 104] }))).toBe(true);
});

test('the heading of a folded section is not its answer, nor a view on offer the one that is taken', () => {
  const faq = [button('Shipping', { expanded: true }), text('In two days'), button('Returns', { expanded: false })];
  judge(sketch([node('heading', 'FAQ'), ...faq]), ['Verify the {Shipping|Returns} answer is visible']);
  const views = across(node('radio', 'Week', { checked: true }), node('radio', 'Month'));
  judge(sketch([node('heading', 'Calendar'), text('View'), views]), ['Verify View shows {Week|Month}']);
});
