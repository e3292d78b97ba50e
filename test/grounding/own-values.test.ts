import { expect, test } from 'vitest';
import { judge, pair, passes, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const tile = (label, figure) => node('group', [text(label), text(figure)]);

test('a sum is the same with spaces in it, and keeps its sign', () => {
  judge(sketch([node('heading', 'Speaker'), text('$ 3,500'), pair('Balance:', '- $ 22.00')]), [
    'Verify {$3,500|$3,501} is shown',
    'Verify {$350|$3,500} is not shown',
    'Expect a balance of {- $ 22.00|$ 22.00}',
    'Verify I see a {-$22.00|$22.00} balance',
  ]);
  judge(sketch([node('heading', 'Speaker'), text('$ 3,500')]), ['Verify it costs {$ 3,500|$ 3,400}']);
});

test('a label has its own value, however the claim is worded', () => {
  const lines = ['Grade: F', 'Your Score: 20%', 'Passing Score: 60%'].map((line) => node('heading', line));
  const tabs = node('row', [node('button', 'Stats'), node('button', 'Answers')]);
  judge(sketch([tabs, node('row', { across: false }, [node('heading', 'Keep going'), ...lines])]), [
    'Verify I see a passing score of {60%|20%}',
    'Verify I see a grade of {F|A}',
    'Verify the Passing Score line shows {60%|20%}',
    'Verify there is no {|60%} passing score',
  ]);
});

test('a sum keeps its spaces between two numbers', () => {
  judge(sketch([text('Order 1042 $ 30.00'), text('Delivery 4,90 € 2-3 days')]), [
    'Verify "{$ 30.00|$ 31.00}" is shown',
    'Verify "{5,90 €|4,90 €}" is not shown',
  ]);
});

test('two labels are not a label and its value', () => {
  judge(sketch(['Name: Ada', 'Role: Admin', 'Rating: 4.5/5', 'Order ID- 4521'].map((line) => text(line))), [
    'Verify I see Name and {Role|Team}',
    'Verify I see a rating of {4.5|5}',
    'Verify "{Order ID|Order No}" is shown',
  ]);
});

test('a sign or a word before a name is part of it', () => {
  const tiles = node('group', { across: true }, [tile('Inside', '19°C'), tile('Outside', '-3°C')]);
  judge(sketch([tiles, tile('Target temperature', '23°C'), pair('Blood type', 'O+')]), [
    'Verify the inside temperature is {19°C|23°C}',
    'Verify the outside temperature is {-3°C|3°C}',
    'Verify the blood type is {O+|O-|O}',
  ]);
});

const ticket = (number, subject, ...cells) => row(number, node('button', subject), ...cells);
const desk = [
  tile('Open tickets', '6'),
  node(
    'group',
    { across: true },
    ['ID', 'Subject', 'Requester', 'Assignee'].map((name) => text(name)),
  ),
  node('group', [
    ticket('#101', 'Printer offline', 'Ana Silva', 'Sam'),
    ticket('#102', 'Invoice not received', 'Ben Cho', 'Unassigned'),
  ]),
];

test('a table is counted by its rows, and a name in it goes by its column', () => {
  judge(sketch(desk), [
    'Verify the list shows {2|6} tickets',
    'Verify Printer offline is assigned to {Sam|Ana Silva}',
    'Verify Printer offline is requested by {Ana Silva|Sam}',
    'Verify {Invoice not received|Invoice received} is shown',
  ]);
});

test('the panel is the one at the side', () => {
  const drawer = node('group', { clues: 'drawer', bounds: [250, 0, 400, 800] }, [text('Password reset'), text('Low')]);
  judge(sketch([...desk, drawer]), ['Verify the panel shows {Password reset|Printer offline}']);
});

test('of the steps that a wizard names, only the current one is shown', () => {
  const steps = ['Guest', 'Extras', 'Review'].map((name, at) => node('row', name, { selected: at === 0 }));
  judge(sketch([node('heading', 'Book'), node('list', { across: true }, steps)]), [
    'Verify the {Guest|Review} step is shown',
  ]);
});

test("a section's title and button are no rival of its one entry", () => {
  const head = (title) => node('group', { across: true }, [node('heading', title), node('button', 'Add')]);
  const entry = node('row', [node('heading', 'Porridge', { bounds: [0, 40, 100, 60] }), text('350')]);
  const meals = sketch([node('group', [head('Meals'), node('group', { id: 'items' }, [entry])]), head('Workouts')]);
  judge(meals, ['Verify {Porridge|Toast} is in the meals list', 'Verify {Toast|Porridge} is not in the meals list']);
});

test('a value is known by the icons round it', () => {
  const icon = (clues) => node('image', { clues });
  const job = (title, place, votes) =>
    row(node('heading', title), icon('pi-map-marker'), place, icon('icon-plus'), votes, icon('icon-minus'));
  judge(sketch([node('list', [job('Tester', 'Miami', '12'), job('Designer', 'Oslo', '5')])]), [
    'Verify Tester is located in {Miami|Oslo}',
    'Verify Designer has a score of {5|12}',
  ]);
});

test('names after a count, or after a list that is named in the plural', () => {
  judge(
    sketch([node('heading', 'Routines'), node('list', 'Routines', [row('Morning coffee'), row('Tea'), row('Lock')])]),
    [
      'Verify {three|two} routines remain: Morning coffee, Tea and Lock',
      'Verify the routines list contains Tea and {Lock|Walk}',
      'Verify {Tea|Lock} is between Morning coffee and Lock',
    ],
  );
});

test("a field's red label is no error, and another field's error is not its own", () => {
  const label = (name) => text(name, { clues: 'MuiFormLabel-root Mui-error' });
  const form = sketch([
    node('group', [label('City*'), node('button', ''), text('City is required', { clues: 'Mui-error' })]),
    node('group', [text('Zipcode*'), node('field', { value: '60601' })]),
  ]);
  judge(form, ['Verify the {zipcode|city} error disappears']);
  expect(passes('Verify the error "City*" is shown', form)).toBe(false);
});

test('a notice that there are none is not the things themselves', () => {
  const filter = node('button', 'Unread messages');
  judge(sketch([filter, text('No unread messages')], 'android'), ['Verify there are {no |some }unread messages']);
});

test("a chat's header is not its list of other chats", () => {
  const bubble = (words, left) => node('row', { clues: 'bubble', bounds: [left, 0, left + 100, 0] }, [text(words)]);
  const bubbles = [bubble('Hello', 210), bubble('See you', 295), bubble('Bye', 210)].map((each, at) => ({
    ...each,
    bounds: [each.bounds[0], 60 + at * 50, each.bounds[2], 100 + at * 50],
  }));
  const pane = node('group', [node('heading', 'Ann Lee'), node('group', bubbles), node('field', { hint: 'Message' })]);
  const chats = node('group', [node('heading', 'Chats'), node('list', [row('Bob Ray'), row('Ann Lee')])]);
  judge(sketch([node('group', { across: true }, [chats, pane])]), [
    'Verify the chat header shows {Ann Lee|Chats|Bob Ray|Bye}',
  ]);
});

test('a reason that names a control is checked too', () => {
  const screen = sketch([
    node('switch', 'Wi-Fi'),
    node('switch', 'Sound', { checked: true }),
    node('button', 'Sync', { disabled: true }),
  ]);
  judge(screen, ['Verify Sync is disabled because {Wi-Fi|Sound} is off']);
});

test('left and right of a neighbour', () => {
  const tiles = node(
    'group',
    { across: true },
    ['Mail', 'Maps', 'Music'].map((name) => row(name)),
  );
  judge(sketch([tiles], 'android'), [
    'Verify Maps is to the {left|right} of Music',
    'Verify Maps is {right|left} of Mail',
  ]);
});

test("a card's amounts are chosen one by one", () => {
  const pill = (sum, selected) => node('group', { clickable: true, selected }, [text(sum)]);
  const tips = node('row', { across: false }, [
    text('Tip your rider'),
    node('group', { across: true }, [pill('₹20', true), pill('₹70', false)]),
  ]);
  const card = node('row', { across: false }, [text('Bill'), text('Total ₹320')]);
  judge(sketch([node('list', [tips, card])], 'android'), ['Verify the {₹20|₹70} tip is selected']);
});
