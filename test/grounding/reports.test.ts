import { expect, test } from 'vitest';
import { judge, pair, passes, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const page = (...parts) =>
  sketch([
    node('heading', 'Acme'),
    ...parts.map((part) => (typeof part === 'string' ? text(part) : part)),
    node('button', 'Help'),
  ]);

test.each([
  [
    'The order is placed',
    'Your order has been placed and will ship within 2 days',
    'Orders placed before 2 PM ship today',
  ],
  ['The order is placed', 'Order placed! Want to track it?', 'Has your order been placed?'],
  ['The order is confirmed', 'After review, your order was confirmed', 'We charge you after the order is confirmed'],
  ['The order is confirmed', 'Order placed', 'Order placed on hold'],
  ['The order is completed', 'Order completed, invoice sent', 'Order cancelled, refund completed'],
  ['The order is shipped', 'Your order is shipped', 'Orders are shipped within 2 days'],
  ['The booking is cancelled', 'Your booking was cancelled', 'Your booking can be cancelled for free'],
  ['The booking is confirmed', 'Payment received, booking confirmed', 'Once it is received, your booking is confirmed'],
  ['The order is placed', 'Thank you for your order', 'Your changes will be saved and the order placed'],
  ['The verification email is sent', 'Verification link sent', 'Welcome email sent'],
  ['The username is available', 'That username is available', 'That username is already taken'],
  ['The trial ends in 3 days', 'Your free trial will end in 3 days.', 'Your trial started 3 days ago'],
  ['The discount is applied', 'Discount of 15% applied', 'Discount applied: no'],
  ['The discount is applied', 'Discount applied', 'Discounts are applied at checkout'],
  ['The reset link is sent', 'Reset link sent', 'Password reset links are sent by email'],
  ['The password is reset', 'Your password has been reset', 'Password reset email sent'],
  ['The password is changed', 'Password changed only for this device', 'Password last changed 2 years ago'],
  ['The billing address is saved', 'Address saved', 'Shipping address saved'],
  ['The phone is verified', 'Phone verified', 'Email verified'],
  ['The project is created', 'Project added to workspace', 'Task added to project'],
  ['The refund is received', 'Refund received', 'Refund request received'],
  ['The item is saved', 'Item saved', 'Saved items'],
  ['The item is archived', 'Item archived', 'Archived items'],
  ['The seller is verified', 'Seller verified', 'Become a verified seller'],
  ['The profile is completed', 'Profile complete', 'Complete your profile'],
  ['The files are uploaded', '5 of 5 files uploaded', '2 of 5 files uploaded'],
  ['The upload is complete', 'Upload 100% complete', 'Upload 40% complete'],
  ['The contact is added', '1 contact added', '0 contacts added'],
  ['The email is sent', 'Email sent: just now', 'Email sent: never'],
  ['The payment is received', pair('Payment received', 'Yes'), pair('Payment received', 'No')],
  ['The message is sent', pair('Messages sent', '1'), pair('Messages sent', '0')],
  ['An error is shown', 'Sign-in failed', 'Your account will be locked after 5 failed attempts.'],
  ['An error is shown', 'Payment declined. Try another card?', 'Why was my payment declined?'],
  ['An error is shown', 'Failed to load jobs', 'Failed jobs'],
  ['I get free shipping', 'Free shipping', 'Free shipping on orders over $50'],
  ['Pickup is available', 'Available for pickup', 'Not available for pickup'],
  ['The trial ends in 3 days', 'Your trial ends in 3 days', 'Your trial ends in 13 days'],
  ['The sale ends in a month', 'Sale ends in a month', 'Sale starts in a month'],
  ['The term ends in May', 'Term ends in May', 'Term starts in May'],
  ['Verify Bob was invited by Ann', 'Bob was invited by Ann', 'Bob invited Ann'],
  ['Backup sync is not enabled', 'Backup sync is not enabled', 'Backup sync is enabled'],
])('"%s" holds on a report, and not on its mere words (%#)', (step, report, words) => {
  expect([passes(step, page(report)), passes(step, page(words))]).toEqual([true, false]);
});

test('a sentence is not the value of the one above it', () => {
  judge(page('Camera is on', 'Microphone is muted'), ['The {microphone|camera} is muted']);
  judge(page('Breakfast is included', 'Parking costs $12'), ['{Parking|Breakfast} costs $12']);
  judge(page('Current plan: Free', 'Dark mode is available on Pro'), ['I am on the {Free|Pro} plan']);
  const services = node('group', [text('API is operational'), text('Database is degraded')]);
  judge(page(services), ['{Database|API} is degraded']);
});

test('advice for when there is nothing does not say that there is nothing', () => {
  const goods = node('list', [row('Mug', '$9'), row('Lamp', '$20')]);
  const under = (title, ...parts) => sketch([node('heading', title), ...parts]);
  expect(passes('The cart is empty', under('Cart', text('Your cart is empty')))).toBe(true);
  expect(passes('The cart is empty', under('Cart', goods, text('If your cart is empty, visit the shop')))).toBe(false);
  expect(passes('There are no results', under('Results', text('No results found')))).toBe(true);
  expect(passes('There are no results', under('Results', text('If no results are found, try again'), goods))).toBe(
    false,
  );
});

test.each([
  ['The message was not sent', 'Your message was not sent', 'Your message has been sent and we will reply'],
  ['The order is not cancelled', 'Your order is not cancelled', 'Your order was cancelled before it shipped'],
  ['No email is sent', 'No email is sent', 'Email sent'],
])('"%s" does not hold beside the news that it was', (step, denial, news) => {
  expect([passes(step, page(denial)), passes(step, page(news))]).toEqual([true, false]);
});

test.each([
  'Account locked after 5 failed attempts.',
  'This link may be invalid or expired.',
  'Something went wrong - try again?',
  'Your May 3 payment failed.',
  'When we tried to charge your card it was declined.',
])('"%s" is an error, though nothing marks it', (words) => {
  judge(page(words), ['{An|No} error is shown']);
});

test('a warning is an error when the last action brings it up', () => {
  const form = [node('field', 'Email'), node('button', 'Sign in')];
  const screen = page(...form, 'Your account will be locked after 2 failed attempts');
  expect(passes('An error is shown', screen, { before: page(...form) })).toBe(true);
  expect(passes('An error is shown', screen, { before: screen })).toBe(false);
});

test('a thing is not deleted while its own page offers to delete it', () => {
  const remove = node('button', 'Delete');
  expect(passes('The post is deleted', page('By Ann', remove))).toBe(false);
  expect(passes('The post is deleted', page('Nothing here yet', remove))).toBe(true);
});
