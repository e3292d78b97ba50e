import { expect, test } from 'vitest';
import { found, node, sketch } from '../support/sketch.ts';

const names = ['Ocean', 'Forest', 'Desert', 'Tundra', 'Meadow', 'Canyon', 'Glacier', 'Lagoon', 'Prairie'];
const tiles = names.map((name, at) => {
  const [left, top] = [(at % 3) * 130, 100 + Math.floor(at / 3) * 130];
  return node('button', name, { bounds: [left, top, left + 130, top + 130] });
});
const grid = sketch([node('list', { bounds: [0, 100, 400, 500] }, tiles)], 'android');

test.each([
  ['the third item in the first row', 'Desert'],
  ['the first item in the last row', 'Glacier'],
  ['the last item in the second column', 'Lagoon'],
  ['the fourth item in the first row', 'missing'],
  ['the first item in the fourth row', 'missing'],
  ['the biome below Forest', 'Meadow'],
  ['the biome above Ocean', 'missing'],
])('%s', (phrase, name) => {
  expect(found(grid, phrase)).toBe(name);
});

test('the thing below a row is not the words of that row', () => {
  const task = (name) => node('row', [node('group', name, { clickable: true }, [node('text', name)])]);
  const tasks = sketch([node('list', ['Task 3', 'Task 2', 'Task 1'].map(task))], 'android');
  expect(found(tasks, 'the task below Task 3')).toBe('Task 2');
});
