import { describe, expect, test } from 'vitest';
import { explainStep } from '../../main/app/explain.ts';
import { found, node, sketch } from '../support/sketch.ts';

const text = (name, traits = {}) => node('text', name, traits);
const button = (name, traits = {}) => node('button', name, traits);
const tappable = (children, traits = {}) => node('group', children, { clickable: true, ...traits });
const phone = (...nodes) => sketch(nodes, 'android');
const titled = (title, ...names) => phone(text(title), ...names.map((name) => button(name)));
const touched = async (step, screen) => (await explainStep(step, screen)).target?.name ?? 'nothing';

describe('a command finds the control that has its sense', () => {
  test.each([
    ['Begin a focus session', 'Today', ['START FOCUSING', 'History'], 'START FOCUSING'],
    ['Start scanning the device now', 'Antivirus', ['Scan Now', 'Privacy'], 'Scan Now'],
    ['Read the advisory aloud', 'Route', ['Speak advisory', 'Hide advisory'], 'Speak advisory'],
    ['Sell everything', 'Market', ['Sell All', 'Buy All'], 'Sell All'],
    ['Share the report with my doctor', 'Eye report', ['Send to Doctor', 'Download PDF'], 'Send to Doctor'],
    ['Set a budget for transport', 'Budget', ['Food', 'Transportation'], 'Transportation'],
    ['Favourite this contact', 'Ann', ['Add to Favorites', 'Block'], 'Add to Favorites'],
    ['Clear the recent searches', 'Recent Searches', ['Clear All'], 'Clear All'],
    ['Show the delivery fee details', 'Bill', ['Delivery partner fee', 'Platform fee'], 'Delivery partner fee'],
    ['Leave a note for the cook', 'Order', ['Add a note for the cook'], 'Add a note for the cook'],
    ['Pass on this profile', 'Nandita', ['Skip Nandita', 'Like'], 'Skip Nandita'],
  ])('%s', async (step, title, names, name) => {
    expect(await touched(step, titled(title, ...names))).toBe(name);
  });

  test.each([
    ['End the focus session', 'Today', ['START FOCUSING']],
    ['Begin a sleep session', 'Today', ['START FOCUSING']],
    ['Sell the tractor', 'Market', ['Sell All']],
    ['Share the report with my family', 'Eye report', ['Send to Doctor']],
    ['Delete the budget for transport', 'Budget', ['Food', 'Transportation']],
    ['Set a password for transport', 'Budget', ['Food', 'Transportation']],
    ['Favourite this contact', 'Ann', ['Remove from Favorites']],
    ['Clear the filters', 'Recent Searches', ['Clear All']],
    ['Get the reminder by email', 'Email', ['Notifications']],
    ['Edit this document', 'Reader', ['Documents']],
    ['Make it a weekly habit', 'New habit', ['Not weekly', 'Daily']],
    ['Leave the group', 'Chats', ['New group']],
    ['Do not sell everything', 'Market', ['Sell All']],
    ['Attach a photo', 'Post', ['Add a picture', 'New photo']],
  ])('but not: %s', async (step, title, names) => {
    expect(await touched(step, titled(title, ...names))).toBe('nothing');
  });

  test('a box is turned on, and never off', async () => {
    const event = (checked) => phone(text('New event'), node('switch', 'All-day', { checked }));
    expect(await touched('Make it an all-day event', event(false))).toBe('All-day');
    expect(await touched('Make it an all-day event', event(true))).toBe('nothing');
    expect(await touched('Manage the all-day events', event(false))).toBe('nothing');
  });

  test('a choice does what the others of its set speak of', async () => {
    const options = (...names) => phone(...names.map((name) => node('option', name)));
    expect(await touched('Make it repeat annually', options('Does not repeat', 'Every week', 'Every year'))).toBe(
      'Every year',
    );
    expect(await touched('Make it repeat annually', options('Every day', 'Every week', 'Every year'))).toBe('nothing');
  });
});

describe('a deed keeps to its own object', () => {
  test.each([
    ['Close the comments', 'Close Friends'],
    ['Change the city', 'Change view'],
    ['Skip the intro', 'Skip Nandita'],
    ['Tap Scan Again', 'Virus scan'],
    ['Select Safari Browser', 'Chrome Browser'],
    ['Switch the sound on', 'Ann · Original audio'],
    ['Turn the sound off', 'Turn sound on'],
    ['Type "tea" in the search bar', 'Siri & Search'],
    ['Set the time to 07:45', 'Allow this app to schedule time-sensitive actions'],
  ])('%s does not tap %s', async (step, name) => {
    expect(await touched(step, titled('Start', name))).toBe('nothing');
  });

  test.each([
    ['Close the comments', 'Close'],
    ['Close the cart', 'Close drawer'],
    ['Turn the sound on', 'Turn sound on'],
  ])('%s taps %s', async (step, name) => {
    expect(await touched(step, titled('Start', name))).toBe(name);
  });

  test('a filter is a control, and no caption in the list', async () => {
    expect(await touched('Filter by height', titled('Height', 'Height filter options'))).toBe('Height filter options');
  });
});

describe('what has no label', () => {
  const form = (title, traits = {}) => phone(text(title), node('field', { key: 'only', ...traits }), button('OK'));

  test('the only field goes by what is said over it', () => {
    expect(found(form('Create baby profile'), 'the name field', 'type')).toBe('only');
    expect(found(form('Custom notification', { value: '10' }), 'the number field', 'type')).toBe('only');
    expect(found(form('Create baby profile'), 'the email field', 'type')).toBe('missing');
    expect(found(form('Create baby profile', { hint: 'Weight' }), 'the name field', 'type')).toBe('missing');
  });

  test('the icon that ends a banner closes it', async () => {
    const icon = button('', { id: 'btn', bounds: [360, 0, 400, 40] });
    const screen = phone(tappable([text('Update available', { bounds: [0, 0, 300, 40] }), icon]), button('Start'));
    expect(await touched('Close the update banner', screen)).toBe('btn');
    expect(await touched('Close the cookie banner', screen)).toBe('nothing');
  });

  test('the icon in a password field is its eye', () => {
    const eye = button('', { key: 'eye', bounds: [360, 0, 400, 40] });
    const screen = phone(
      node('field', { hint: 'Password' }),
      eye,
      node('field', { hint: 'Email', bounds: [0, 100, 400, 140] }),
    );
    expect(found(screen, 'the eye icon in the password field')).toBe('eye');
    expect(found(screen, 'the eye icon in the email field')).toBe('missing');
  });
});

describe('what is counted', () => {
  test('chips are counted through their wrappers', () => {
    const chip = (key) => node('group', [tappable([text(key)], { key })]);
    const tips = node('group', ['$3', '$5', '$7'].map(chip), { across: true });
    expect(found(phone(node('group', [text('Tip'), tips])), 'the third tip')).toBe('$7');
    expect(found(phone(node('group', [text('Tip'), tips])), 'the fourth tip')).toBe('missing');
  });

  test('a remark and a date are no results', () => {
    const rows = ['Only entries after May 6 are shown here', 'Friday 08 May 2026', 'Dentist', 'Lunch'];
    const screen = phone(
      button('Back'),
      node(
        'list',
        rows.map((name) => node('row', name)),
      ),
    );
    expect(found(screen, 'the first result')).toBe('Dentist');
  });

  test('the cards in a list of one row are what is listed', () => {
    const cards = ['Privacy', 'Virus', 'Protection'].map((key) => tappable([text(key), text('Fine')], { key }));
    const screen = phone(node('list', [node('row', cards, { across: false, clickable: true })]));
    expect(found(screen, 'the last card')).toBe('Protection');
  });

  test('a neighbour is of the list, and no tab that has the noun', () => {
    const rows = ['Julia', 'Phoenix', 'Newton'].map((name) => button(`${name} fractal`));
    const screen = phone(node('group', rows), node('tab', 'Browse fractal catalog'));
    expect(found(screen, 'the fractal below Julia')).toBe('Phoenix fractal');
    expect(found(screen, 'the fractal below Newton')).toBe('missing');
  });

  test('a title stands for the one card under it', () => {
    const card = (key) => tappable([text(key), text('A summary')], { key });
    expect(found(phone(node('group', [text('Featured article'), card('Pi')])), 'the featured article')).toBe('Pi');
    const two = phone(node('group', [text('Featured article'), card('Pi'), card('Tau')]));
    expect(found(two, 'the featured article')).toBe('Featured article');
  });
});

test.each([
  ['Cancel my changes', ['Cancel subscription'], 'nothing'],
  ['Save my changes', ['Save profile'], 'Save profile'],
  ['Download the invoice', ['Download PDF', 'Print'], 'Download PDF'],
  ['Tap Deals', ["Today's Deals"], "Today's Deals"],
  ['Tap Status', ["Ann's Status"], 'nothing'],
])('"%s" among %j touches %s', async (step, names, expected) => {
  expect(await touched(step, titled('Billing', ...names))).toBe(expected);
});
