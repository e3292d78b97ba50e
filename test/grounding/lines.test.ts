import { describe, expect, test } from 'vitest';
import { parseDump } from '../../main/devices/dumps.ts';
import { play } from '../support/play.ts';
import { found, node, sketch } from '../support/sketch.ts';

const line = (children, traits) => node('group', children, { across: true, ...traits });
const chips = (...names) => names.map((name, at) => node('button', name, { key: `${name}${at}` }));
const onPhone = (nodes, step) => play(() => nodes, step, 'android');

test.each([
  [['M', 'T', 'W', 'T', 'F', 'S', 'S'], 'Thursday', 'T3'],
  [['S', 'M', 'T', 'W', 'T', 'F', 'S'], 'Tuesday', 'T2'],
  [['S', 'M', 'T', 'W', 'T', 'F', 'S'], 'Saturday', 'S6'],
  [['XS', 'S', 'M', 'L', 'XL', 'T', 'W'], 'Monday', 'missing'],
])('among %j, %s is %s', (names, day, key) => {
  expect(found(sketch([line(chips(...names))], 'android'), day)).toBe(key);
});

test('the next in a line of like controls goes by any noun for them, but by no picture', () => {
  const screen = sketch([line(chips('All', 'Active', 'Blocked'))], 'android');
  const phrases = ['the filter to the right of All', 'the day to the left of Blocked', 'the heart to the right of All'];
  expect(phrases.map((phrase) => found(screen, phrase))).toEqual(['Active1', 'Active1', 'missing']);
});

test('a strip of filters is not the first result, and a search field not the first of what it finds', () => {
  const result = (key) => node('row', [node('text', key), node('button', 'Directions', { key })], { across: false });
  const filters = node('row', [
    node('list', chips('Open now', 'Top rated'), { across: true, bounds: [0, 0, 400, 30] }),
  ]);
  const results = [result('Clinic'), result('Bakery')].map((row) => ({
    ...row,
    children: [...row.children, node('text', 'Open')],
  }));
  expect(found(sketch([node('list', [filters, ...results])], 'android'), 'Directions on the second result')).toBe(
    'Bakery',
  );
  expect(found(sketch([node('field', { hint: 'Search servers' })], 'android'), 'the first server')).toBe('missing');
});

test('an icon is known by the name of its file, and is no button that only mentions it', () => {
  const icon = (id, left) =>
    node('image', { id: `assets/img/${id}.png`, key: id, clickable: true, bounds: [left, 0, left + 40, 40] });
  const screen = sketch([icon('menu-button', 0), icon('menu-cart', 360), node('button', 'Add to cart')], 'ios');
  expect(['the hamburger menu', 'the cart icon'].map((phrase) => found(screen, phrase))).toEqual([
    'menu-button',
    'menu-cart',
  ]);
});

test('all of something is behind the "See all" beside its title', async () => {
  const shelf = (title) => line([node('text', title), node('button', 'See all', { key: title })]);
  expect((await onPhone([shelf('Budgets'), shelf('Transactions')], 'View all transactions'))[0]).toBe('Transactions');
});

test('of the choices under a caption, none is tapped to look for another', async () => {
  const sheet = [node('text', 'Size'), ...chips('Small', 'Medium', 'Large')];
  expect(await onPhone(sheet, 'Set Size to Huge')).toEqual(['failed: Nothing under "Size" offers "Huge"']);
});

test.each([
  ['Pick a different folder', 'Change folder'],
  ['Agree to the privacy notice', 'I Accept'],
  ['Save the new routine', 'Add Routine'],
])('%s is done by %s', async (step, label) => {
  const form = [node('text', 'New Routine'), node('field', 'Name'), node('button', 'Cancel'), node('button', label)];
  expect((await onPhone(form, step))[0]).toBe(label);
});

test('a plural is not the one row that is in view', () => {
  const rows = ['Rain', 'Wind'].map((name, at) => node('row', name, { clickable: true, offscreen: at > 0 }));
  expect(found(sketch([node('text', 'Sound setting'), node('list', rows)], 'android'), 'settings')).toBe('missing');
});

describe('the glyphs of an icon font', () => {
  const screenWith = (...codes) =>
    parseDump(
      `<hierarchy><node class="android.view.View" bounds="[0,0][400,800]">${codes
        .map(
          (code, at) =>
            `<node class="android.view.ViewGroup" clickable="true" content-desc="&#x${code};" bounds="[${at * 50},200][${at * 50 + 40},240]"/>`,
        )
        .join('')}</node></hierarchy>`,
    );
  const codeOf = (screen, phrase) =>
    found(screen, phrase).replace(/^\p{Co}$/u, (glyph) => glyph.codePointAt(0).toString(16));

  test.each([
    [['e8b8', 'e7fd', 'e8b6'], 'e8b8'],
    [['f0493'], 'f0493'],
    // One glyph, or one everyday icon among others, does not tell the font.
    [['e8b8'], 'missing'],
    [['e8b8', 'e801', 'e802', 'e803'], 'missing'],
  ])('among %j, the gear is %s', (codes, gear) => {
    expect(codeOf(screenWith(...codes), 'the gear icon')).toBe(gear);
  });
});
