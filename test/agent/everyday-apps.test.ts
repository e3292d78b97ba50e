import { expect, test } from 'vitest';
import { judge, row, text } from '../support/claims.ts';
import { play } from '../support/play.ts';
import { found, node, sketch } from '../support/sketch.ts';
import { readingsOf } from '../support/steps.ts';

const button = (name, traits = {}) => node('button', name, traits);

test('a chip is the category, and the cards that it filters are what is counted', () => {
  const chips = node(
    'group',
    { across: true },
    ['All', 'Latte', 'Mocha'].map((name) => button(name, { key: `${name} chip` })),
  );
  const card = (key) => node('row', { clickable: true }, [text('Latte', { key }), text('$4')]);
  const screen = sketch([chips, node('list', [card('small'), card('large')])]);
  expect(['the Latte category', 'the first latte'].map((phrase) => found(screen, phrase))).toEqual([
    'Latte chip',
    'small',
  ]);
});

test('an answer goes by its words, without its letter', async () => {
  const draw = (inputs) => [text(`Question No.${inputs.length + 1} of 5`), button('A. center'), button('B. 23')];
  expect(await play(draw, 'Select "center"\nAnswer 23\nAnswer center\nWe are on question 4 of 5')).toEqual([
    'A. center',
    'B. 23',
    'A. center',
  ]);
});

test("the app's own Appearance setting comes before the device's", async () => {
  const choices = (inputs) => ['Light', 'Dark'].map((name) => node('radio', name, { checked: inputs.includes(name) }));
  expect(await play((inputs) => [text('Appearance'), ...choices(inputs)], 'Set the appearance to Dark')).toEqual([
    'Dark',
  ]);
  expect(await play(() => [text('Home')], 'Set the appearance to Dark')).toEqual(['appearance']);
});

test('an order may be offered under the name of what it sorts by', async () => {
  const orders = (inputs) =>
    ['Low to high', 'High to low'].map((name) => node('radio', name, { checked: inputs.includes(name) }));
  expect(await play((inputs) => [node('heading', 'Price'), ...orders(inputs)], 'Sort by price, low to high')).toEqual([
    'Low to high',
  ]);
});

test('a value that opens an editor over itself is changed there', async () => {
  const place = { bounds: [0, 0, 200, 40] };
  const draw = ([tapped, typed]) => [
    button('$18', place),
    ...(tapped ? [node('field', { ...place, key: 'editor', focused: true, value: typed?.split('=')[1] ?? '18' })] : []),
  ];
  expect(await play(draw, 'Tap "$18"\nChange it to 22 in the popup')).toEqual(['$18', 'editor=22']);
});

test('the names in a list are not taken for plurals, and a later claim may leave its verb out', () => {
  judge(sketch([node('list', [row('Water plants', 'Today'), row('Wash car', 'Monday')])]), [
    'Verify only Water plants and {Wash car|Email Bob} are in the list',
    'Verify the list has Wash car and no longer has {Email Bob|Water plants}',
  ]);
});

test('a count may stand in brackets, and a list may say that its things are not available', () => {
  const likes = node('group', { across: true }, [text('Likes'), text('( 1 )')]);
  judge(sketch([likes]), ['Verify Likes is {1|2}']);
  judge(sketch([node('heading', 'Feed'), text('Articles not available.')]), ['Verify the feed is {empty|not empty}']);
});

test.each([
  ['Nina Okafor should be in the list. Open her contact', 'Open "Nina Okafor"'],
  ['Add a task called Call mum. Tap Edit on that task', 'Tap Edit on "Call mum"'],
  ['Add an entry named Rent with amount -900', 'Add an entry "Rent" with amount -900'],
  ['Add an entry called Phone for 25', 'Add an entry "Phone" with amount 25'],
  ['Add task Water plants', 'Add a task "Water plants"'],
  ['Go back without saving', 'Go back'],
  ['Go to the next page of products', 'Go to the next page'],
  ['Search for mocha. It should say "No coffee"', 'Verify "No coffee" is shown'],
  ['Check that the brand is Acme. It costs $5', 'Verify the price is $5'],
  ['Open the Lamp product. Add it to my cart', 'Tap Back. Add this product to my cart'],
  ['Register with the name lena and password hunter22', 'Register with name "lena" and password hunter22'],
])('%s', (steps, plain) => {
  expect(readingsOf(steps).at(-1)).not.toMatch(/^Not understood/);
  expect(readingsOf(steps).at(-1)).toBe(readingsOf(plain).at(-1));
});

const typed = (inputs, name) => inputs.findLast((input) => input.startsWith(`${name}=`))?.split('=')[1];

test('a PIN beside a username signs in, though the form stays in the header', async () => {
  const draw = (inputs) => {
    const isSent = inputs.includes('Log in');
    const field = (name) => node('field', name, { value: isSent ? '' : typed(inputs, name) });
    const isIn = isSent && typed(inputs, 'PIN') === '2222';
    return [
      text(isIn ? 'Welcome back, Jessica' : 'Bank'),
      node('form', [field('user'), field('PIN'), button('Log in')]),
    ];
  };
  expect(await play(draw, 'Log in as jd with PIN 2222')).toEqual(['user=jd', 'PIN=2222', 'Log in']);
  expect((await play(draw, 'Log in as jd with PIN 9999')).at(-1)).toMatch(/^failed/);
});

test('a form is sent by its own button, not by one that makes it longer', async () => {
  const draw = (inputs) => [
    node('form', [node('field', 'Board name'), button('Add new column'), button('Create board')]),
    ...inputs.map((input) => text(`After ${input}`)),
  ];
  expect(await play(draw, 'Submit the form')).toEqual(['Create board']);
});

test('a loan is not requested by typing its amount', async () => {
  const draw = (inputs) => [node('field', 'Loan', { value: typed(inputs, 'Loan') }), button('→')];
  expect(await play(draw, 'Request a loan of 1000')).toEqual([expect.stringMatching(/^error/)]);
});

test('her conversation is her row, not the Chats tab', async () => {
  const chat = (name) => node('row', { clickable: true }, [text(name), text('Hello')]);
  const draw = (inputs) =>
    inputs.length > 0 ? [node('heading', 'Amy')] : [node('list', [chat('Amy'), chat('Max')]), node('tab', 'Chats')];
  expect(await play(draw, 'Amy is listed\nOpen her conversation')).toEqual(['Amy']);
});

test('three dots may be a narrow picture, and an arrow may be in a titled box', () => {
  const box = (title) =>
    node('group', [
      node('heading', title),
      node('form', { across: true }, [...Array.from({ length: 5 }, () => node('field')), button('→', { key: title })]),
    ]);
  const dots = node('image', 'task options btn', { clickable: true, bounds: [390, 10, 395, 30] });
  const screen = sketch([dots, box('Transfer money'), box('Close account')]);
  expect(['the three dots', 'the arrow in the Transfer money box'].map((phrase) => found(screen, phrase))).toEqual([
    'task options btn',
    'Transfer money',
  ]);
});

test.each([
  ['Switch Sound off too', 'Turn off Sound'],
  ['Cancel out of the form', 'Cancel'],
  ['Reopen the Filters dialog', 'Open the Filters dialog'],
  ['Bump the Diavola up to 2', 'Bump the Diavola to 2'],
  ['Call the board Holiday', 'Name it Holiday'],
  ['Amy and Max are both back', 'Amy and Max are shown'],
])('%s is %s', (step, plain) => {
  expect(readingsOf(step).join().toLowerCase()).toBe(readingsOf(plain).join().toLowerCase());
});
