import { test } from 'vitest';
import { judge, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const bookings = sketch([
  node('heading', 'Bookings'),
  node('list', [row('Dev Patel Massage on 14 March'), row('Tom Lee Haircut on 15 March')]),
]);

test('a thing is not denied of someone whose row it is', () => {
  judge(bookings, [
    'There is no booking for {Amy Chen|Dev Patel|Mr Patel|the massage|March 14}',
    'There are no bookings for {Mr Smith|Mr Patel|March 14|Amy Chen or Tom Lee}',
    'There is no {haircut|massage} for Dev Patel',
    'There is no haircut with {Dev Patel|Tom Lee}',
    'Dev Patel has no {haircut|booking}',
  ]);
});

test('a count of none is not the thing', () => {
  const posts = sketch([
    node('heading', 'Posts'),
    node('list', [
      row('Spring', '0 comments', node('button', 'Add photo')),
      row('Summer', '2 comments', node('button', 'Add photo')),
    ]),
  ]);
  judge(posts, ['{Spring|Summer} has no comments']);
});

test('a length of time and a list are claimed in everyday words', () => {
  const films = sketch([
    node('heading', 'Films'),
    node('list', [row('Night Train', '85 min'), row('Paper Moon', '102 min')]),
    text('End'),
  ]);
  judge(films, [
    'Night Train is {85|102} minutes long',
    'Paper Moon takes {102|85} min',
    'The list is showing {Paper Moon|Blue Sun}',
  ]);
});
