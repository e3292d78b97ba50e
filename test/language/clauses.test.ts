import { describe, expect, test } from 'vitest';
import { slotsIn } from '../../main/domain/text.ts';
import { commandsOf, readingsOf } from '../support/steps.ts';

const reads = (table) =>
  test.each(Object.entries(table))('%s', (written, read) => {
    expect(readingsOf(written).join(' | ')).toBe(read);
  });

describe('"and" and commas', () => {
  reads({
    'Tap Review and place order': 'Tap "Review and place order"',
    'Tap Yes, delete it': 'Tap "Yes, delete it"',
    'Tap OK, got it': 'Tap "OK, got it"',
    'Tap Move to archive': 'Tap "Move to archive"',
    'Tap Siri and Search': 'Tap "Siri and Search"',
    'The Terms and Conditions link is visible': 'Check that the Terms and Conditions link is shown',
    'The Help & Support page is shown': 'Check that the Help & Support screen is shown',
    'Tap Save and close the dialog': 'Tap "Save" | Dismiss the dialog',
    'Tap Profile and log out': 'Tap "Profile" | Log out',
    'Tap "A" and "B"': 'Tap "A" | Tap "B"',
    'Tap Settings, then Profile': 'Tap "Settings" | Tap "Profile"',
    'Type salt and pepper in the search box': 'Type "salt and pepper" in the search box',
    'Type Made in Italy in the Name field': 'Type "Made in Italy" in the Name field',
    'Type "a, then tap Delete" in Note': 'Type "a, then tap Delete" in "Note"',
    'Set Width to 2 and Height to 3': 'Set "Width" to "2" | Set "Height" to "3"',
    'Drag "A" and drop it on "B"': 'Drag "A" onto "B"',
    'Tap Save to verify that "Saved" appears': 'Tap "Save" | Check that "Saved" is shown',
    'Verify Terms and Conditions is shown': 'Check that "Terms and Conditions" is shown',
    'Verify "A" and "B" are not shown': 'Check that "A" is not shown and "B" is not shown',
    'Verify neither "A" nor "B" is shown': 'Check that "A" is not shown and "B" is not shown',
    'I do not see "A" or "B"': 'Check that "A" is not shown and "B" is not shown',
    'Verify "A" is shown but "B" is not': 'Check that "A" is shown and "B" is not shown',
    'Verify "A" is shown and tap OK': 'Check that "A" is shown | Tap "OK"',
  });
});

describe('ways of putting it', () => {
  reads({
    'Now, could you please click **Log in**?': 'Tap "Log in"',
    '**Tap** `Save`': 'Tap "Save"',
    "Tap 'Don't save'": 'Tap "Don\'t save"',
    'Tap 「ログイン」': 'Tap "ログイン"',
    'Tap « Créer »': 'Tap "Créer"',
    'Tap Настройки': 'Tap "Настройки"',
    'When Alice long presses "Milk"': 'Long-press "Milk"',
    'Then Alice should not see "Milk"': 'Check that "Milk" is not shown',
    "Confirm that you're on the Settings page": 'Check that the Settings screen is shown',
    'Check Milk': 'Turn on "Milk"',
    'Check Milk is checked': 'Check that "Milk" is checked',
    'Open Display': 'Go to "Display"',
    'Navigate to the orders list': 'Go to the orders list',
    'Search results show "Lamp"': 'Check that "Search results" contains "Lamp"',
    'Add a Desk Lamp to the cart': 'Add "Desk Lamp" (cart)',
    'Log in as admin': 'Log in as "admin"',
    'Assert there are no completed todos': 'Check that the number of completed todos is exactly 0',
    'If a cookie banner is shown, accept it': 'If a cookie banner is shown, accept the dialog',
    'Apply the promo code "SAVE10"': 'Type "SAVE10" in the promo code | Tap "Apply"',
    'Verify the Pay button cannot be clicked': 'Check that the Pay button is not enabled',
    'Optionally close the popup': 'If a dialog is shown, dismiss the dialog',
    'Press Delete': 'Tap "Delete"',
    'The driver taps "Accept"': 'Tap "Accept"',
    "Next, we'll tap Save": 'Tap "Save"',
    'Tap Allow once': 'Tap "Allow once"',
    'In the Email field type "a"': 'Type "a" in the Email field',
    'From the Country dropdown, select Peru': 'Set the Country dropdown to "Peru"',
    'Open the menu by tapping the gear icon': 'Tap the gear icon',
    'Wait for 500ms': 'Wait 0.5 s',
    'Verify "Milk" is shown on the Cart page': 'Check that the Cart screen is shown and "Milk" is shown',
  });
});

describe('"it"', () => {
  reads({
    'Scroll to "Terms". Tap it': 'Scroll to "Terms" | Tap "Terms"',
    'Type "a" in Name and clear it': 'Type "a" in "Name" | Clear "Name"',
    'Add "A", delete it and verify it is gone': 'Add "A" | Remove "A" | Check that "A" is not shown',
    'Tap Delete and verify it is gone': 'Tap "Delete" | Not understood: "verify it is gone"',
    'Verify "A" and "B" are shown. Tap it': 'Check that "A" is shown and "B" is shown | Not understood: "Tap it"',
  });
});

describe('what came before', () => {
  reads({
    'Tap Save. After tapping the Save button, tap OK': 'Tap "Save" | Tap "OK"',
    'Tap Done. After saving, tap OK': 'Tap "Done" | Not understood: "After saving" | Tap "OK"',
    'Type "a". Again': 'Type "a" | Not understood: "Again"',
    'Create a playlist. Name it "Chill"': 'Begin a new playlist | Type "Chill" in name',
    'Click Browse and select "cv.pdf"': 'Upload "cv.pdf" to "Browse"',
    'Delete "Milk" by tapping the bin': 'Tap "the bin" next to Milk',
  });
});

test.each([
  'Order placed',
  'Post deleted',
  'Download complete',
  'Sync failed',
  'Order total',
  'Book added to the list',
])('%s is no tap', (written) => expect(commandsOf(written).map(({ kind }) => kind)).not.toContain('tap'));

describe('tables', () => {
  reads({
    '| # | Action | Expected result |\n|---|---|---|\n| 1 | Click Save | "Saved" is shown |':
      'Tap "Save" | Check that "Saved" is shown',
    'When I fill in the following:\n  | Email | a@b.c |\n  | Name | Al, Jr. |':
      'Type "a@b.c" in "Email" | Type "Al, Jr." in "Name"',
  });

  test('one with a column of any other kind is not understood', () => {
    expect(commandsOf('| Action | Data |\n| Click Save | 5 |').map(({ kind }) => kind)).toEqual(['unknown', 'unknown']);
  });
});

describe('hooks', () => {
  reads({
    'Tap the login button, then ${hooks:Create Test User}, then verify the user appears':
      'Tap the login button | Run the hook "Create Test User" | Check that the user is shown',
    'Run ${hooks:Seed} to create data': 'Run the hook "Seed"',
    'Tap Refresh after ${hooks:Ship}': 'Run the hook "Ship" | Tap "Refresh"',
    'Tap A ${hooks:One} ${hooks:Two} tap B': 'Tap "A" | Run the hook "One" | Run the hook "Two" | Tap "B"',
    'Enter the code from ${hooks:OTP} in Code': 'Run the hook "OTP" | Type the code from the hook in "Code"',
    'Type "${hooks:Wipe}" in Note': 'Type "${hooks:Wipe}" in "Note"',
  });

  test('one may follow a number of items', () => {
    const kinds = commandsOf('add 5 items to cart, then ${hooks:Create Dummy Discount Code}').map(({ kind }) => kind);
    expect(kinds).toEqual([...Array(5).fill('goal'), 'hook']);
  });
});

describe('variables', () => {
  const lastSlots = (instructions) => slotsIn(commandsOf(instructions).at(-1)).map(({ name }) => name);

  test('a bare name is its value only once it was saved or got, and only unquoted', () => {
    expect(lastSlots('Type code in Note')).toEqual([]);
    expect(lastSlots('Get the variable code\nType code in Note')).toEqual(['code']);
    expect(lastSlots('Get the variable code\nType "code" in Note')).toEqual([]);
    expect(lastSlots('Get the variable code\nTap the code field')).toEqual([]);
  });

  test('"the token" is what was just got', () => {
    expect(lastSlots('Get the variable auth_token\nVerify the token is displayed in the debug panel')).toContain(
      'auth_token',
    );
  });

  test('"the same email" is the one that was made up', () => {
    const [first, second, third] = commandsOf(
      'Enter a random email in Email\nEnter the same email in Repeat\nEnter a random email in Other',
    ).map(({ value }) => value.parts[0]);
    expect(second).toBe(first);
    expect(third).not.toBe(first);
  });
});

test.each([
  ['Verify the layout looks right', true],
  ['Verify everything is displayed correctly', true],
  ['Verify the button is red', true],
  ['Verify the list does not contain duplicates', true],
  ['Verify "A" is shown and the colours are nice', true],
  ['Check that the animation is smooth', true],
  ['Check the layout is tidy', true],
  ['Do not tap Delete', false],
  ['Verify it looks like lots of room remains for files', true],
  ['Swipe left until the card disappears', false],
  ['Tap the Save button when the form is full', false],
  ['Tap "Save', false],
  ['Enter current password', false],
  ['Enter username and password', false],
  ['Log in with an invalid password', false],
  ['Delete a file', false],
  ['If it rains, tap Umbrella', false],
  ['Tap + 101 times', false],
])('%s is not understood', (written, isCheck) => {
  expect(commandsOf(written)).toMatchObject([{ kind: 'unknown', isCheck, reason: expect.stringMatching(/\w.*\.$/) }]);
});

test('"just" before a name is "only"', () => {
  expect(readingsOf('Just "Milk" is ticked')).toEqual(readingsOf('Only "Milk" is ticked'));
  expect(readingsOf('Just tap Save')).toEqual(['Tap "Save"']);
});

describe('a link that is on the page, and one that was sent', () => {
  reads({
    'Tap the Inbox link': 'Tap the Inbox link',
    'Click the Email link': 'Tap the Email link',
    'Click the email link': 'Open the link from the email',
    'Open the Email verification link': 'Open the link from the email',
  });
});

test.each(['Somehow get the total under $40', 'Share the post that has two likes', 'Pay whatever is due'])(
  '"%s" is something to do, and no claim',
  (step) => {
    expect(commandsOf(step)).toMatchObject([{ kind: 'unknown', isCheck: false }]);
  },
);

describe('a word that could be a verb, before a verb', () => {
  test.each([
    'Push is off for Orders',
    'Push notifications are off for Orders',
    'Push stays on for Deals',
    'Type is Savings for Ann',
    'At least one toggle is off',
  ])('%s is a check', (written) => {
    expect(commandsOf(written)).toMatchObject([{ kind: 'check' }]);
  });
  reads({
    'Tap Is this you': 'Tap "Is this you"',
    'In settings toggle Wi-Fi': 'Toggle Wi-Fi in settings',
  });
});

describe('labels with a full stop or a number in them', () => {
  reads({
    'Tap "Sophie B." Reply': 'Tap "Sophie B." Reply',
    'Tap "Sophie B." Verify "Hi" is shown': 'Tap "Sophie B." | Check that "Hi" is shown',
    'Click A and then 5 Items': 'Tap "A" | Tap "5 Items"',
    'Tap Size, then 10 kg': 'Tap "Size" | Tap "10 kg"',
    'Tap Add, then 2 items are shown': 'Tap "Add" | Check that the number of items is exactly 2',
  });
});
