import { describe, expect, test } from 'vitest';
import { explainStep } from '../../main/app/explain.ts';
import { play } from '../support/play.ts';
import { node, sketch } from '../support/sketch.ts';

const button = (name, traits = {}) => node('button', name, traits);
const text = (name, traits = {}) => node('text', name, traits);
const refused = [expect.stringMatching(/^(failed|error): /)];

/** A field or a box as the inputs so far have left it. */
const field = (name, inputs) =>
  node('field', name, { value: inputs.findLast((input) => input.startsWith(`${name}=`))?.slice(name.length + 1) });
const box = (name, inputs, { on = false, key = name, role = 'checkbox' } = {}) =>
  node(role, name, { key, checked: inputs.includes(key) !== on });

describe('a label that looks like grammar', () => {
  const form = (inputs) => [
    ...['Name', 'Input with error', 'Retype password', 'Password', 'Old password'].map((name) => field(name, inputs)),
    box('I have read and accept the terms', inputs),
    box('Sound off', inputs, { role: 'switch' }),
    text('Save and close'),
    button('Save'),
    button('Close'),
  ];

  test.each([
    ['Fill the Input with error box with Ann', ['Input with error=Ann']],
    ['Retype password: "abc"', ['Retype password=abc']],
    ['Enter Old password: abc', ['Old password=abc']],
    ['Check the I have read and accept the terms checkbox', ['I have read and accept the terms']],
    ['Turn off I have read and accept the terms', []],
    ['Toggle Sound off', []],
    ['Type Input with error in the Name field', ['Name=Input with error']],
    ['Verify I have read and accept the terms is checked', refused],
  ])('%s', async (step, inputs) => {
    expect(await play(form, step)).toEqual(inputs);
  });
});

describe('typing and setting', () => {
  const form = (inputs) => [
    ...['Last name', 'City', 'Address 2', 'New password'].map((name) => field(name, inputs)),
    button('Send Message'),
    text('General settings such as the site description and the title'),
  ];

  test.each([
    ['For Last name, enter lee', ['Last name=lee']],
    ['Enter City as rome', ['City=rome']],
    ['Enter "Lee" and "Rome" in Last name and City respectively', ['Last name=Lee', 'City=Rome']],
    ['Enter "Lee" in Last name before clicking Send Message', ['Last name=Lee', 'Send Message']],
    ['In Last name enter "Lee" and in City enter "Rome"', ['Last name=Lee', 'City=Rome']],
    ['Enter "Lee" and "Rome" in the Last name and City fields', ['Last name=Lee', 'City=Rome']],
    ['Type "1 Main St" in Address', refused],
    ['Clear the old password field', refused],
    ['Set the message field to "Hi"', refused],
    ['Change Site Description to "Hi"', refused],
    ['Choose the "Free" option', refused],
  ])('%s', async (step, inputs) => {
    expect(await play(form, step)).toEqual(inputs);
  });

  test('a password that is typed again goes where it is confirmed', async () => {
    const asking = (names) => (inputs) => names.map((name) => field(name, inputs));
    const step = 'Re-enter the password "abc"';
    expect(await play(asking(['Password', 'Confirm password']), step)).toEqual(['Confirm password=abc']);
    expect(await play(asking(['Email', 'Password']), step)).toEqual(['Password=abc']);
  });

  test('the only field does not take the name of another', async () => {
    expect(await play((inputs) => [field('Search', inputs)], 'Enter Username: ann')).toEqual(refused);
  });
});

describe('a switch goes the way that the step says', () => {
  const settings = (inputs) => [box('Wi-Fi', inputs, { on: true, role: 'switch' }), button('Torch')];

  test.each([
    ['Tap Wi-Fi to turn it off', ['Wi-Fi']],
    ['Tap Wi-Fi to turn it on', []],
    ['Click the Wi-Fi switch to enable it', []],
    ['Tap Torch to turn it on', ['Torch']],
    ['Set the Wi-Fi switch to checked', []],
    ['Set the Wi-Fi switch to unchecked', ['Wi-Fi']],
    ['Move the Wi-Fi switch to the off position', ['Wi-Fi']],
    ['Uncheck the box for Wi-Fi', ['Wi-Fi']],
    ['Set Wi-Fi to Home', refused],
  ])('%s', async (step, inputs) => {
    expect(await play(settings, step, 'android')).toEqual(inputs);
  });
});

describe('a control in a row', () => {
  const people = (inputs) => [
    node(
      'list',
      ['Ann Lee', 'Sales and returns', 'Cy Young'].map((name, at) =>
        node('row', [
          at === 0 ? text('–') : box('', inputs, { key: `Box ${at}` }),
          node('link', name),
          node('link', 'Email', { key: `Email ${at}` }),
          button('Remove', { key: `Remove ${at}` }),
        ]),
      ),
    ),
  ];

  test.each([
    ['Click Email (Cy Young)', ['Email 2']],
    ['Click Remove against Cy Young', ['Remove 2']],
    ['Click Remove button number 2', ['Remove 1']],
    ['Click the third occurrence of "Email"', ['Email 2']],
    ['Click "Remove" (the second one)', ['Remove 1']],
    ['In the Sales and returns row, tick the checkbox', ['Box 1']],
    ['Find and click Cy Young', ['Cy Young']],
    ['Click the checkbox beside Ann Lee', refused],
    ['Tick "Ann Lee"', refused],
    ['Click the call button of Ann Lee', refused],
  ])('%s', async (step, inputs) => {
    expect(await play(people, step)).toEqual(inputs);
  });

  test('all the lines of a card belong to its heading', async () => {
    const job = (title) =>
      node('row', { across: false }, [
        node('row', [node('heading', title), text('$90,000')]),
        node('row', [text('Remote'), button('Apply', { key: `Apply ${title}` })]),
      ]);
    expect(await play(() => [job('Designer'), job('Engineer')], 'Click Apply for Engineer')).toEqual([
      'Apply Engineer',
    ]);
  });

  test("a song's Remove does not remove the playlist", async () => {
    const under = (title) => () => [
      node('heading', title),
      node('list', [node('row', [text('Blue Moon'), button('Remove')])]),
    ];
    expect(await play(under('Playlist'), 'Remove the playlist')).toEqual(refused);
    expect(await play(under('Playlists'), 'Remove the playlist')).toEqual(['Remove']);
  });

  test("an avatar's initials are not the row's title", async () => {
    const rows = () => [
      node(
        'list',
        ['Ann Lee', 'Bo Diaz'].map((name) => node('row', [text(name.replace(/[a-z ]/g, '')), node('link', name)])),
      ),
    ];
    expect(await play(rows, 'Click the second row')).toEqual(['Bo Diaz']);
  });
});

describe('neighbours', () => {
  const bar = () => [
    text('link'),
    node(
      'navigation',
      ['Booking', 'Docs', 'Help'].map((name) => node('link', name)),
    ),
  ];

  test.each([
    ['Click the link before Help', ['Docs']],
    ['Click the link that follows Booking', ['Docs']],
    ['Click the link after Booking', ['Docs']],
    ['Click the link next to Docs on the left', ['Booking']],
    ['To the right of Docs, click the link', ['Help']],
  ])('%s', async (step, inputs) => {
    expect(await play(bar, step)).toEqual(inputs);
  });
});

test('another dropdown that shows the choice is not that choice', async () => {
  const dropdown = (caption, shown) => node('group', [node('text', caption), node('button', shown)]);
  const screen = sketch([dropdown('Starter', 'Soup'), dropdown('Main', 'Salad')]);
  expect((await explainStep('Select "Salad" from the Starter dropdown', screen)).target.name).toBe('Soup');
});
