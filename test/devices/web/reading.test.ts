import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ancestorsOf, descendantsOf } from '../../../main/domain/screen.ts';
import { servePages, sharedBrowser } from '../../support/web.ts';

const { show } = sharedBrowser();

test('names controls as a user would', async () => {
  const app = await show(`
    <label for="e">Email</label><input id="e" type="email" value="a@b.c" placeholder="you@example.com" required>
    <label>Size <select id="size"><option>S<option selected>M<option disabled>L</select></label>
    <span id="t">Volume</span><input id="volume" type="range" aria-labelledby="t" max="11" value="3">
    <button aria-label="Close">×</button><button disabled>Pay</button><input type="submit" value="Send">
    <button><img alt="Search" width="9" height="9"></button>
    <button id="menu"><svg class="lucide-menu" width="9" height="9"></svg></button>
    <button>☰<span style="position:absolute;width:1px;height:1px;overflow:hidden">Open drawer</span></button>
    <div contenteditable aria-label="Note">one<div>two</div></div>`);
  expect(await app.find('e')).toMatchObject({
    role: 'field',
    name: 'Email',
    value: 'a@b.c',
    hint: 'you@example.com',
    required: true,
  });
  expect(await app.find('size')).toMatchObject({ role: 'select', name: 'Size', value: 'M', options: ['S', 'M'] });
  expect(await app.find('volume')).toMatchObject({
    role: 'slider',
    name: 'Volume',
    value: '3',
    range: { min: 0, max: 11 },
  });
  expect(await app.find('Close')).toMatchObject({ role: 'button', text: '×' });
  expect(await app.find('Pay')).toMatchObject({ disabled: true });
  for (const name of ['Send', 'Search', 'Open drawer']) expect(await app.find(name)).toMatchObject({ role: 'button' });
  expect((await app.find('menu')).clues).toContain('lucide-menu');
  expect(await app.find('Note')).toMatchObject({ role: 'field', value: 'one\ntwo' });
});

test('lists text that is split over inline tags once', async () => {
  const app = await show(`
    <p><strong>2</strong> <span>item</span><span>s</span> left</p>
    <p>I accept the <a href="/terms">terms</a>.</p>
    <p>First<br>second</p>
    <p><s>$25</s> $19</p>
    <div style="display:flex"><span>Total</span><span>$5</span></div>
    <p><b id="count">1</b><span id="unit"> day</span></p>
    <h1>Your <em>cart</em></h1>`);
  expect(await app.names()).toEqual([
    '2 items left',
    'I accept the terms.',
    'terms',
    'First',
    'second',
    '$25',
    '$19',
    'Total',
    '$5',
    '1 day',
    '1',
    'day',
    'Your cart',
  ]);
});

test('leaves out what is hidden, however it is hidden', async () => {
  const app = await show(`
    <p>Shown</p><p hidden>a</p><p style="visibility:hidden">b</p><div style="opacity:0"><button>c</button><input type="checkbox" aria-label="c"></div>
    <div style="height:0;overflow:hidden"><p>d</p></div><p style="position:absolute;left:-9999px">e</p>
    <nav style="position:fixed;inset:0 30% 0 0;transform:translateX(-100%)"><a href="/f">f</a></nav>
    <details><summary>More</summary>g</details><dialog>h</dialog><div popover>i</div>
    <p style="position:absolute;clip:rect(0 0 0 0)">j</p><p style="transform:scale(0)">k</p>
    <input type="checkbox" aria-label="l" style="display:none"><input type="hidden" value="m">
    <div style="height:0;overflow:hidden"><p style="position:fixed;bottom:0">Escapes</p></div>`);
  expect(await app.names()).toEqual(['Shown', 'More', 'Escapes']);
});

test('marks what is scrolled away, in the page and in a scroller', async () => {
  const app = await show(`
    <div id="box" style="height:50px;overflow:auto"><p>Top</p><p style="margin-top:300px">Inner</p></div>
    <p style="margin-top:2000px">Far</p>`);
  expect(await app.find('box')).toMatchObject({ scrollable: true });
  expect((await app.find('Top')).offscreen).toBeUndefined();
  for (const name of ['Inner', 'Far']) expect(await app.find(name)).toMatchObject({ offscreen: true });
});

test('finds controls that are only styled to be ones', async () => {
  const app = await show(`
    <style>.x::after { content: '×' } .real { position: absolute; opacity: 0 }</style>
    <div style="cursor:pointer"><span>Pointer</span></div><div id="heard">Listener</div><div onclick="">Attribute</div><div>Plain</div>
    <button class="x"></button>
    <p><input class="real" type="checkbox" checked id="clear"></p>
    <label><input type="checkbox" style="display:none"> Gift wrap</label>
    <input id="photo" type="file" hidden><label for="photo">Add photo</label>
    <script>heard.addEventListener('click', () => {})</script>`);
  for (const name of ['Pointer', 'Listener', 'Attribute', '×'])
    expect(await app.find(name)).toMatchObject({ role: 'button', clickable: true });
  expect((await app.find('Plain')).clickable).toBeUndefined();
  expect(await app.find('clear')).toMatchObject({ role: 'checkbox', checked: true });
  expect(await app.find('Add photo')).toMatchObject({ inputType: 'file' });
  await app.act('tap', 'Gift wrap');
  expect(await app.find('Gift wrap')).toMatchObject({ role: 'checkbox', checked: true });
});

test('keeps the parts of a row or card together', async () => {
  const app = await show(`
    <table><tr><th>Item</th><th>Price</th></tr><tr><td>Tea</td><td>$2</td></tr></table>
    <div class="product-card"><h3>Mug</h3><button>Add</button></div>
    <ul><li><s>Milk</s></li></ul>`);
  const screen = await app.screen();
  const rows = screen.elements.filter(({ role }) => role === 'row');
  const namesIn = (row) => [row, ...descendantsOf(screen, row)].map(({ name }) => name).filter(Boolean);
  expect(rows.map(namesIn)).toEqual([['Tea', '$2'], ['Mug', 'Add'], ['Milk']]);
  expect(rows[2].struckThrough).toBe(true);
});

test.each([
  [
    'a dialog element',
    '<dialog><h2>Sure?</h2><button>Yes</button></dialog><script>document.querySelector("dialog").showModal()</script>',
  ],
  [
    'a backdrop around it',
    '<div style="position:fixed;inset:0"><div class="modal"><h2>Sure?</h2><button>Yes</button></div></div>',
  ],
  [
    'a backdrop beside it',
    '<div style="position:fixed;inset:0"></div><div role="dialog" style="position:fixed;top:40%"><h2>Sure?</h2><button>Yes</button></div>',
  ],
])('marks the page as covered by %s', async (_, modal) => {
  const app = await show(
    `<button>Near</button><p style="margin-top:2000px">Far</p><b style="position:fixed;bottom:0">Bar</b>${modal}`,
  );
  const screen = await app.screen();
  const covered = screen.elements.filter((element) => element.covered && element.name);
  expect(covered.map(({ name }) => name)).toEqual(['Near', 'Far', 'Bar']);
  expect(ancestorsOf(screen, await app.find('Yes'))).toContainEqual(
    expect.objectContaining({ role: 'dialog', name: 'Sure?' }),
  );
});

test('a full-window background covers nothing', async () => {
  const app = await show('<div style="position:fixed;inset:0;z-index:-1"></div><button>Go</button>');
  expect((await app.find('Go')).covered).toBeUndefined();
});

test('reads and taps through open and closed shadow roots', async () => {
  const app = await show(`<x-a>Slotted</x-a><x-b></x-b><script>
    document.querySelector('x-a').attachShadow({ mode: 'open' }).innerHTML = '<button onclick="this.after(\\'one\\')"><slot></slot></button>';
    document.querySelector('x-b').attachShadow({ mode: 'closed' }).innerHTML = '<p><label>Secret <input></label></p>';
  </script>`);
  await app.act('tap', 'Slotted');
  await app.act('type', 'Secret', { text: 'two' });
  expect(await app.names()).toContain('one');
  expect(await app.find('Secret')).toMatchObject({ value: 'two', focused: true });
});

test('reads, taps and types through nested frames of other sites', async () => {
  const other = await servePages({
    '/': '<iframe style="margin:20px" srcdoc="<input aria-label=Card><button onclick=this.after(`Paid`)>Pay</button>"></iframe>',
  });
  const app = await show(`<h1>Shop</h1><iframe hidden srcdoc="Unseen"></iframe>
    <iframe style="margin-top:1500px;border:9px solid" width="380" height="300" src="${other.replace('127.0.0.1', 'localhost')}"></iframe><p>After</p>`);
  expect(await app.names()).toEqual(['Shop', 'Card', 'Pay', 'After']);
  expect(await app.find('Pay')).toMatchObject({ offscreen: true });
  await app.act('reveal', 'Pay');
  expect(await app.act('type', 'Card', { text: '4242' })).toEqual({ kind: 'done' });
  expect(await app.act('tap', 'Pay')).toEqual({ kind: 'done' });
  expect(await app.names()).toContain('Paid');
  expect(await app.find('Card')).toMatchObject({ value: '4242' });
});

test('reads a frame that may run no scripts, and the text of a chart', async () => {
  const app = await show(`<iframe sandbox srcdoc="<label>Note <input></label>"></iframe>
    <svg width="200" height="50"><title>Sales</title><rect width="9" height="9"/><text y="30">March</text></svg>`);
  expect(await app.names()).toEqual(['Note', 'Note', 'Sales', 'March']);
  await app.act('type', 'Note', { text: 'hi' });
  expect(await app.find('Note')).toMatchObject({ value: 'hi' });
});

test('reads a page with a strict content security policy and altered built-ins', async () => {
  const app = await show({
    '/': (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': "script-src 'nonce-n'" })
        .end(
          '<p>Hello</p><script nonce="n">JSON.stringify = console.debug = setTimeout = Map = Promise = document.querySelectorAll = null</script>',
        ),
  });
  expect(await app.names()).toEqual(['Hello']);
});

test("reads, types into and waits for a page that runs in Angular's zones", async () => {
  const zone = readFileSync(new URL(import.meta.resolve('zone.js')));
  const app = await show({
    '/': `<script src="/zone.js"></script><input aria-label="Name"><button>Greet</button><p></p><script>
      document.querySelector('button').addEventListener('click', () => Zone.current.fork({ name: 'app' }).run(() =>
        fetch('/word').then((answer) => answer.text()).then((word) => setTimeout(() => {
          document.querySelector('p').textContent = word + ' ' + document.querySelector('input').value;
        }, 50))));
      </script>`,
    '/zone.js': (_, response) => response.end(zone),
    '/word': (_, response) => response.end('Hello'),
  });
  await app.act('type', 'Name', { text: 'Ann', append: false });
  await app.act('tap', 'Greet');
  expect(await app.names()).toContain('Hello Ann');
});

test('reads a page whose arrays have a toJSON', async () => {
  const app = await show(
    '<script>Array.prototype.toJSON = function () { return this.join(); }</script><button>Go</button>',
  );
  expect(await app.names()).toEqual(['Go']);
});

test('reads states and names that only a class or a tooltip tells', async () => {
  const app = await show(`<a class="disabled" href="#">Deploy</a><a href="#">Export</a>
    <span data-title="Promote"><button id="up" style="width:20px;height:20px"></button></span>
    <p><span id="box" class="checkmark checked" onclick="" style="display:inline-block;width:14px;height:20px"></span> log</p>
    <div role="grid"><div id="all" role="row" style="position:relative;height:80px">
      <div style="position:absolute;top:0">One</div><div style="position:absolute;top:40px">Two</div></div></div>`);
  expect([(await app.find('Deploy')).disabled, (await app.find('Export')).disabled]).toEqual([true, undefined]);
  expect(await app.find('up')).toMatchObject({ name: '', clues: 'Promote' });
  expect(await app.find('box')).toMatchObject({ role: 'checkbox', checked: true });
  expect(await app.find('all')).toMatchObject({ role: 'group' });
});

test("taps a diagram's node by its label", async () => {
  const app = await show(`<svg><g><rect width="120" height="30" fill="#ddd" onclick="out.textContent = 'Opened'"/>
    <g><text x="10" y="20" style="pointer-events:none">Logger</text></g></g></svg><p id="out"></p>`);
  await app.act('tap', 'Logger');
  expect(await app.names()).toContain('Opened');
});

test('reads 20,000 elements', async () => {
  const row = (n) => `<li><label><input type="checkbox">Item ${n}</label><button>Delete</button></li>`;
  const app = await show(`<ul>${Array.from({ length: 5000 }, (_, n) => row(n)).join('')}</ul>`);
  expect(await app.find('Item 4999')).toMatchObject({ role: 'checkbox', offscreen: true });
});

test('a page that is laid over its own wallpaper is not behind a dialog', async () => {
  const app = await show(`<div style="position:absolute;inset:0"><img alt="Wallpaper" width="412" height="915"></div>
    <div style="position:absolute;inset:0"><button>Start</button></div>`);
  expect((await app.find('Start')).covered).toBeUndefined();
});
