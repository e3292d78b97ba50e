import { expect, test } from 'vitest';
import { judge, pair, passes, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const title = (words) => text(words, { bounds: [0, 0, 400, 60] });
const entry = (name, remark, ...more) =>
  node('row', { clickable: true }, [node('group', [text(name), text(remark)]), ...more]);
const phone = (...nodes) => sketch(nodes, 'android');

test('a setting is on or off by its switch, and has only its own subtitle', () => {
  const screen = phone(
    title('Settings'),
    node('list', [
      entry('Dark mode', 'Use a dark theme', node('switch', { checked: true })),
      entry('Sounds', 'Play a chime', node('switch')),
      entry('Language', 'English'),
    ]),
  );
  judge(screen, [
    'Verify {Dark mode|Sounds}: ON',
    'Verify {Dark mode|Sounds} is activated',
    'Verify {Sounds|Dark mode} is inactive',
    'Dark mode is on whereas Sounds is {off|on}',
    'Dark mode is off or Sounds is {off|on}',
    'Sounds is off as well as {|Dark mode}',
    '"{Use a dark theme|Play a chime}" is shown under Dark mode',
    '"{Use a dark theme|Play a chime}" is shown below Dark mode',
    'The selected language is {English|French}',
    'Verify Language - {English|French}',
    'The app bar title is {Settings|Dark mode}',
    'Verify the page header is "{Settings|Language}"',
  ]);
});

test('a remark belongs to the field over it, and a placeholder is no content', () => {
  const at = (top, height) => ({ bounds: [0, top, 400, top + height] });
  const screen = phone(
    text('Sign up', at(0, 40)),
    text('Name', at(60, 20)),
    node('field', { hint: 'Your name', value: '', ...at(82, 40) }),
    text('Email', at(140, 20)),
    node('field', { hint: 'you@example.com', value: 'ann@', ...at(162, 40) }),
    text('Enter a valid email', at(204, 16)),
  );
  judge(screen, [
    '{Email|Name} has the error "Enter a valid email"',
    '"Enter a valid email" is displayed below {Email|Name}',
    'The error message for {Email|Name} is "Enter a valid email"',
    'I see "Enter a valid email" beneath the {Email|Name} input',
    '"Name" is listed {before|after} "Enter a valid email"',
    '{Name|Email} has no validation message',
    'The {Name|Email} field is valid',
    '"ann@" is entered in the {Email|Name} field',
    '"Your name" is {shown in|in} the Name field',
    'The {Sign up|Name} screen is shown',
  ]);
});

test("a badge is its own tab's", () => {
  const tab = (...words) =>
    node(
      'group',
      { clickable: true },
      words.map((each) => text(each)),
    );
  judge(phone(title('Shop'), node('group', { across: true }, [tab('Home'), tab('3', 'Inbox'), tab('Account')])), [
    'The badge on the {Inbox|Home} tab is 3',
    'The {Inbox|Home} tab has a badge of 3',
    'There is no badge on the {Home|Inbox} tab',
    'The {Home|Inbox} badge is gone',
  ]);
});

const cart = (total, ...names) =>
  phone(
    title('Cart'),
    node(
      'list',
      names.map((name, at) => entry(name, `Qty: ${at + 2}`, text(`$${at + 4}.00`))),
    ),
    node('group', [pair('Discount', '-$1.00'), pair('Tax', '$0.65'), pair('Order total', total)]),
  );

test('a denial of several things covers each', () => {
  judge(cart('$9.00', 'Latte', 'Iced Latte', 'Bagel'), [
    'The cart does not contain Tea or {Juice|Bagel}',
    "I don't see {Juice|Bagel} or Tea",
    'The cart shows no Tea or {Juice|Bagel}',
    'The cart contains neither Tea nor {Juice|Bagel}',
    'Verify Tea or {|Bagel} is missing',
  ]);
});

test("a figure is its own line's", () => {
  judge(cart('$9.00', 'Latte', 'Iced Latte', 'Bagel'), [
    'Verify {4|3} x Bagel is in the cart',
    'I see Latte for {$4.00|$5.00}',
    'A {$1.00|$0.65} discount is shown',
    'The total is under {$10|$8}',
    'The total does not exceed {$10|$8}',
  ]);
});

test('a change is measured against the screen before', () => {
  judge(
    cart('$9.00', 'Latte', 'Bagel'),
    [
      'The total is {lower|higher} than before',
      'The total is {$3.00|$2.00} less than before',
      'The total {has changed|is not affected}',
      'The total did not {increase|decrease}',
      '{One item was|Two items were} removed',
    ],
    { before: cart('$12.00', 'Latte', 'Bagel', 'Tea') },
  );
});

test('a row that says otherwise outweighs its name', () => {
  judge(phone(title('Class'), node('list', [row('Ann', 'Absent'), row('Ben', 'Present'), row('Cleo', 'Late')])), [
    '{Ben|Ann|Cleo} is Present',
    '{Ann|Ben} is absent',
  ]);
  judge(phone(title('Flat'), node('group', [pair('Pets allowed', 'No'), pair('Breakfast included', 'Yes')])), [
    'Verify {Breakfast included|Pets allowed}',
  ]);
});

test('what is said of several is said of each', () => {
  const task = (name, checked) => row(node('checkbox', { checked }), name);
  judge(phone(title('Tasks'), node('list', [task('Milk', true), task('Eggs', false), task('Tea', false)])), [
    '"{Eggs|Milk}" and "Tea" are not completed',
    'All tasks except "{Milk|Tea}" are unchecked',
    '{1|2} of the 3 tasks is done',
  ]);
});

test.each([
  ['I see old.xlsx', text('budget-old.xlsx')],
  ['The Follow button is shown', node('button', 'Follow back')],
  ['Verify $250 was sent to Alex', text('You are sending $250 to Alex')],
  ['A success message is shown', text('Your payment was not successful')],
  ['A success message is shown', text('We will write once your payment is successful')],
  ['I see In stock', text('Back in stock soon')],
  [
    'A dialog titled "No undo" is shown',
    node('dialog', [text('Delete photo?'), text('No undo'), node('button', 'OK')]),
  ],
])('%s is not borne out by words that say something else', (step, shown) => {
  expect(passes(step, phone(title('Details'), shown))).toBe(false);
});
