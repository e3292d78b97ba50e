import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FamiliarScreens } from '../../main/devices/mobile/familiar-screens.ts';
import { gestureFor } from '../../main/devices/mobile/gestures.ts';
import { jpegFrames } from '../../main/devices/mobile/mjpeg.ts';
import { RawPointer } from '../../main/devices/mobile/raw-pointer.ts';
import { Settling } from '../../main/devices/mobile/settling.ts';
import { tempFolder } from '../support/temp.ts';

const element = (name, more) => ({ index: 0, parent: -1, role: 'text', name, bounds: [0, 0, 100, 50], ...more });
const screenOf = (elements, more) => ({
  platform: 'android',
  size: { width: 1000, height: 2000 },
  elements,
  settled: true,
  ...more,
});

describe('settling', () => {
  /** `settledAt(time, …elements)` makes a read at that time. */
  function onClock(familiar = new Set()) {
    let now = 0;
    const settling = new Settling(familiar, () => now);
    const settledAt = async (time, ...elements) => {
      now = time;
      return (await settling.read(async () => screenOf(elements))).settled;
    };
    return { settling, settledAt, pass: (ms) => (now += ms) };
  }

  test('needs a second read, a moment later, that shows the same', async () => {
    const { settledAt } = onClock();
    expect([await settledAt(0, element('A')), await settledAt(1, element('A'))]).toEqual([false, false]);
    expect(await settledAt(50, element('A'))).toBe(true);
    expect(await settledAt(100, element('A', { bounds: [0, 1, 100, 51] }))).toBe(false);
  });

  test('gives an app time to react, also where the touch has moved the focus', async () => {
    const { settling, settledAt } = onClock();
    await settledAt(0, element('A'));
    settling.acted();
    const focused = element('A', { focused: true });
    expect([await settledAt(10, focused), await settledAt(300, focused), await settledAt(450, focused)]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('waits for the keyboard of a touched field, until it learns that the device shows none', async () => {
    const { settling, settledAt, pass } = onClock();
    const settledSoonAfterTyping = async (text) => {
      settling.acted({ kind: 'type', element: element('', { role: 'field' }) });
      await settledAt(pass(10), element(text));
      const settled = await settledAt(pass(500), element(text));
      expect(await settledAt(pass(2000), element(text))).toBe(true);
      return settled;
    };
    expect([
      await settledSoonAfterTyping('a'),
      await settledSoonAfterTyping('b'),
      await settledSoonAfterTyping('c'),
    ]).toEqual([false, false, true]);
  });

  test('counts the time that every read takes as time at rest, and not what one slow read adds', async () => {
    const settledAfterReads = async (...durations) => {
      const { settling, pass } = onClock();
      const readOf = (ms, name) => settling.read(async () => (pass(ms), screenOf([element(name)])));
      await readOf(durations[0], 'Before');
      await readOf(durations[1], 'A');
      return (await readOf(durations[2], 'A')).settled;
    };
    expect([await settledAfterReads(40, 40, 40), await settledAfterReads(5, 500, 500)]).toEqual([true, false]);
  });

  test.each([
    ['a spinner', [element('Orders'), element('', { role: 'progress' })]],
    ['a blank screen', [element('', { role: 'group' })]],
  ])('waits on %s, but not for ever', async (_name, elements) => {
    const { settledAt } = onClock();
    expect([
      await settledAt(0, ...elements),
      await settledAt(2000, ...elements),
      await settledAt(6000, ...elements),
    ]).toEqual([false, false, true]);
  });

  describe('a familiar screen', () => {
    const save = { kind: 'tap', element: element('Save') };
    /** Acts on a form, and gives what is said of each screen that is then read. */
    async function afterActing(familiar, action, ...names) {
      const { settling, settledAt, pass } = onClock(familiar);
      await settledAt(0, element('Form'));
      settling.acted(action);
      const states = [];
      for (const name of names) {
        pass(50);
        const screen = await settling.read(async () => screenOf([element(name)]));
        states.push(screen.settled ? 'settled' : screen.familiar ? 'familiar' : 'moving');
      }
      return states;
    }

    test('is one at which the same action has come to rest', async () => {
      const familiar = new Set();
      expect(await afterActing(familiar, save, 'Sliding', 'Saved', 'Saved')).toEqual(['moving', 'moving', 'settled']);
      expect(await afterActing(familiar, save, 'Sliding', 'Saved', 'Saved')).toEqual(['moving', 'familiar', 'settled']);
      expect(await afterActing(familiar, save, 'Not saved')).toEqual(['moving']);
      expect(await afterActing(familiar, { kind: 'tap', element: element('Cancel') }, 'Saved')).toEqual(['moving']);
    });

    test('is still familiar to the next process, on that device only', async () => {
      const home = tempFolder();
      const first = new FamiliarScreens(home, 'Pixel 8');
      await afterActing(first, save, 'Saved', 'Saved');
      first.save();
      expect(await afterActing(new FamiliarScreens(home, 'Pixel 8'), save, 'Saved')).toEqual(['familiar']);
      expect(await afterActing(new FamiliarScreens(home, 'Tablet'), save, 'Saved')).toEqual(['moving']);
    });

    test('is forgotten once the app has left it by itself', async () => {
      const familiar = new Set();
      await afterActing(familiar, save, 'Saving', 'Saving', 'Saved', 'Saved');
      expect(await afterActing(familiar, save, 'Saving', 'Saved')).toEqual(['moving', 'familiar']);
    });

    test('does not cut short the time that an app has to react', async () => {
      const familiar = new Set();
      expect((await afterActing(familiar, save, ...Array(10).fill('Form'))).at(-1)).toBe('settled');
      expect(await afterActing(familiar, save, 'Form', 'Form')).toEqual(['moving', 'moving']);
    });
  });

  test('never settles on the first read after an action or a change', async () => {
    const step = fc.record({ acts: fc.boolean(), waitMs: fc.nat(1000), name: fc.constantFrom('A', 'B') });
    await fc.assert(
      fc.asyncProperty(fc.array(step), async (steps) => {
        const { settling, settledAt, pass } = onClock();
        for (const [nth, { acts, waitMs, name }] of steps.entries()) {
          if (acts) settling.acted();
          if (await settledAt(pass(waitMs), element(name))) expect([acts, steps[nth - 1]?.name]).toEqual([false, name]);
        }
      }),
    );
  });
});

describe('gestures', () => {
  const points = (gesture) => gesture.filter(({ type }) => type === 'pointerMove').map(({ x, y }) => [x, y]);
  const list = element('', { scrollable: true, bounds: [0, 0, 1000, 2000] });
  const strip = element('', { scrollable: true, bounds: [0, 100, 1000, 300] });

  test('a scroll moves the finger against the direction, in the scroller that lies that way', () => {
    const screen = screenOf([list, strip]);
    expect(points(gestureFor({ kind: 'scroll', direction: 'down' }, screen))).toEqual([
      [500, 1600],
      [500, 400],
    ]);
    expect(points(gestureFor({ kind: 'scroll', direction: 'right' }, screen))).toEqual([
      [800, 200],
      [200, 200],
    ]);
  });

  test('no stroke touches the keyboard', () => {
    const screen = screenOf([list], { keyboard: [0, 1200, 1000, 2000] });
    const below = element('Far', { bounds: [0, 5000, 100, 5050] });
    for (const action of [
      { kind: 'scroll', direction: 'down' },
      { kind: 'swipe', direction: 'up' },
      { kind: 'reveal', element: below },
    ])
      expect(Math.max(...points(gestureFor(action, screen)).map(([, y]) => y))).toBeLessThan(1200);
  });

  test('a tap lands on the part of the element that is on the screen', () => {
    const half = element('Half', { bounds: [0, 1900, 100, 2500] });
    expect(points(gestureFor({ kind: 'tap', element: half }, screenOf([half])))).toEqual([[50, 1950]]);
  });

  test('a tap on a row keeps clear of the button in its middle', () => {
    const row = element('Milk', { bounds: [0, 0, 1000, 100], clickable: true });
    const button = element('Delete', { index: 1, parent: 0, bounds: [400, 0, 600, 100], clickable: true });
    expect(points(gestureFor({ kind: 'tap', element: row }, screenOf([row, button])))).toEqual([[250, 50]]);
  });

  test("a person's long press is played as one gesture that lasts as long", () => {
    const pointer = new RawPointer();
    const point = { x: 5, y: 5 };
    expect(pointer.add({ kind: 'pointer', phase: 'move', point }, 0)).toBeUndefined();
    expect(pointer.add({ kind: 'pointer', phase: 'down', point }, 100)).toBeUndefined();
    const gesture = pointer.add({ kind: 'pointer', phase: 'up', point }, 900);
    expect(gesture.reduce((sum, { duration = 0 }) => sum + duration, 0)).toBe(800);
  });

  test('small turns of the wheel add up, and never become a tap', () => {
    const pointer = new RawPointer();
    const turn = () => pointer.add({ kind: 'wheel', point: { x: 500, y: 500 }, deltaX: 0, deltaY: 25 });
    expect(turn()).toBeUndefined();
    expect(points(turn())).toEqual([
      [500, 500],
      [500, 450],
    ]);
  });
});

test('MJPEG frames come out whole, however the stream is cut up', async () => {
  const frame = fc
    .array(fc.constantFrom('\r\n', '\r\n\r\n', '--BoundaryString', 'Content-Length: 3', 'ÿØ'), { minLength: 1 })
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(fc.array(frame), fc.integer({ min: 1, max: 200 }), async (frames, chunkSize) => {
      const body = frames
        .map(
          (data) =>
            `--BoundaryString\r\nContent-type: image/jpg\r\nContent-Length: ${data.length}\r\n\r\n${data}\r\n\r\n`,
        )
        .join('');
      const chunks = (body.match(new RegExp(`.{1,${chunkSize}}`, 'gs')) ?? []).map((chunk) =>
        Buffer.from(chunk, 'latin1'),
      );
      expect(await Array.fromAsync(jpegFrames(chunks), (data) => data.toString('latin1'))).toEqual(frames);
    }),
  );
});
