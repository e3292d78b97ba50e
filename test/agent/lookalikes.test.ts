import { expect, test } from 'vitest';
import { sharedRunner } from '../support/runs.ts';

const { passed } = sharedRunner();

const button = (label, outcome) => `<button onclick="document.body.append(new Text('${outcome}'))">${label}</button>`;

test.each([
  ['colour', 'bg-blue-50 font-bold', ''],
  ['picture', '', '<img alt="" width=20 height=20>'],
])('a row with a %s of its own is still the first', async (_, classes, picture) => {
  const row = (name, more = '', start = '') =>
    `<div class="flex p-2 ${more}">${start}<p>${name}</p><p>Viewer</p>${button('Remove', `Removed ${name}`)}</div>`;
  const page = `<style>*{border:0 solid}.flex{display:flex}</style><div>${row('Ann', classes, picture)}${row('Bob')}${row('Cy')}</div>`;
  expect(await passed(page, ['Tap Remove in the first row', '"Removed Ann" is shown', 'Bob is first'])).toBe(2);
});

test('"without saving" may be part of a label', async () => {
  const page = button('Leave', 'Saved') + button('Leave without saving', 'Discarded');
  expect(await passed(page, ['Leave without saving', '"Discarded" is shown'])).toBe(2);
});

test('the word after a named switch is its state, not its other side', async () => {
  const page = `<div><span>Visibility</span> <input type=checkbox role=switch onchange="state.textContent='Public'"> <span id=state>Private</span></div>`;
  expect(await passed(page, ['Set Visibility to Private', '"Public" is shown'])).toBeLessThan(2);
});

test('what a tab at the side includes may begin above it', async () => {
  const page = `<div style="display:flex"><div role=tablist style="display:grid"><button role=tab>General</button>
    <button role=tab aria-selected=true>Members</button></div><div role=tabpanel><div>Ann</div><div>Bob</div><div>Cy</div></div></div>`;
  expect(await passed(page, ['Members does not include "Ann"'])).toBe(0);
});

test('a first screen is not the dashboard, and an error page is not home', async () => {
  expect(await passed('<h1>Notes</h1>', ['Given I am on the dashboard'])).toBe(0);
  expect(await passed('<h1>Something went wrong</h1>', ['Given I am on the home page'])).toBe(0);
});

test('a red remark that objects to nothing is no error', async () => {
  const page = '<label>Quantity<br><input></label><div style="color:#b12704">Only 3 left in stock</div>';
  expect(await passed(page, ['No error is shown', 'An error is shown'])).toBe(1);
});

test("a list of bare fields ends at its Add button, and a field's errors at the next box", async () => {
  const list = '<div>Subtasks</div><input><br><input><br><button>Add subtask</button><hr><textarea></textarea>';
  expect(await passed(list, ['Type "a" in the second subtask', 'Type "b" in the third subtask'])).toBe(1);
  const form = '<label>Email <input></label><br><label><input type=checkbox> Terms</label><p class=error>Required</p>';
  expect(await passed(form, ['The Email field shows "Required"'])).toBe(0);
});

test('a claim is not taken for the words that were typed', async () => {
  const page = '<input aria-label=Comment><p>Status: <b>closed</b></p>';
  expect(await passed(page, ['Type "Status is open" in Comment', 'Verify Status is open'])).toBe(1);
});

test('a product is not listed at its old price', async () => {
  const page = '<ul><li><h3>Mug</h3><s>$30</s> <b>$10</b><li><h3>Plate</h3><b>$20</b></ul>';
  expect(await passed(page, ['Mug is shown in the list at $10', 'Mug is shown in the list at $30'])).toBe(1);
});

test('a remark in brackets is no row for a menu link or a labelled field', async () => {
  const page = `<nav><ul><li><a href=#a>Orders</a><li><a href=#b>Settings</a></ul></nav>
    <div class=form-row><label for=a>Phone</label><input id=a></div><div class=form-row><label for=b>Email</label><input id=b></div>`;
  expect(await passed(page, ['Tap "Settings" (Einstellungen)', 'Type "5" in the Phone field (US format)'])).toBe(2);
});

test('going back to a place takes the link that names it before a bare Back', async () => {
  const page = `${button('Back', 'Discarded')}<h1 id=place>Edit order</h1><a href=# onclick="place.textContent='Invoices'">Invoice list</a>`;
  expect(await passed(page, ['Go back to the invoices page', '"Discarded" is not shown'])).toBe(2);
});

test('two pagers that agree tell the page', async () => {
  const pager = '<nav><a href=#1>1</a> <a href=#2 aria-current=page>2</a> <a href=#3>3</a></nav>';
  expect(await passed(`${pager}<p>Orders</p>${pager}`, ['Verify I am on page 2', 'Verify I am on page 3'])).toBe(1);
});

test('a term does not have the value of the next term', async () => {
  const page = '<h2>Confirm transfer</h2><dl><dt>From<dd>Savings<dt>To<dd>Checking<dt>Amount<dd>$75.00</dl>';
  expect(await passed(page, ['Verify From is Savings', 'Verify To is Checking', 'Verify From is Checking'])).toBe(2);
});

const lane = (title, ...cards) =>
  `<div class=column style="width:110px"><p class=name>${title}</p>${cards.map((card) => `<div class=task onclick="void 0"><p>${card}</p><p>0 of 2</p></div>`).join('')}</div>`;
const icon = '<img alt=board width=16 height=16>';
const board = `<div style="display:flex"><div style="width:70px"><h4>All boards</h4><div>${icon} Work</div><div>${icon} Home</div></div>
  ${lane('Todo (2)', 'Plan', 'Draw')}${lane('Next (1)', 'Ship')}${lane('Later (0)')}</div>`;

test('a card is not under the plain title of the empty column beside its own', async () => {
  expect(await passed(board, ['Draw is under Todo', 'Ship is under Later'])).toBe(1);
});

test('the board is not the list of boards', async () => {
  expect(await passed(board, ['Test is gone from the board', 'Draw is gone from the board'])).toBe(1);
});

test('the toast that says a task was deleted does not show the task', async () => {
  const page = `<ul><li>Pay rent<li id=task>Book flights <button onclick="task.remove();news.textContent='\\'Book flights\\' deleted'">Delete</button></ul><p role=status id=news></p>`;
  const steps = ['Tap Delete', `"'Book flights' deleted" is shown`, '"Book flights" is the only task left'];
  expect(await passed(page, steps)).toBe(2);
});

test('a section of a sidebar does not have what is beside the sidebar', async () => {
  const page = `<div style="display:flex;height:95vh"><div style="width:110px"><div><button>Notes</button></div><div><button>Starred</button></div>
    <div><button>Trash</button></div><div><button><h4>Categories</h4></button><button>+</button></div><p>Recipes</p></div>
    <div style="flex:1"><p>Welcome note</p><p style="margin-top:400px">Last note</p></div></div>`;
  const steps = ['"Recipes" is in the Categories section', '"Last note" is in the Categories section'];
  expect(await passed(page, steps)).toBe(1);
});

test('a caption at the side has under it all that is beside it', async () => {
  const page =
    '<div style="display:flex;gap:30px"><div><p>Members</p></div><div id=names style="flex:1"><p>Ann</p><p>Bob</p></div></div>';
  expect(await passed(page, ['Bob is under Members', 'Cy is under Members'])).toBe(1);
});

test('a bare line of totals is not a row like the boxed one over it', async () => {
  const page = `<style>*{border:0 solid}.border{border-width:1px}.flex{display:flex;gap:9px}</style><h1>Your cart</h1>
    <div class="flex gap-4 p-4 border"><span>Socks</span><span>$15</span></div><div class="flex gap-4"><span>Tax</span><span>$1</span></div>`;
  expect(await passed(page, ['Only Socks is left in the cart', 'There are 2 items in the cart'])).toBe(1);
});
