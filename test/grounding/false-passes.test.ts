import { test } from 'vitest';
import { judge, pair, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const list = (...rows) => node('list', rows);

test('what may yet happen is not borne out by its having happened', () => {
  const screen = sketch([
    node('heading', 'Parcels'),
    list(row('Kettle', 'Delivered'), row('Toaster', 'Cancelled'), row('Mixer', 'Processing')),
    text('Your refund will be paid on May 3'),
    node('button', 'Track', { disabled: true }),
  ]);
  judge(screen, [
    'Verify Kettle {has been|will be|can be|needs to be|is to be|will have been} delivered',
    'Verify Toaster {should be|can still be} cancelled',
    'Verify Mixer {is not|cannot be} cancelled',
    'Verify the refund {will be|was|can be} paid on May 3',
    'Verify the Track button will be {disabled|enabled}',
    'Verify the Track button {cannot|can} be tapped',
  ]);
});

test('a rate is accounted for like any other word', () => {
  const screen = sketch([pair('Storage plan', '$8/mo'), pair('Setup', '$20'), text('Towels cost $3 each')]);
  judge(screen, [
    'Verify I see $8 {per month|per year|each} for the storage plan',
    'Verify setup comes to {$20|$20 per month|$20 each|$20 a month}',
    'Verify towels cost $3 {per item|per night}',
  ]);
});

test('what was done to me was not done by me', () => {
  judge(sketch([text('Kim invited you')]), ['Verify {Kim invited you|I invited Kim}']);
});

test('a tile, a line or a card ends where the next begins', () => {
  const tile = (figure, name) => node('group', [text(figure), text(name)]);
  const card = (title, note) => node('group', { clickable: true }, [text(title), text(note)]);
  const task = (title) => node('group', { across: true }, [node('checkbox'), text(title), node('button', 'Delete')]);
  judge(sketch([node('group', { across: true }, [tile('4', 'Rides'), tile('90', 'Miles'), tile('12', 'Stops')])]), [
    'Verify Rides shows {4|90}',
    'Verify Miles has {90|12|4}',
  ]);
  const facts = [pair('Name', 'Ada King'), pair('Phone', '555 0100'), pair('Email', 'ada@example.com')];
  judge(sketch([node('row', { across: false }, facts)]), [
    'The Email row says {ada@example.com|Name|Ada King}',
    'The Name row shows {Ada King|555 0100}',
  ]);
  judge(sketch([list(node('row', { across: false }, [card('Backup', 'Up to date'), card('Firewall', 'Paused')]))]), [
    'Verify {Firewall|Backup} shows Paused',
    'Verify the {Backup|Firewall} row says "Up to date"',
  ]);
  judge(sketch([node('group', [task('Water plants'), task('Call Bo')])]), [
    'Verify Water plants has {a Delete button|Call Bo}',
  ]);
});

test('a place within a place narrows every kind of check', () => {
  const screen = sketch([
    list(row('Kettle', 'Delivered', '$30.00'), row('Toaster', 'Cancelled', '$18.00'), row('Mixer', 'Held', '$9.00')),
  ]);
  judge(screen, [
    'Verify "Delivered" is shown in the {Kettle|Toaster} row in the list',
    'Verify "Delivered" is not shown in the {Toaster|Kettle|Blender} row in the list',
    'Verify the price in the Kettle row in the list is {$30.00|$18.00}',
  ]);
});

test('a denial is about every value of the row', () => {
  const film = (title, genre, score) => node('row', [node('group', [text(title), text(genre)]), text(score)]);
  const screen = sketch([
    list(film('Low Tide', 'Drama · Fri 19:30', '7.2'), film('Red Sky', 'Comedy · Sat 21:00', '6.4')),
  ]);
  judge(screen, [
    'Verify "Low Tide" is no longer {6.4|7.2|Drama}',
    'Verify Red Sky is not at {19:30|21:00}',
    'Verify Red Sky is not on {Fri|Sat}',
  ]);
  judge(
    sketch([
      node('heading', 'Your trip'),
      node('group', [pair('Booking reference', 'K9X2'), pair('Status', 'Cancelled')]),
    ]),
    ['Verify the booking {is|is not} cancelled'],
  );
});

test('a part of a text does not say what the whole says', () => {
  const screen = sketch([
    text('1.5 GB of 20 GB used'),
    text('2 of 5 packed'),
    text('Non-refundable'),
    list(row('Kim started following you', node('button', 'Follow back')), row('Lou', node('button', 'Following'))),
  ]);
  judge(screen, [
    'Verify {"20 GB used"|20 GB used} is shown',
    'Verify {2 of 5|5 of 5|5} packed',
    'Verify {Non-refundable|Refundable} is shown',
    'Verify {Lou|Kim} shows Following',
  ]);
});

test('what is listed is available unless it says otherwise', () => {
  const classes = (...notes) =>
    sketch([text('3 classes found'), list(...notes.map((note, at) => row(`Class ${'ABC'[at]}`, note)))]);
  judge(classes('Mon', 'Tue', 'Wed'), ['Verify {3|2} classes are available']);
  judge(classes('4 available', 'Full', '1 available'), ['Verify {2|3} classes are available']);
});

test('a choice that is not taken, or a price that is struck out, is no value', () => {
  const choice = (name, checked = false) => [node('radio', name, { checked }), text(name)];
  const sizes = node('group', [text('Cup size'), ...choice('Small'), ...choice('Large')]);
  const offer = node('group', [text('Teapot'), text('$40', { struckThrough: true }), text('$32')]);
  judge(sketch([sizes, offer]), ['Verify the cup size is {|Small|Large}', 'Verify Teapot is {$32|$40}']);
  judge(sketch([node('group', { across: true }, [...choice('Drafts'), ...choice('Bin', true)]), text('Old plan')]), [
    'Verify Old plan is in {|Drafts}',
  ]);
});

test('a status that stands beside a thing is not denied of it', () => {
  const screen = sketch([
    text('Order 88 is confirmed.'),
    list(row('Cup', '$4.00')),
    node('alert', 'Your mailbox is almost full'),
  ]);
  judge(screen, ['Verify the order {is|is not} confirmed', 'Verify a message says the mailbox is {almost full|full}']);
  judge(
    sketch([
      node('group', [row('JK', node('group', [text('Jo King'), text('May 3')]), 'Pending'), row('Rent', 'Paid')]),
    ]),
    ['Verify Jo King {is|is no longer} pending'],
  );
});

test('a value keeps its own label, and a row that opens a setting is not that setting being on', () => {
  judge(sketch([node('heading', 'Your order'), pair('Estimated arrival', 'Tue 12 Jan')]), [
    'Verify the {estimated arrival|order date} is Tue 12 Jan',
  ]);
  const setting = (name) => node('row', { clickable: true }, [text(name)]);
  judge(sketch([list(setting('Hotspot'), setting('VPN'))], 'android'), ['Verify {the Hotspot row|Hotspot} is enabled']);
});

test('errors can be counted', () => {
  judge(sketch([node('alert', 'Name is required'), node('alert', 'Age must be at least 3')]), [
    'Verify {2|3} errors are shown',
  ]);
});

test('a limit, a range or a former value is not the value', () => {
  const screen = sketch([
    text('Up to 6 riders'),
    text('Minimum spend $10'),
    text('Estimated cost $20 – $26'),
    pair('Speed', '30 km/h'),
    list(
      row('Crate', 'Ready to be shipped'),
      row('Uma Roy', 'Was Owner'),
      row('Vic Sun', 'Invite sent', 'Payment due'),
    ),
  ]);
  judge(screen, [
    'Verify {|there are 6 riders|6 riders}',
    'Verify the {minimum spend|spend} is $10',
    'Verify the estimated cost is {"$20 – $26"|$20|$26}',
    'Verify the speed is {30 km/h|30 km}',
    'Verify Crate is {ready to be shipped|shipped}',
    'Verify Uma Roy {shows "Was Owner"|is Owner}',
    'Verify Vic Sun {shows Invite sent|sent the payment}',
  ]);
  judge(sketch([text('Identity check pending')]), ['Verify identity check {is|is not} pending']);
});

test('what a field holds is in it', () => {
  const fields = [node('field', 'Town', { value: 'Bergen' }), node('field', 'Street', { value: '' })];
  judge(sketch(fields), [
    '"{Bergen|Oslo}" is in the Town field',
    '"{Oslo|Bergen}" is not in the Town field',
    'The {Street|Town} box has no text',
    'The {Town|Street} field has a value',
    'Nothing is entered in {Street|Town}',
  ]);
});

test('a half-ticked box is neither on nor off, and an inactive button is disabled', () => {
  const screen = sketch([
    node('checkbox', 'Everyone', { checked: true, mixed: true }),
    node('button', 'Send', { disabled: true }),
    node('button', 'Draft'),
    node('button', 'Plain', { selected: true }),
  ]);
  judge(screen, ['Everyone is {|checked|unchecked}', 'The {Send|Draft} button is inactive']);
});

test('what is there in some form is not denied', () => {
  const item = (...cells) => ({ ...row(...cells), clickable: true });
  judge(sketch([list(item('New', 'Hat'), item('Scarf', '2')), text('Sugar-free gum'), text('Get my-report.pdf')]), [
    'I {can|do not} see a "New" badge',
    'I do not see "{Salt|Sugar|report.pdf}"',
    '"Scarf" appears {once|more than once|2 times}',
  ]);
  judge(sketch([list(row('Email', 'Visible'), row('Phone', 'Hidden'))]), ['"Phone" {is|is not} visible']);
});

test('a tab does not tell whether what it is named after is on', () => {
  const tabs = node('navigation', [node('tab', 'General'), node('tab', 'Notifications', { selected: true })]);
  judge(sketch([tabs]), ['Verify {the Notifications tab is|notifications are} enabled']);
});

test('a dialog that is named after its text still has a title', () => {
  const dialog = node('dialog', 'This cannot be undone', [
    text('Erase all'),
    text('This cannot be undone'),
    text('Note'),
  ]);
  judge(sketch([dialog]), ['A dialog titled "{Erase all|Note}" opens']);
});

test('a setting is not what an empty box beside it is called', () => {
  const setting = (name, value, checked) =>
    node('group', { across: true }, [text(name), node('checkbox', value, { checked })]);
  judge(sketch([setting('Theme', 'Dark', false), setting('Layout', 'Compact', true)]), [
    'Verify {Layout is Compact|Theme is Dark}',
  ]);
});
