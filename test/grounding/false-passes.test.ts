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
