import { join } from 'node:path';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/temp.ts';
import { signal, sharedBrowser } from '../../support/web.ts';

const { show } = sharedBrowser();

/** A page whose `say(text)` adds a line. */
function talking(html) {
  return `<script>const say = (text) => lines.append(Object.assign(document.createElement('p'), { textContent: text }))</script>
    ${html}<div id="lines"></div>`;
}

test('taps once, with trusted events', async () => {
  const app = await show(
    talking(`<button onclick="say('tap ' + event.isTrusted)">One</button><button ondblclick="say('double')">Two</button>
    <button onpointerdown="window.at = event.timeStamp" onpointerup="say(event.timeStamp - at > 500 ? 'long' : 'short')">Hold</button>`),
  );
  await app.act('tap', 'One');
  await app.act('doubleTap', 'Two');
  await app.act('longPress', 'Hold');
  expect((await app.names()).slice(3)).toEqual(['tap true', 'double', 'long']);
});

test('sends nothing to what is covered, gone, reused or moving', async () => {
  const app = await show(
    talking(`<body onclick="say('tapped')"><button>Under</button>
    <div id="banner" style="position:absolute;inset:0 0 auto;height:40px">Cookies</div>
    <ul style="margin-top:60px"><li><span id="what">Milk</span><button>Delete</button></li></ul><button id="gone">Gone</button><button id="mover">Mover</button>
    <script>onkeydown = () => { gone.remove(); what.textContent = 'Eggs'; mover.animate({ translate: '0 50px' }, 500).playbackRate = 0.001 }</script>`),
  );
  expect(await app.act('tap', 'Under')).toEqual({ kind: 'blocked', by: 'div (banner) "Cookies"' });
  const [gone, reused] = [await app.find('Gone'), await app.find('Delete')];
  await app.perform({ kind: 'press', key: 'x' });
  for (const element of [gone, reused]) expect(await app.perform({ kind: 'tap', element })).toEqual({ kind: 'stale' });
  // After input by hand, a read lets the animation run.
  await app.device.input({ kind: 'key', key: 'x' });
  const { elements } = await app.device.read(signal);
  expect((await app.perform({ kind: 'tap', element: elements.find(({ id }) => id === 'mover') })).kind).not.toBe(
    'done',
  );
  expect((await app.device.read(signal)).elements.map(({ name }) => name)).not.toContain('tapped');
});

test('taps what is far below, under a sticky bar, or a row with a button in its middle', async () => {
  const app = await show(
    talking(`<div style="position:fixed;inset:auto 0 0;height:100px">Bar</div>
    <div id="row" style="text-align:center" onclick="say(event.target.id)">Row <button id="inner">Inner button</button> end</div>
    <button style="position:absolute;top:870px" onclick="say('low')">Low</button>
    <button style="position:absolute;top:3000px;margin-bottom:200px" onclick="say('far')">Far</button><div style="position:absolute;top:3300px">.</div>`),
  );
  for (const name of ['row', 'Low', 'Far']) expect(await app.act('tap', name)).toEqual({ kind: 'done' });
  expect((await app.names()).slice(-3)).toEqual(['row', 'low', 'far']);
});

test('hovering reveals a control', async () => {
  const app = await show(
    '<style>li:not(:hover) button { display: none }</style><ul style="margin:50px"><li>Milk <button>Delete</button></li></ul>',
  );
  expect(await app.names()).toEqual(['Milk']);
  await app.act('hover', 'Milk');
  expect(await app.names()).toEqual(['Milk', 'Delete']);
});

test('any text arrives exactly, and replaces or extends what was there', async () => {
  const app = await show(`<input id="line" type="email" value="old"><textarea id="area">old</textarea>
    <textarea id="keyed" onkeydown="">old</textarea><div id="rich" contenteditable>old</div>`);
  const typed = async (id, text, append = false) => {
    await app.act('type', id, { text, append });
    return (await app.find(id)).value;
  };
  for (const id of ['area', 'keyed', 'rich']) {
    expect(await typed(id, 'Zoë 日本語 👍🏽 مرحبا\n\na&b,c=d')).toBe('Zoë 日本語 👍🏽 مرحبا\n\na&b,c=d');
    expect(await typed(id, '')).toBe('');
    expect([await typed(id, 'a\nb'), await typed(id, 'c', true)]).toEqual(['a\nb', 'a\nbc']);
  }
  expect(await typed('line', '@b.c', true)).toBe('old@b.c');
  const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }));
  await fc.assert(
    fc.asyncProperty(text, async (value) => void expect(await typed('keyed', value)).toBe(value)),
    { numRuns: 25 },
  );
});

test('types into fields that filter keys, apply a mask, or take one digit each', async () => {
  const box = (n, advance) => `<input id="${n}" maxlength="1" size="1" oninput="${advance}">`;
  const advance = 'setTimeout(() => this.nextElementSibling?.focus())';
  const app = await show(`<input id="digits" onkeydown="return /\\d/.test(event.key)">
    <input id="card" inputmode="numeric" oninput="if (value.length === 4) value += ' '">
    <p>${['a1', 'a2', 'a3'].map((n) => box(n, advance)).join('')}</p><p>${['b1', 'b2', 'b3'].map((n) => box(n, '')).join('')}</p>`);
  for (const [id, text] of [
    ['digits', 'a1b2'],
    ['card', '42424242'],
    ['a1', '123'],
    ['b1', '456'],
  ])
    await app.act('type', id, { text });
  const fields = (await app.screen()).elements.filter(({ role }) => role === 'field');
  expect(fields.map(({ value }) => value)).toEqual(['12', '4242 4242', '1', '2', '3', '4', '5', '6']);
});

test('presses keys, and names one that does not exist', async () => {
  const app = await show(talking(`<form onsubmit="say('sent ' + q.value); return false"><input id="q"></form>`));
  await app.act('type', 'q', { text: 'abc' });
  for (const key of ['ControlOrMeta+a', 'x', 'y', 'Backspace', 'Enter']) await app.perform({ kind: 'press', key });
  expect(await app.names()).toEqual(['sent x']);
  await expect(app.perform({ kind: 'press', key: 'Wibble' })).rejects.toThrow('There is no key named "Wibble"');
});

test('sets selects, sliders and dates', async () => {
  const app = await show(
    talking(`<div onchange="say(event.target.value)"><select id="size"><option>S<option value="l">Large</select>
    <input id="level" type="range"><input id="day" type="date"></div>
    <div id="drawn" role="slider" tabindex="0" aria-valuenow="2" style="height:20px" onkeydown="ariaValueNow -= event.key === 'ArrowLeft' ? 1 : -1"></div>`),
  );
  for (const [id, value] of [
    ['size', 'Large'],
    ['level', '70'],
    ['day', '2031-02-03'],
    ['drawn', '5'],
  ])
    await app.act('setValue', id, { value });
  expect(await app.names()).toEqual(['l', '70', '2031-02-03']);
  expect(await app.find('drawn')).toMatchObject({ value: '5' });
  await expect(app.act('setValue', 'day', { value: 'soon' })).rejects.toThrow('does not take "soon"');
});

test('scrolls the page or a scroller, and waits for what that loads', async () => {
  const app = await show(
    talking(`<div id="strip" style="overflow:auto;white-space:nowrap"><button style="margin-right:400px">Left</button><button>Right</button></div>
    <p id="end" style="margin-top:1200px">End</p><script>new IntersectionObserver(([seen]) => seen.isIntersecting && say('More')).observe(end)</script>`),
  );
  await app.act('swipe', 'strip', { direction: 'left' });
  expect((await app.find('Right')).offscreen).toBeUndefined();
  await app.perform({ kind: 'scroll', direction: 'down' });
  expect(await app.names()).toContain('More');
});

test('swipes with a finger or the mouse, whichever the app listens to', async () => {
  const app = await show(
    talking(`<p id="touchy">Touch</p><p onmousedown="window.x = event.x" onmouseup="say(event.x - x > 80 ? 'right' : 'no')">Mouse</p><script>
    touchy.addEventListener('touchstart', (event) => (window.x = event.touches[0].clientX));
    touchy.addEventListener('touchend', (event) => say(x - event.changedTouches[0].clientX > 80 ? 'left' : 'no'));</script>`),
  );
  await app.act('swipe', 'Touch', { direction: 'left' });
  await app.act('swipe', 'Mouse', { direction: 'right' });
  expect((await app.names()).slice(2)).toEqual(['left', 'right']);
});

test('drags by HTML5 drag and drop, and by pointer', async () => {
  const app = await show(
    talking(`<p draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</p><p>Knob</p>
    <p style="margin-top:200px" ondragover="return false" ondrop="say('dropped ' + event.dataTransfer.getData('text'))" onpointerup="say('released')">Bin</p>`),
  );
  await app.act('drag', 'Card', { onto: await app.find('Bin') });
  await app.act('drag', 'Knob', { onto: await app.find('Bin') });
  expect((await app.names()).slice(3)).toEqual(['dropped card', 'released']);
});

test('uploads through a field and through a button that opens the chooser', async () => {
  const path = join(tempFolder({ 'note.txt': 'hello' }), 'note.txt');
  const app = await show(
    talking(`<div onchange="say(event.target.id + ' ' + event.target.files[0].size)"><input id="plain" type="file"><input id="unseen" type="file" hidden></div>
    <button onclick="unseen.click()">Attach</button>`),
  );
  await app.act('upload', 'plain', { path });
  await app.act('upload', 'Attach', { path });
  expect(await app.names()).toEqual(['Attach', 'plain 5', 'unseen 5']);
  await expect(app.act('upload', 'plain', { path: `${path}.gone` })).rejects.toThrow('There is no file');
});

test('shows alert, confirm and prompt as dialogs', async () => {
  const app = await show(
    talking(
      `<script>alert('Welcome')</script><button onclick="say(confirm('Sure?'))">Delete</button><button onclick="say(prompt('Name?', 'Al'))">Rename</button>`,
    ),
  );
  expect(await app.names()).toEqual(['Welcome', 'OK']);
  expect((await app.device.screenshot(false)).size).toEqual({ width: 412, height: 915 });
  await app.act('tap', 'OK');
  await app.act('tap', 'Delete');
  expect(await app.find('Delete')).toMatchObject({ covered: true });
  expect(await app.act('tap', 'Rename')).toEqual({ kind: 'blocked', by: 'dialog "Sure?"' });
  expect((await app.device.screenshot(true)).data.length).toBeGreaterThan(0);
  await app.act('tap', 'Cancel');
  await app.act('tap', 'Rename');
  await app.act('type', 'Name?', { text: 'ice', append: true });
  await app.act('tap', 'OK');
  expect(await app.names()).toEqual(['Delete', 'Rename', 'false', 'Alice']);
});

test('a quick screenshot never shows the scene before', async () => {
  const app = await show(
    `<button id="go" onclick="const red = innerText !== 'Red'; innerText = red ? 'Red' : 'Blue'; document.body.bgColor = innerText">Start</button>`,
  );
  for (const colour of ['Red', 'Blue', 'Red', 'Blue']) {
    await app.act('tap', 'go');
    expect(await app.names()).toEqual([colour]);
    const { dominant } = await sharp((await app.device.screenshot(false)).data).stats();
    expect(dominant.r > dominant.b ? 'Red' : 'Blue').toBe(colour);
  }
});

test('streams frames and takes raw input', async () => {
  const app = await show(
    '<input id="q" style="position:fixed;inset:0 0 auto;height:50px"><p style="margin-top:1000px">Low</p>',
  );
  await app.screen();
  const frames = [];
  app.device.onFrame((frame) => frames.push(frame));
  await expect.poll(() => frames[0]).toMatchObject({ format: 'jpeg', size: { width: 412, height: 915 } });
  for (const phase of ['down', 'up']) await app.device.input({ kind: 'pointer', phase, point: { x: 20, y: 20 } });
  await app.device.input({ kind: 'text', text: 'héy' });
  await app.device.input({ kind: 'key', key: 'Backspace' });
  await app.device.input({ kind: 'wheel', point: { x: 200, y: 400 }, deltaX: 0, deltaY: 500 });
  expect(await app.find('q')).toMatchObject({ value: 'hé' });
  await expect.poll(async () => (await app.find('Low')).offscreen).toBeUndefined();
  await expect.poll(() => Buffer.compare(frames[0].data, frames.at(-1).data)).not.toBe(0);
});
