import { describe, expect, test } from 'vitest';
import { found, node, sketch } from '../support/sketch.ts';

const buttons = (...names) => sketch(names.map((name) => node('button', name)));

describe('an action finds a control by other words', () => {
  test.each([
    ['Add a reminder', ['Add location', 'Add notification'], 'Add notification'],
    ['Invite people', ['Add people', 'Add location'], 'Add people'],
    ['Delete this expense', ['Delete', 'Save'], 'Delete'],
    ['Start measuring', ['Start Measurement', 'Stop Measurement'], 'Start Measurement'],
    ['the medication history button', ['Med History', 'Appointments'], 'Med History'],
    ['YouTube Music', ['YouTube', 'YT Music'], 'YT Music'],
    ['the monthly view', ['Week view', 'Month view'], 'Month view'],
    ['Power Optimiser', ['Power Optimizer'], 'Power Optimizer'],
    ['the KJV translation', ['KJV', 'Search'], 'KJV'],
    ['Change the language', ['Language', 'Theme'], 'Language'],
    ['Log in using Google', ['Sign in', 'Google', 'Apple'], 'Google'],
    ['Sign up', ['No account yet? Sign up', 'Sign in'], 'No account yet? Sign up'],
    ['App version', ['Version', 'Licenses'], 'Version'],
    ['Battery saving', ['Battery Saver', 'Data Saver'], 'Battery Saver'],
    ['One hour before', ['1 hour before', '1 day before'], '1 hour before'],
    ['I did not receive the code', ["Didn't receive code?"], "Didn't receive code?"],
    ['the location button', ['Add location', 'Add notification'], 'Add location'],
    ['the comment bubble', ['Like', 'Comment'], 'Comment'],
    ['the share icon', ['square.and.arrow.up', 'gearshape.fill'], 'square.and.arrow.up'],
  ])('%s among %j is %j', (phrase, names, expected) => {
    expect(found(buttons(...names), phrase)).toBe(expected);
  });

  test.each([
    ['Battery Saver', ['Data Saver']],
    ['Plan A', ['Plan B']],
    ['Deleted items', ['Delete item']],
    ['Pair device', ['Paired devices']],
    ['Bookmark this page', ['Bookmarks']],
    ['Contacts', ['Contact us']],
    ['Log', ['Log in']],
    ['App Store', ['Store']],
    ['Last week', ['Last month', 'Today']],
    ['the featured artist', ['Featured video']],
    ['the eye icon', ['Eye tests']],
    ['Oslo to Rome', ['Rome to Oslo']],
    ['Add a language', ['Add', 'Contacts']],
    ['Help & feedback', ['Help feed a child']],
    ['Scan QR', ['Scan to order']],
    ['Delete the contact', ['Delete', 'Cancel']],
    ['the time', ['Clear', 'Cancel']],
    ['Mobile plan', ['Mobile']],
    ['Add photo', ['Add product']],
    ['the Add photo button', ['Add product']],
    ['Scan now', ['Virus scan']],
    ['View all', ['Resolve all']],
    ['Get started', ['Start free trial']],
    ['Delete the account', ['Delete']],
    ['Delete the jazz playlist', ['Delete']],
    ['Add a reminder', ['Remove notification']],
    ['Show password', ['Password']],
    ['the Wi-Fi password', ['Wi-Fi']],
    ['Continue with Google', ['Google', 'Images']],
    ['"Add a reminder"', ['Add notification']],
  ])('%s is not among %j', (phrase, names) => {
    expect(found(buttons(...names), phrase)).toBe('missing');
  });

  test('but a check does not', () => {
    expect(found(buttons('Add notification'), 'Add a reminder', 'read')).toBe('missing');
  });

  test('the words as they are come first', () => {
    expect(found(buttons('Alerts', 'Notifications and sounds'), 'Notifications')).toBe('Notifications and sounds');
  });

  test('a field is found by a name with a word to spare, but not by one with another word in its place', () => {
    const form = sketch([node('field', 'Robot IP'), node('field', 'Work email')]);
    expect(found(form, 'the IP address field', 'type')).toBe('Robot IP');
    expect(found(form, 'the personal email field', 'type')).toBe('missing');
    expect(found(form, 'the robot name field', 'type')).toBe('missing');
  });
});

describe('an icon with no label', () => {
  const icon = (key, left, top, more = {}) =>
    node('button', { key, bounds: [left, top, left + 48, top + 48], ...more });
  const password = node('field', 'Password', { bounds: [20, 300, 380, 348] });
  const icons = [
    icon('leading', 0, 20),
    icon('trailing', 352, 20),
    password,
    icon('end', 330, 300),
    icon('fab', 330, 720),
  ];

  test.each([
    ['the back arrow', 'leading'],
    ['the three dots in the top right corner', 'trailing'],
    ['the eye icon', 'end'],
    ['the plus button', 'fab'],
    ['the three dots', 'missing'],
    ['Save in the top right corner', 'missing'],
  ])('%s is %s', (phrase, expected) => {
    expect(found(sketch(icons, 'android'), phrase)).toBe(expected);
  });

  test('is no evidence for a check, and is not taken against its id', () => {
    expect(found(sketch(icons, 'android'), 'the back arrow', 'read')).toBe('missing');
    expect(found(sketch([icon('menu', 0, 20, { id: 'drawer' })], 'android'), 'the back arrow')).toBe('missing');
  });
});

test('a chart of bars is no hamburger icon', () => {
  const chart = node('image', { id: 'chart-bars', clickable: true, bounds: [0, 100, 400, 400] });
  expect(found(sketch([chart]), 'the hamburger icon')).toBe('missing');
});

test.each(['the order', 'Show the order', 'Change the order'])('"%s" does not place it', (phrase) => {
  expect(found(buttons('Place order', 'Help'), phrase)).toBe('missing');
});

test('the Delete of a whole form does not delete one of its fields', () => {
  const fields = ['Amount', 'Payee', 'Note'].flatMap((name) => [node('text', name), node('field')]);
  const screen = sketch([node('heading', 'Edit expense'), node('button', 'Delete'), ...fields]);
  expect([found(screen, 'Delete the note'), found(screen, 'Delete the expense')]).toEqual(['missing', 'Delete']);
});

test('a row is opened by its title, also where that is a button and the row has links', () => {
  const row = (name) => node('row', [node('button', name), node('text', '9 B'), node('link', 'Download zip')]);
  expect(found(sketch(['Documents', 'Photos'].map(row)), 'the Photos row')).toBe('Photos');
});

test('the first result is under the heading for results, not in a larger list', () => {
  const hit = (name) => node('link', name, [node('text', name), node('text', 'Task')]);
  const card = (name) => node('row', [node('text', name), node('text', 'Due soon')], { clickable: true });
  const screen = sketch([
    node('group', [node('heading', 'Search Results'), node('group', ['Water the lawn', 'Mow the lawn'].map(hit))]),
    node('group', [node('heading', 'To Do'), node('list', ['Plant', 'Weed', 'Prune', 'Rake'].map(card))]),
  ]);
  expect(found(screen, 'the first result')).toBe('Water the lawn');
});

test.each([
  ['the frequency between Once and Weekly', 'Daily'],
  ['the trash icon between Once and Weekly', 'missing'],
  ['the tip marked Popular', 'Popular'],
  ['the clip that is 3:20 long', '3:20'],
  ['the 14:30 time slot', '14:30'],
  ['the 15:00 time slot', 'missing'],
  ['About Acme Reader', 'missing'],
])('a thing is found by its place or its label, whatever it is called: %s', (phrase, name) => {
  const strip = (...names) =>
    node(
      'group',
      { across: true },
      names.map((each) => node('button', each)),
    );
  const screen = sketch([
    strip('Once', 'Daily', 'Weekly'),
    strip('09:00', '14:30'),
    node('button', 'Popular'),
    node('link', '3:20'),
    node('link', 'Get help using Acme Reader'),
  ]);
  expect(found(screen, phrase)).toBe(name);
});

test('a link with no words goes by where it leads', () => {
  const link = (key, href) => node('link', { key, href });
  const screen = sketch([
    link('drawer', 'https://search.test/#menu'),
    link('bag', 'https://search.test/shop/cart.html'),
    link('logo', 'https://search.test/'),
    link('other', 'https://other.test/search'),
    link('cross', 'https://search.test/remove-from/cart'),
  ]);
  screen.location = 'https://search.test/';
  expect(['the hamburger', 'the cart icon', 'the search icon'].map((phrase) => found(screen, phrase))).toEqual([
    'drawer',
    'bag',
    'missing',
  ]);
});
