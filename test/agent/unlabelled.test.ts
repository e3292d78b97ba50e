import { expect, test } from 'vitest';
import { sharedRunner } from '../support/runs.ts';

const { expectOnly, passed } = sharedRunner();

const says = (words) => `onclick="document.querySelector('output').append(' ${words}')"`;

test("a verb is its row's button, and never the row", async () => {
  const card = (name, button) => `<li><b>${name}</b> <span>2 spots left</span> ${button}</li>`;
  const page = `<ul>${card('Yin Yoga', `<button ${says('Booked yoga')}>Book</button>`)}
    ${card('Power Spin', '<button>Join waitlist</button>')}</ul><output></output>`;
  await expectOnly(page, ['Book Yin Yoga', '"Booked yoga" is shown'], 'Tap Book for Power Spin');
});

test('a ticket goes by its number or its subject, and its box is ticked without opening it', async () => {
  const ticket = (number, subject) => `<tr><td><input type=checkbox><td>#${number}
    <td><button ${says(`Opened ${number}`)}>${subject}</button><td>Ann<td><button ${says(`Closed ${number}`)}>Close</button>`;
  const page = `<h1>Tickets</h1><table>${ticket(101, 'Printer offline')}${ticket(102, 'Password reset')}</table><output></output>`;
  await expectOnly(
    page,
    [
      'Select the checkboxes for Printer offline and Password reset',
      '2 checkboxes are checked',
      'Tap Close for ticket #102',
      '"Closed 102" is shown',
    ],
    '"Opened 101" is shown',
  );
});

test('a field goes by its unit, its column or the button of its form', async () => {
  const page = `<input placeholder="Enter Calories" id=calories><form><textarea placeholder="Say something"></textarea>
    <button type=button>Reply</button></form><table><thead><tr><th>Item<th>Price<th>Total<tbody>
    <tr><td>Logo<td><input oninput="this.parentNode.nextSibling.textContent='$'+this.value"><td>$0</table>
    <label><input type=checkbox>I would like to receive order updates</label>`;
  await expectOnly(
    page,
    [
      'Enter 500 calories',
      'Type "Thanks" in the reply box',
      'Set the price to 300',
      'Check the box to receive order updates',
      '"$300" is shown and the checkbox is checked',
      'The calories field contains "500"',
    ],
    'The calories field contains "Thanks"',
  );
});

test('a comment is counted past the replies before it', async () => {
  const card = (name) =>
    `<div class="card"><b>${name}</b><p>Hello</p><button ${says(`To ${name}`)}>Reply</button></div>`;
  const page = `<style>*{border:0 solid}.replies{margin-left:40px}.replies>div{height:900px}</style><h1>Comments</h1>
    <div>${card('amy')}${card('max')}<div class="replies">${card('ram')}${card('kim')}</div>${card('joe')}</div><output></output>`;
  await expectOnly(
    page.replaceAll('"card"', '"p-4 bg-white"'),
    ['The last comment is by joe', 'Tap Reply on the first comment', '"To amy" is shown'],
    'The last comment is by max',
  );
});

test('a denial looks through the rows that have yet to load', async () => {
  const page = `<h1>History</h1><ul></ul><p>Loading more…</p><script>
    const [list, more] = document.querySelectorAll('ul, p');
    const load = () => {
      for (let n = 0; n < 15; n++) list.innerHTML += '<li style="height:90px">Workout ' + (list.children.length + 1);
      if (list.children.length > 15) more.remove();
    };
    load();
    new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && load()).observe(more);</script>`;
  expect(await passed(page, ['Workout 20 is not in the history'])).toBe(0);
  expect(await passed(page, ['Workout 99 is not in the history'])).toBe(1);
});

test('a search that finds nothing has been made', async () => {
  const page = `<form onsubmit="document.querySelector('p').textContent='No recipes found! Please try again';return false">
    <input type=search></form><p class=error></p>`;
  await expectOnly(page, ['Search for "sushi"', '"No recipes found" is shown'], '"Sushi rolls" is shown');
});

test('one entry is removed or renamed by its own controls alone', async () => {
  const page = `<input aria-label="Filter by name" value="P"><button ${says('Wiped')}>Delete all photos</button><ul>
    <li>Photos <button onclick="this.parentNode.remove()">Delete</button><li>Notes <button>Delete</button></ul><output></output>`;
  await expectOnly(page, ['Remove "Photos" from the list', '"Wiped" is not shown'], 'Rename the file to "a.pdf"');
});

test('boxes in one line go by their captions', async () => {
  const page = ['News', 'Offers', 'SMS'].map((name) => `<label><input type=checkbox>${name}</label>`).join(' ');
  const steps = [
    'Tick the checkboxes for Offers and SMS',
    'Click the boxes for News and SMS',
    'News and Offers are checked',
  ];
  await expectOnly(page, steps, 'SMS is checked');
});

test('whom a booking is with tells its row', async () => {
  const booking = (name) =>
    `<li><a ${says(`Opened ${name}`)} href="#">${name}</a> <button ${says(`Off: ${name}`)}>Cancel</button>`;
  const page = `<ul>${booking('Amy Chen')}${booking('Dev Patel')}</ul><button ${says('Agreed')}>Yes</button><output></output>`;
  await expectOnly(
    page,
    ['Cancel the booking with Dev Patel', 'Confirm the booking with Yes', '"Off: Dev Patel Agreed" is shown'],
    'Close the chat with Amy Chen',
  );
});

test.each(['Cancel', 'Keep', 'No show', '×'])(
  'a list that is drawn anew loses one entry, though each has "%s"',
  async (other) => {
    const page = `<h1>Notes</h1><ul></ul><script>
    let notes = ['Call the bank', 'Is the boiler on?', 'Buy stamps'];
    const draw = () => (document.querySelector('ul').innerHTML = notes.map((note, at) =>
      \`<li><span>\${note}</span> <button>${other}</button> <button onclick="notes.splice(\${at}, 1); draw()">Delete</button>\`).join(''));
    draw();
  </script>`;
    await expectOnly(page, ['Delete "Call the bank"', 'There are 2 notes'], '"Call the bank" is shown');
  },
);

test('several seats are chosen by their numbers', async () => {
  const page = ['B1', 'B2', 'B3']
    .map((seat) => `<button aria-pressed=false onclick="this.ariaPressed=true">${seat}</button>`)
    .join('');
  await expectOnly(
    `<h1>Seats</h1>${page}`,
    ['Select seats B1 and B3', 'Seat B1 is selected', 'Seat B3 is selected'],
    'Seat B2 is selected',
  );
});

test.each([
  ['its row', "this.parentNode.innerHTML = 'Sure? <button onclick=yes()>Delete</button> <button>Cancel</button>'"],
  [
    'place of the list',
    "list.innerHTML = '<p>Delete it?</p><ul><li><button onclick=yes()>Delete</button><li><button>Cancel</button></ul>'",
  ],
])('a question in %s is answered', async (_, ask) => {
  const file = (name) => `<tr><td>${name}<td><button onclick="${ask}">Delete</button>`;
  const page = `<h1>Files</h1><div id=list><table>${['Alpha', 'Beta', 'Gamma'].map(file).join('')}</table></div>
    <script>const yes = () => (list.innerHTML = '<p>Two are left</p>')</script>`;
  await expectOnly(page, ['Delete the file "Beta"', '"Two are left" is shown'], '"Beta" is shown');
});

test('what follows "with" may be a button, and is no mere mention', async () => {
  const page = `<ul><li><h3>Mia Chen</h3><p>Referred by Dev</p><button ${says('Off')}>Cancel</button><li><h3>Dev Patel</h3><p>Completed</p></ul>
    <div><button ${says('Paid online')}>PayPal</button> <button ${says('Unpaid')}>Confirm</button></div><output></output>`;
  await expectOnly(page, ['Confirm the booking with PayPal', '"Paid online" is shown'], 'Cancel the booking with Dev');
});
