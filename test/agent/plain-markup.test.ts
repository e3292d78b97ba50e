import { test } from 'vitest';
import { sharedRunner } from '../support/runs.ts';

const { expectOnly } = sharedRunner();

test('a table whose headings are a table of their own has columns', async () => {
  const row = (name, age, isMember) =>
    `<tr><td>${name}<td>${age}<td><input type=checkbox disabled ${isMember ? 'checked' : ''}>`;
  await expectOnly(
    `<style>table{width:300px;table-layout:fixed}</style>
    <div><table class=grid-table><tr><th>Name<th>Age<th>Member</table></div>
    <div style="overflow:auto;height:50px"><table class=grid-table>${row('Ann', 24, true)}${row('Bob', 31)}${row('Cy', 58)}</table></div>`,
    ['Bob has an age of 31', 'The table is sorted by age, youngest first', '3 rows are left'],
    'Ann has an age of 31',
  );
});

test('a link to a script stays in the app', async () => {
  await expectOnly(
    `<p id=page>Page one</p><a href="javascript:void(0)" onclick="page.textContent='Page two'">Next</a>`,
    ['Go to the next page', 'I now see "Page two"'],
    'I still see "Page one"',
  );
});

test('a checkbox is ticked through the label that is drawn over it', async () => {
  await expectOnly(
    `<div style="position:relative"><label style="position:relative;z-index:1;display:block;padding:12px 30px"
    onclick="box.checked=!box.checked">Gift wrap</label><input id=box type=checkbox style="position:absolute;top:10px"></div>`,
    ['Tick Gift wrap'],
    'Gift wrap is unchecked',
  );
});

test('the first of two like fields is still the first once it is filled', async () => {
  await expectOnly(
    '<p><input placeholder="Search cars"></p><p><input placeholder="Search cars"></p>',
    [
      'Type "ch" in the first Search cars field',
      'Type "da" in the first Search cars field',
      'The second field is empty',
    ],
    'The first field is empty',
  );
});

test('a section is open by its body, though its handle is a link in a heading', async () => {
  await expectOnly(
    '<div><h3><a href="#">Returns</a></h3></div><div><h3><a href="#">Shipping</a></h3><p>Two days by road</p></div>',
    ['Shipping is expanded'],
    'Shipping is collapsed',
  );
});

test('the menu is the one that is open', async () => {
  await expectOnly(
    `<button>Archive</button><div style="position:fixed;inset:0;background:#0008"></div>
    <ul class=popover style="position:fixed;top:40px;background:#fff"><li>Settings<li>Sign out</ul>`,
    ['The menu offers "Sign out"'],
    'The menu offers "Archive"',
  );
});

test('on a page that is drawn anew at each tap, a dropdown offers only what has come up', async () => {
  await expectOnly(
    `<div id=app></div><script>
    const chosen = { From: 'London', To: 'Pick one' };
    const option = (name) => (city) => \`<div onclick="chosen.\${name}='\${city}';draw()">\${city}</div>\`;
    const dropdown = (open) => (name) => \`<div><label>\${name}</label>
      <div class=form-select onclick="draw('\${name}')"><span>\${chosen[name]}</span> <i class=icon-down>▾</i></div>
      \${open === name ? ['London', 'York'].map(option(name)).join('') : ''}</div>\`;
    var draw = (open) => (app.innerHTML = ['From', 'To'].map(dropdown(open)).join(''));
    draw();</script>`,
    ['Open the To dropdown and choose York', 'Select "London" for To', '"York" is not shown'],
    'Choose Bath from the To list',
  );
});

test('signing in returns to the first tab of a bar that marks none', async () => {
  await expectOnly(
    `<main id=main><input placeholder=Email><input type=password placeholder=Password>
    <button onclick="show('Shop');bar.hidden=false">Log in</button></main>
    <div id=bar hidden style="position:fixed;bottom:0;left:0;right:0"><div style="display:flex">
    ${['Shop', 'Cart', 'Profile'].map((tab) => `<div style="flex:1" onclick="show('${tab}')">${tab}</div>`).join('')}</div></div>
    <script>var show = (tab) => (main.innerHTML = tab === 'Profile' ? '<h1>Me</h1><button>Log out</button>' : '<h1>Fresh today</h1>')</script>`,
    ['Log in with "sam@example.com" and "secret"', '"Fresh today" is shown'],
    '"Me" is shown',
  );
});

test('a sentence about a dialog is none, and a closed drawer covers nothing', async () => {
  await expectOnly(
    `<p>Tap outside the dialog to close it.</p><button onclick="this.textContent='Liked'">Like</button>
    <div role=dialog aria-modal=true inert style="position:fixed;inset:0 100% 0 -70%"><a href="#">Home</a></div>`,
    ['Tap Like', '"Liked" is shown', 'The dialog is closed'],
    'The dialog is still open',
  );
});

test('a field for tags holds its chips', async () => {
  const chip = (name) => `<span onclick="picked.append('Picked ${name}')">${name}</span>`;
  await expectOnly(
    `<label for=tags>Tags</label><div onclick="" style="display:flex;gap:8px;cursor:pointer">${chip('neat')}${chip('handy')}<input id=tags></div>
    <p id=picked></p>`,
    ['The Tags field contains "handy"', 'Click the tag neat', '"Picked neat" is shown'],
    'The Tags field does not contain "neat"',
  );
});

test('a filter goes by its column, and a numbered tab by its words', async () => {
  await expectOnly(
    `<a href="#" onclick="this.textContent='Opened'">2. Billing</a>
    <table><tr><td><input><td><input id=city></tr><tr><th>Name<th>City<tr><td>Ann<td>Riga</table>`,
    ['Tap "Billing"', 'Type "9 June, 2027" in the City filter', 'The second field is back to "9 June 2027"'],
    'Type "Ann" in the Age filter',
  );
});

test('a calendar is not on the month of the days that fill its last week', async () => {
  await expectOnly(
    `<div class=calendar><h2>September</h2><div><button aria-label="30 September, 2027">30</button>
    <button aria-label="1 October, 2027">1</button></div></div>`,
    ['The calendar shows September', '"1 October" is shown'],
    'The calendar shows October',
  );
});

test('a slot that is not chosen is not disabled', async () => {
  await expectOnly(
    '<p>Step 2 of 3</p><div><button aria-pressed=false>9:00</button> <button aria-pressed=false disabled>9:30</button></div>',
    ['Step 2 of 3 is displayed', 'The 9:30 slot is disabled', 'The 9:00 slot is enabled'],
    'The 9:00 slot is disabled',
  );
});

test('a folder has as many files as its row says', async () => {
  const row = (name, count) => `<li><button>${name}</button> <span>${count} files</span>`;
  await expectOnly(
    `<ul>${row('Invoices', 2)}${row('Photos', 0)}</ul>`,
    ['The Invoices folder has 2 files'],
    'The Photos folder has 1 file',
  );
});

test('an item is chosen from the menu that a row has open', async () => {
  await expectOnly(
    `<ul><li>Ann <button aria-label="More options">⋮</button><li>Bob <button aria-label="More options">⋮</button>
    <div role=menu><button role=menuitem onclick="this.parentNode.replaceWith('Suspended')">Suspend</button>
    <button role=menuitem>Remove</button></div></ul>`,
    ['Choose Suspend from the menu', '"Suspended" is shown'],
    '"Remove" is shown',
  );
});

test('a place may ask to sign in only if the flow expects it', async () => {
  const page = `<main id=main><h1>Basket</h1><a href="#" onclick="main.innerHTML = wall.innerHTML">Checkout</a></main>
    <template id=wall><h1>Sign in</h1><input placeholder=Email><input type=password placeholder=Password><button>Sign in</button></template>`;
  await expectOnly(
    page,
    ['Go to checkout', 'The sign in screen is shown', 'Leave the form blank', 'If asked to sign in, type "a" in Email'],
    'Leave all fields empty',
  );
  await expectOnly(page, [], 'Go to checkout');
});

test('an order goes by its bare number, and a notice by its words', async () => {
  const notice = (text) =>
    `<div role=alert>${text} <button aria-label=Close onclick="this.parentNode.remove()">×</button></div>`;
  await expectOnly(
    `${notice('Disk is full')}${notice('New login')}<h1>Orders</h1><input aria-label=Find><p>2 results</p>
    <table><tr><th>Order<th>Status<tr><td>OR17<td>Shipped<tr><td>OR18<td>Pending</table>`,
    [
      'Close the alert that says "New login"',
      '"Disk is full" is shown',
      '"Order OR19" is not on the page yet',
      'Type "OR" in Find',
      'It says "2 results"',
      'Order OR17 has the status Shipped',
    ],
    'Order OR18 has the status Shipped',
  );
});
