import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findAnswer, questionOn } from '../../main/agent/commands/dialogs.ts';
import { labelsNaming } from '../../main/agent/commands/menus.ts';
import { codeBoxesOn, keypadOn, starLinesOn } from '../../main/grounding/lines.ts';
import { inFormat, isMoment, isoOf, momentOf, showsMoment } from '../../main/agent/widgets/moments.ts';
import { arrowOf, columnsAmong, monthsOn, slotsOf } from '../../main/agent/widgets/pickers.ts';
import { IMPATIENT, sharedRunner } from '../support/runs.ts';
import { node, sketch } from '../support/sketch.ts';

const line = (children) => node('group', children, { across: true });
const buttons = (...names) => names.map((name) => node('button', String(name)));
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

test.each([
  ['Remove file?', ['Keep it', 'Delete forever'], 'Delete forever', 'Keep it'],
  ['Keep the changes?', ['Keep', 'Discard'], 'Keep', undefined],
  ['Cancel order?', ['Cancel', 'Cancel order'], 'Cancel order', 'Cancel'],
  ['Cancel order?', ['Keep order', 'Cancel order'], 'Cancel order', 'Keep order'],
  ['Leave?', ['No, stay', 'Yes, leave'], 'Yes, leave', 'No, stay'],
  ['Auto close', ['Delete it', 'Cancel (6)'], 'Delete it', 'Cancel (6)'],
  ['Edit', ['Close', 'Close', 'Save changes'], 'Save changes', 'Close'],
  ['Saved', ['OK'], 'OK', 'OK'],
  ['Delete it?', ['Delete'], 'Delete', undefined],
  ['Share', ['Mail', 'Copy', 'Cancel'], undefined, 'Cancel'],
])('the yes and the no of "%s" %j', (question, names, yes, no) => {
  const screen = sketch([node('dialog', [node('text', question), line(buttons(...names))])]);
  const answers = [true, false].map((accept) => findAnswer(screen, questionOn(screen), accept).element?.name);
  expect(answers).toEqual([yes, no]);
});

test('a choice is named by its words, with or without a remark, and never by a part', () => {
  const labels = ['New Guinea', '(UTC+00:00) London', 'Viewer: can only look', 'york', 'York'];
  expect(['Guinea', 'London', 'viewer', 'York'].map((wanted) => labelsNaming(labels, wanted))).toEqual([
    [],
    ['(UTC+00:00) London'],
    ['Viewer: can only look'],
    ['York'],
  ]);
});

describe('dates', () => {
  test('one that is written in the form of a hint is read back as itself, and as no other day', async () => {
    const dates = fc.record({
      year: fc.integer({ min: 1950, max: 2050 }),
      month: fc.integer({ min: 1, max: 12 }),
      day: fc.integer({ min: 13, max: 27 }),
    });
    const hints = fc.constantFrom('DD/MM/YYYY', 'Date (mm/dd/yyyy)', 'YYYY-MM-DD');
    await fc.assert(
      fc.asyncProperty(dates, hints, async (date, hint) => {
        expect(await momentOf(isoOf(date))).toEqual(date);
        expect(await showsMoment(inFormat(hint, date), date)).toBe(true);
        expect(await showsMoment(inFormat(hint, date), { ...date, day: date.day + 1 })).toBe(false);
      }),
      { numRuns: 40 },
    );
  });

  test('what could be two is refused, and a sentence with one in it is none', async () => {
    await expect(momentOf('3/4/2027')).rejects.toThrow('could be 2027-03-04 or 2027-04-03');
    expect(await isMoment('Lunch tomorrow')).toBe(false);
  });

  test('a calendar is its month, without the days that spill over from the others', () => {
    const cells = buttons(...upTo(28, 27), ...upTo(31), 1, 2);
    const weeks = upTo(4, 0).map((week) => line(cells.slice(week * 7, week * 7 + 7)));
    const screen = sketch([line([...buttons('«', '‹'), node('text', 'March 2027'), ...buttons('›', '»')]), ...weeks]);
    const [march, ...others] = monthsOn(screen);
    expect(others).toEqual([]);
    expect(march).toMatchObject({ year: 2027, month: 3, days: upTo(31).map((day) => ({ name: String(day) })) });
    expect([arrowOf(screen, march, 1, 'month').name, arrowOf(screen, march, -1, 'year').name]).toEqual(['›', '«']);
  });

  test.each([
    [
      [
        [2026, 2027],
        [1, 2],
        [1, 2],
      ],
      true,
      ['year', 'month', 'day'],
    ],
    [
      [
        [1, 2],
        ['May', 'June'],
        [2026, 2027],
      ],
      true,
      ['day', 'month', 'year'],
    ],
    [
      [
        [1, 2],
        [1, 2],
        [2026, 2027],
      ],
      true,
      undefined,
    ],
    [
      [
        [1, 2],
        ['00', '05'],
        ['AM', 'PM'],
      ],
      false,
      ['hour', 'minute', 'period'],
    ],
  ])('the columns %j', (columns, isDate, slots) => {
    const { elements } = sketch([line(columns.map((entries) => node('group', buttons(...entries))))]);
    expect(slotsOf(columnsAmong(elements), isDate)).toEqual(slots);
  });
});

test('stars, code boxes and keypads are known by how they stand', () => {
  const small = (role, name) => (at) => node(role, name, { bounds: [at * 44, 0, at * 44 + 40, 40] });
  expect(starLinesOn(sketch(upTo(5).map(small('button', '★'))))).toMatchObject([{ length: 5 }]);
  expect(starLinesOn(sketch(upTo(5).map(() => line([node('text', 'Mail'), node('button', 'Star')]))))).toEqual([]);
  expect(codeBoxesOn(sketch(upTo(4).map(small('field', ''))))).toHaveLength(4);
  expect(codeBoxesOn(sketch(upTo(4).map(() => node('field'))))).toBeUndefined();
  expect(keypadOn(sketch([[1, 2, 3], [4, 5, 6], [7, 8, 9], [0]].map((keys) => line(buttons(...keys))))).size).toBe(10);
  expect(keypadOn(sketch([line(buttons(...upTo(10, 0)))]))).toBeUndefined();
});

describe('on a page with no markup', () => {
  const { runSteps } = sharedRunner();
  const page = (
    works,
  ) => `<style>[onclick] { cursor: pointer } #list { position: absolute; background: white; height: 90px; overflow: auto }</style>
    <div>Country</div><div id="shown" onclick="list.hidden = false">Select…</div>
    <div id="list" hidden onclick="hidden = true; if (${works}) shown.textContent = event.target.textContent">
      ${upTo(20)
        .map((number) => `<div>Land ${number}</div>`)
        .join('')}</div>
    <div>Size</div><div>${['S', 'M'].map((size) => `<span onclick="if (${works}) className = 'chosen'">${size}</span>`).join('')}</div>
    <div style="display: flex"><span>Alerts</span><div style="width: 40px; height: 20px; border-radius: 10px"
      onclick="if (${works}) firstChild.style.marginLeft = '20px'"><div style="width: 20px; height: 20px"></div></div></div>
    <ul><li>Milk</li><li>Eggs</li></ul>`;
  const steps = ['Select "Land 17" from the Country dropdown', 'Set Size to M', 'Turn on Alerts'];

  test('a dropdown, a row of choices and a switch are worked', async () => {
    const run = await runSteps(page(true), [...steps, 'Verify "Land 17" is shown', 'Verify Alerts is on']);
    expect(run.error).toBeNull();
  });

  test('a step with no verb fills what is empty, and checks what is not', async () => {
    const form = '<label>City <input></label><label>Status <select><option>Open<option>Closed</select></label>';
    const run = await runSteps(form, ['City: Porto', 'Status: Closed'], IMPATIENT);
    expect(run.steps.map(({ status }) => status)).toEqual(['passed', 'failed']);
  });

  test.each([...steps, 'Drag "Eggs" above "Milk"', 'Swipe left on "Milk"', 'Tap outside', 'Go back'])(
    '%s fails where it does nothing',
    async (step) => {
      const run = await runSteps(page(false), [step], IMPATIENT);
      expect(run).toMatchObject({ status: 'failed', error: expect.stringMatching(/but |stopped by/) });
    },
  );
});
