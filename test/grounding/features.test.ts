import { test } from 'vitest';
import { judge, pair, row, text } from '../support/claims.ts';
import { node, sketch } from '../support/sketch.ts';

const card = (title, ...lines) => node('row', { across: false }, [node('heading', title), text('€90'), ...lines]);
const marked = (icon, name) => node('group', { across: true }, [node('image', { clues: `icon-${icon}` }), text(name)]);

test.each([
  text('No breakfast · Sea view'),
  text('Without breakfast'),
  text('Breakfast not included'),
  text('Breakfast: none'),
  text('✗ Breakfast'),
  text('Add breakfast for €12'),
  text('Breakfast', { struckThrough: true }),
  pair('Breakfast', '—'),
  marked('x', 'Breakfast'),
])('a card may name what it lacks (%#)', (line) => {
  const cards = [
    card('Zenith', text('Breakfast included'), marked('check', 'Pool')),
    card('Alder', line, marked('check', 'Pool')),
  ];
  judge(sketch([node('heading', 'Hotels'), node('list', cards)]), [
    'Verify {Zenith|Alder} has a breakfast',
    'Verify the {Zenith|Alder} hotel includes a pool and breakfast',
    'Verify breakfast is available at {Zenith|Alder}',
    'Verify {Alder|Zenith} does not come with breakfast',
  ]);
});

test('a comparison has a column for each plan', () => {
  const head = node(
    'group',
    { across: true },
    ['Feature', 'Basic', 'Pro'].map((name) => text(name)),
  );
  const rows = [row('API access', '✗', '✓'), row('SSO', '—', 'Yes'), row('Storage', '5 GB', '50 GB')];
  judge(sketch([node('list', [head, node('group', rows)])]), [
    'Verify the {Pro|Basic} plan includes API access',
    'Verify SSO is not available on the {Basic|Pro} plan',
  ]);
});

test('a finished or removable entry is still in its list', () => {
  const entries = [row(text('Milk', { struckThrough: true })), row('Eggs', node('button', '✗'))];
  judge(sketch([node('heading', 'Groceries'), node('list', entries)]), [
    'Verify Groceries includes {Milk|Tea}',
    'Verify Groceries includes {Eggs|Tea}',
  ]);
});

test('a limit that is lifted does not deny the feature', () => {
  const cards = [card('Zenith', text('No API limits')), card('Alder', text('No API'))];
  judge(sketch([node('heading', 'Plans'), node('list', cards)]), ['Verify {Alder|Zenith} has no API']);
});

test('a fee that is waived, or a thing that can be added, is not a feature that is lacking', () => {
  const cards = [
    card('Zenith', text('No parking fee'), text('✓ Add guests')),
    card('Alder', text('No parking'), text('✗ Guests')),
  ];
  judge(sketch([node('heading', 'Hotels'), node('list', cards)]), [
    'Verify {Alder|Zenith} does not include parking',
    'Verify {Zenith|Alder} includes guests',
  ]);
});
