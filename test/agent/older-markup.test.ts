import { expect, test } from 'vitest';
import { IMPATIENT, sharedRunner } from '../support/runs.ts';

const { runSteps } = sharedRunner();

/** The steps pass, and the twin then fails. */
async function expectOnly(page, steps, twin) {
  const run = await runSteps(page, [...steps, twin], IMPATIENT);
  expect(
    run.steps.map(({ status }) => status === 'passed'),
    run.error,
  ).toEqual([...steps.map(() => true), false]);
}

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
