import { expect, test } from 'vitest';
import { signal, sharedBrowser } from '../../support/web.ts';

const { show } = sharedBrowser();

const slowly =
  (body, type = 'text/html') =>
  (_, response) =>
    setTimeout(() => response.writeHead(200, { 'content-type': type }).end(body), 200);

const routes = {
  '/slow': slowly('<p>Late</p>'),
  '/late.js': slowly('done()', 'text/javascript'),
  '/trickle': (_, response) => response.write('La', () => setTimeout(() => response.end('te'), 200)),
  ...Object.fromEntries(Array.from({ length: 7 }, (_, n) => [`/file${n}`, slowly('')])),
  '/late.json': (_, response) =>
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .write('[', () => setTimeout(() => response.end(']'), 200)),
  '/quick': 'ok',
  '/never': () => {},
};

function pageThatRuns(onTap, onLoad = '') {
  return {
    ...routes,
    '/': `<button id="go">Go</button><p id="out"></p><form action="/slow"></form><script>
      const done = () => (out.textContent = 'Late');
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      go.onclick = async () => { ${onTap} };
      ${onLoad}
    </script>`,
  };
}

test.each([
  ['a timer', 'setTimeout(done, 300)'],
  ['timers in a row', 'for (let n = 0; n < 4; n++) await sleep(50); done()'],
  ['a delay built on an interval', 'const id = setInterval(() => { clearInterval(id); done() }, 200)'],
  ['a long timer behind a spinner', `out.className = 'spinner'; out.textContent = '.'; setTimeout(done, 2050)`],
  [
    'an interval behind a spinner',
    `out.className = 'spinner'; out.textContent = '.'; const id = setInterval(() => { clearInterval(id); done() }, 2050)`,
  ],
  ['a delayed task', 'scheduler.postTask(done, { delay: 200 })'],
  ['the cache', `await (await caches.open('pages')).add('/slow'); done()`],
  [
    'a body that is read piece by piece',
    `const reader = (await fetch('/late.json')).body.getReader(); while (!(await reader.read()).done); done()`,
  ],
  ['an animation of no length', 'go.animate({ opacity: 0 }, 0).onfinish = done'],
  ['a fetch', `await fetch('/slow'); done()`],
  ['a body that trickles in', `await (await fetch('/trickle')).text(); done()`],
  ['an XMLHttpRequest', `const x = new XMLHttpRequest(); x.open('GET', '/slow'); x.onload = done; x.send()`],
  ['a lazy module', `import('/late.js')`],
  ['animation frames', 'for (let n = 0; n < 5; n++) await new Promise(requestAnimationFrame); done()'],
  ['an animation', 'await go.animate({ translate: "50px" }, 200).finished; done()'],
  [
    'queued tasks',
    'const { port1, port2 } = new MessageChannel(); let n = 50; port1.onmessage = () => (n-- ? port2.postMessage(0) : done()); port2.postMessage(0)',
  ],
  ['a database', `indexedDB.open('db').onsuccess = done`],
  ['an added script', `document.head.append(Object.assign(document.createElement('script'), { src: 'data:,done()' }))`],
  ['a chain of requests for different files', 'for (let n = 0; n < 7; n++) await fetch(`/file${n}`); done()'],
  ['going back', `history.pushState(0, '', '#on'); onpopstate = done; history.back()`],
  ['a view transition', 'document.startViewTransition(done)'],
  ['a file being read', `Object.assign(new FileReader(), { onload: done }).readAsDataURL(new Blob(['x'.repeat(5e6)]))`],
  ['a navigation', `location.href = '/slow'`],
  ['a form', 'document.forms[0].submit()'],
  ['a new tab', `open('/slow')`],
  ['a frame', `document.body.append(Object.assign(document.createElement('iframe'), { src: '/slow' }))`],
])('waits for %s', async (_, onTap) => {
  const app = await show(pageThatRuns(onTap));
  await app.act('tap', 'Go');
  expect(await app.names()).toContain('Late');
});

test('an animation jumps to its end, but not while a person is using the app', async () => {
  // At this rate it would run for half an hour.
  const app = await show(
    pageThatRuns(
      'const slide = go.animate({ translate: "1px" }, 1800); slide.playbackRate = 0.001; await slide.finished; done()',
    ),
  );
  const [left, top] = (await app.find('Go')).bounds;
  for (const phase of ['down', 'up'])
    await app.device.input({ kind: 'pointer', phase, point: { x: left + 5, y: top + 5 } });
  for (let reads = 0; reads < 5; reads++) expect((await app.device.read(signal)).settled).toBe(false);
  await app.perform({ kind: 'press', key: 'Shift' });
  expect(await app.names()).toContain('Late');
});

test('a debounce and the timer of an animation fire early and once, and no other timer does', async () => {
  const app = await show({
    '/quick': 'ok',
    '/': `<input aria-label="Find"><button id="go">Go</button><button id="slide">Slide</button><button id="save">Save</button><p id="out"></p><script>
      let timer, calls = 0;
      const report = (since, delay) => {
        const early = new Event('').timeStamp - since.real < delay - 5;
        out.textContent = [++calls, early ? 'early' : 'on time', Date.now() - since.date >= delay - 5].join(' ');
      };
      const after = (delay) => () => {
        clearTimeout(timer);
        timer = setTimeout(report, delay, { real: new Event('').timeStamp, date: Date.now() }, delay);
      };
      document.querySelector('input').oninput = after(1990);
      go.onclick = after(200);
      const sliding = (delay) => () => (out.animate({ translate: '1px' }, delay - 20), after(delay)());
      slide.onclick = sliding(1990);
      save.onclick = () => fetch('/quick').then(sliding(300));
    </script>`,
  });
  await app.act('type', 'Find', { text: 'milk', append: false });
  expect(await app.names()).toContain('1 early true');
  await app.act('tap', 'Go');
  expect(await app.names()).toContain('2 on time true');
  await app.act('tap', 'Slide');
  expect(await app.names()).toContain('3 early true');
  await app.act('tap', 'Save');
  expect(await app.names()).toContain('4 on time true');
});

test('every clock agrees that an early debounce is due, and the date does not go back', async () => {
  const app = await show({
    '/': `<input aria-label="Find"><button id="go">Go</button><p id="out"></p><script>
      let firedAt;
      document.querySelector('input').oninput = async () => {
        const [date, time] = [new Date(), performance.now()];
        const elapsed = await new Promise((resolve) => setTimeout(() => resolve(performance.now() - time), 1990));
        firedAt = Date.now();
        out.textContent = [elapsed, new Date() - date, firedAt - date].map((ms) => ms > 1980).join(' ');
      };
      go.onclick = () => (out.textContent = firedAt <= Date.now() && new Date(5).constructor === Date ? 'Past' : 'Future');
    </script>`,
  });
  await app.act('type', 'Find', { text: 'm', append: false });
  expect(await app.names()).toContain('true true true');
  await app.act('tap', 'Go');
  expect(await app.names()).toContain('Past');
});

test('a long timer beside a request takes its time, although an animation is as long', async () => {
  const app = await show(
    pageThatRuns(`const { timeStamp } = new Event('');
      fetch('/quick');
      go.animate({ opacity: 0.5 }, 900);
      await sleep(900);
      if (new Event('').timeStamp - timeStamp > 890) done()`),
  );
  await app.act('tap', 'Go');
  expect(await app.names()).toContain('Late');
});

test('a countdown that animations drive is not run to its end', async () => {
  const app = await show(
    pageThatRuns(`for (let n = 0; n < 5; n++) {
        const tick = go.animate({ translate: '1px' }, 1800);
        tick.playbackRate = 0.001;
        await tick.finished;
      }
      done()`),
  );
  await app.act('tap', 'Go');
  for (let reads = 0; reads < 15; reads++) {
    expect((await app.device.read(signal)).settled).toBe(false);
    await app.device.changed(50, signal);
  }
});

test('settles beside clocks, polls and endless animations, and still waits for what a tap starts', async () => {
  const app = await show(
    pageThatRuns(
      'await sleep(300); done()',
      `const clock = document.body.appendChild(document.createElement('p'));
       clock.animate({ rotate: '1turn' }, { duration: 500, iterations: Infinity });
       setInterval(() => (clock.textContent = Date.now()), 50);
       (function tick() { setTimeout(tick, 200) })();
       (function draw() { requestAnimationFrame(draw) })();
       (async () => { for (;;) { await fetch('/quick'); await sleep(300) } })();
       new EventSource('/never');
       setTimeout(() => {}, 60_000);`,
    ),
  );
  await app.act('tap', 'Go');
  expect(await app.names()).toContain('Late');
});

test('settles beside a long poll', async () => {
  const app = await show(pageThatRuns('', `fetch('/never')`));
  expect(await app.names()).toEqual(['Go']);
});

test('a timer that only clears variables is not waited for', async () => {
  const app = await show(pageThatRuns('setTimeout(() => { last = void 0 }, 1990)', 'let last;'));
  await app.act('tap', 'Go');
  let isSettled = false;
  for (let reads = 0; reads < 10 && !isSettled; reads++) isSettled = (await app.device.read(signal)).settled;
  expect(isSettled).toBe(true);
});

test('a change of colour is not waited for', async () => {
  const app = await show(pageThatRuns(`go.animate({ color: 'red' }, 1500).playbackRate = 0.001`));
  await app.act('tap', 'Go');
  expect(await app.names()).toEqual(['Go']);
});

test('a read does not hang on a page that never arrives', async () => {
  const app = await show(pageThatRuns(`location.href = '/never'`));
  await app.act('tap', 'Go');
  for (let reads = 0; reads < 2; reads++) expect((await app.device.read(signal)).settled).toBe(false);
});

test('wakes when the page changes by itself, and stops waiting when cancelled', async () => {
  const stream = Promise.withResolvers();
  const app = await show({
    ...pageThatRuns('', `new EventSource('/stream').onmessage = done`),
    '/stream': (_, response) => stream.resolve(response.writeHead(200, { 'content-type': 'text/event-stream' })),
  });
  await app.screen();
  (await stream.promise).write('data: now\n\n');
  while (!(await app.names()).includes('Late')) await app.device.changed(600_000, signal);
  await expect(app.device.changed(600_000, AbortSignal.abort(new Error('Stopped')))).rejects.toThrow('Stopped');
});

test('reports messages that are gone by the next read, requests and the console', async () => {
  const app = await show(
    pageThatRuns(
      `const toast = Object.assign(document.createElement('div'), { className: 'toast', textContent: 'Saved' });
       document.body.append(toast);
       document.body.insertAdjacentHTML('beforeend', '<p role="alert" hidden>Hidden</p><p class="toast" style="opacity:0">Clear</p>');
       await fetch('/missing', { method: 'POST' });
       toast.remove();
       console.warn('Careful');
       throw new Error('Oops');`,
    ),
  );
  await app.act('tap', 'Go');
  expect(await app.names()).toEqual(['Go']);
  expect(app.events.filter(({ kind }) => kind === 'message')).toEqual([{ kind: 'message', text: 'Saved' }]);
  expect(app.events).toContainEqual({ kind: 'request', method: 'POST', url: `${app.url}/missing`, status: 404 });
  expect(app.events).toContainEqual({ kind: 'log', level: 'warning', text: 'Careful' });
  await expect
    .poll(() => app.events)
    .toContainEqual({ kind: 'log', level: 'error', text: expect.stringContaining('Oops') });
});

const ANSWERING =
  'const serve = (port) => (port.onmessage = ({ data }) => setTimeout(() => port.postMessage(data), data));';

test.each([
  ['a worker', 'serve(self)', `const port = new Worker('/worker.js');`],
  ['a shared worker', 'onconnect = ({ ports }) => serve(ports[0])', `const { port } = new SharedWorker('/worker.js');`],
  [
    'a port that a worker was given',
    'onmessage = ({ ports }) => serve(ports[0])',
    `const { port1: port, port2 } = new MessageChannel(); new Worker('/worker.js').postMessage(0, [port2]);`,
  ],
])('waits for each answer of %s', async (_, script, connect) => {
  const app = await show({
    ...pageThatRuns(
      'port.onmessage = ({ data }) => data > 0 && done(); port.postMessage(0); port.postMessage(80)',
      `${connect} go.hidden = true; port.onmessage = () => (go.hidden = false); port.postMessage(0);`,
    ),
    '/worker.js': (__, response) =>
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(ANSWERING + script),
  });
  while (!(await app.names()).includes('Go')) await app.device.changed(600_000, signal);
  await app.act('tap', 'Go');
  expect(await app.names()).toContain('Late');
});

test('waits for a refresh that goes through the code of a poll', async () => {
  const app = await show(
    pageThatRuns(
      `await fetch('/quick'); load(done)`,
      `const load = (then) => queueMicrotask(() => fetch('/slow').then(then));
       let rounds = 0;
       go.hidden = true;
       setInterval(() => load(() => (go.hidden = ++rounds < 3)), 600);`,
    ),
  );
  while (!(await app.names()).includes('Go')) await app.device.changed(600_000, signal);
  await app.act('tap', 'Go');
  expect(await app.names()).toContain('Late');
});
