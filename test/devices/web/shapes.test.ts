import * as lucide from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { executeStep } from '../../../main/agent/execute.ts';
import { StepFailure } from '../../../main/agent/failure.ts';
import { Stage } from '../../../main/agent/stage.ts';
import { Values } from '../../../main/agent/values.ts';
import stored from '../../../main/devices/web/shapes/known.json' with { type: 'json' };
import { layoutOf } from '../../../main/grounding/layout.ts';
import { findLocated, locate } from '../../../main/grounding/locator.ts';
import { parseFlow } from '../../../main/language/parse.ts';
import { Masker } from '../../../main/variables/masker.ts';
import { VariablePool } from '../../../main/variables/pool.ts';
import { iconFont } from '../../support/icon-font.ts';
import { sharedBrowser, signal } from '../../support/web.ts';

const { show } = sharedBrowser();

const bare = (name) => renderToStaticMarkup(createElement(Reflect.get(lucide, name))).replace(/ class="[^"]*"/, '');
const drawn = (body, attributes = '') =>
  `<svg width="24" height="24" viewBox="0 0 100 100" ${attributes}>${body}</svg>`;
const button = (key, content, attributes = '') => `<button data-key="${key}" ${attributes}>${content}</button>`;
const TELL_TAPS = `<script>onclick = ({ target }) => (document.title = target.closest('[data-key]')?.dataset.key)</script>`;

/** The key of what the step taps, if it taps anything. */
async function tapped(app, step) {
  const masker = new Masker();
  const values = new Values({ pool: new VariablePool(masker, []), masker, outputs: [] });
  const context = { stage: new Stage(app.device, 0, signal), values, signal, focus: async () => {}, note: () => {} };
  const before = (await app.screen()).title;
  await executeStep(parseFlow(step)[0], context).catch((error) => {
    if (!(error instanceof StepFailure)) throw error;
  });
  context.stage.close();
  const { title } = await app.screen();
  return title === before ? undefined : title;
}

const buttonClues = async (app) =>
  (await app.screen()).elements
    .filter(({ role }) => role === 'button')
    .map(({ clues }) => clues?.replace('-lookalike', ''));

/** For each clue, an icon and what a step may call it. */
const EVERYDAY = {
  hamburger: ['Menu', 'hamburger menu'],
  kebab: ['EllipsisVertical', 'three dots'],
  ellipsis: ['Ellipsis', 'three dots'],
  cross: ['X', 'X'],
  plus: ['Plus', 'add button'],
  minus: ['Minus', 'minus'],
  magnifier: ['Search', 'search icon'],
  trash: ['Trash', 'delete button'],
  pencil: ['Pencil', 'edit icon'],
  gear: ['Settings', 'settings icon'],
  bell: ['Bell', 'notifications icon'],
  heart: ['Heart', 'heart'],
  star: ['Star', 'star'],
  cart: ['ShoppingCart', 'shopping cart icon'],
  house: ['House', 'home icon'],
  person: ['User', 'profile icon'],
  share: ['Share2', 'share icon'],
  download: ['Download', 'download icon'],
  upload: ['Upload', 'upload icon'],
  funnel: ['Funnel', 'filter icon'],
  refresh: ['RefreshCw', 'refresh icon'],
  eye: ['Eye', 'eye icon'],
  checkmark: ['Check', 'check mark'],
  'arrow-left': ['ArrowLeft', 'back arrow'],
  'arrow-right': ['ArrowRight', 'right arrow'],
  'arrow-up': ['ArrowUp', 'up arrow'],
  'arrow-down': ['ArrowDown', 'down arrow'],
  'chevron-left': ['ChevronLeft', 'previous button'],
  'chevron-right': ['ChevronRight', 'next button'],
  'chevron-up': ['ChevronUp', 'up chevron'],
  'chevron-down': ['ChevronDown', 'dropdown arrow'],
  play: ['Play', 'play button'],
  pause: ['Pause', 'pause button'],
  paperplane: ['Send', 'send button'],
  info: ['Info', 'info icon'],
  question: ['CircleQuestionMark', 'question mark'],
  calendar: ['Calendar', 'calendar icon'],
  copy: ['Copy', 'copy icon'],
  padlock: ['Lock', 'lock icon'],
  envelope: ['Mail', 'mail icon'],
  logout: ['LogOut', 'log out icon'],
  ribbon: ['Bookmark', 'bookmark icon'],
  camera: ['Camera', 'camera icon'],
  paperclip: ['Paperclip', 'attach button'],
};

test('a step finds each everyday icon by its shape', async () => {
  expect(Object.keys(EVERYDAY).toSorted()).toEqual(Object.keys(stored.fingerprints).filter(Boolean));
  // Those that go by the same words are on different pages.
  const isSecond = ([clue]) => /^(ellipsis|ribbon|chevron)/.test(clue);
  for (const icons of Map.groupBy(Object.entries(EVERYDAY), isSecond).values()) {
    const app = await show(TELL_TAPS + icons.map(([clue, [icon]]) => button(clue, bare(icon))).join(''));
    const clues = icons.map(([clue]) => clue);
    expect(await buttonClues(app)).toEqual(clues);
    const taps = [];
    for (const [, [, phrase]] of icons) taps.push(await tapped(app, `Tap the ${phrase}`));
    expect(taps).toEqual(clues);
  }
});

test('gives no word to other icons, nor to what it cannot paint', async () => {
  const others = 'BellOff LockOpen LogIn ZoomIn UserPlus Archive CircleAlert SquareCheck Undo2 GripVertical'.split(' ');
  const odd = [
    drawn(''),
    drawn('<path d="nonsense"/><polygon/><rect width="-5"/>'),
    drawn('<path d="M10 45h80v10H10z"/><use/>'),
    bare('Plus') + bare('Heart'),
  ];
  const app = await show([...others.map(bare), ...odd].map((svg) => button('', svg)).join(''));
  expect((await buttonClues(app)).filter(Boolean)).toEqual([]);
});

test('sees an icon as it is drawn, whatever its markup', async () => {
  const lines = '<line x1="10" y1="50" x2="90" y2="50"/><line x1="50" y1="10" x2="50" y2="90"/>';
  const app = await show(`
    <style>line { stroke: red; stroke-width: 10 } [data-key=hiding] line + line { opacity: 0 }</style>
    ${button('', drawn(lines))}
    ${button('hiding', drawn(lines))}
    ${button('', drawn(`<g transform="rotate(45 50 50)">${lines}</g>`))}
    ${button('', bare('ChevronRight'))}
    ${button('', `<div style="rotate: 90deg">${bare('ChevronRight')}</div>`)}
    ${button('', bare('ChevronRight'), 'style="transform: scaleX(-1)"')}
    ${button('', drawn('<circle cx="50" cy="50" r="45" fill="navy"/><path d="M32 32l36 36m0-36L32 68" stroke="#fff" stroke-width="9"/>'))}
    ${button('', drawn('<path d="M0 0h100v100H0z" fill="none"/>' + [20, 50, 80].map((y) => `<circle cx="50" cy="${y}" r="9"/>`).join('')))}
    ${button('', `${bare('Bell')}<sup>99+</sup>`)}`);
  expect((await buttonClues(app)).join(' ')).toBe(
    'plus minus cross chevron-right chevron-down chevron-left cross kebab bell',
  );
});

test('lets the markup win over the shape', async () => {
  const app = await show(`${TELL_TAPS}
    ${button('labelled', bare('Trash'), 'aria-label="Empty the basket"')}
    ${button('titled', bare('Trash'), 'title="Reset"')}
    ${button('archive', bare('Trash'), 'class="js-archive"')}
    ${button('set', bare('Trash').replace('<svg', '<svg class="lucide-paint-bucket"'))}
    <a href="/orders/3/archive">${bare('Trash')}</a><a href="/orders/3/delete">${bare('Trash')}</a>
    ${button('worded', `${bare('Trash')} Recycling`)}
    ${button('styled', bare('Pencil'), 'class="group overflow-hidden select-none ring-1 text-right space-x-2"')}
    <span>Paid ${button('chip', bare('X'), 'class="chip-delete"')}</span>`);
  expect((await buttonClues(app)).join()).not.toContain('trash');
  const links = (await app.screen()).elements.filter(({ role }) => role === 'link');
  expect(links.map(({ clues }) => clues)).toEqual([undefined, 'trash-lookalike']);
  expect(await tapped(app, 'Tap the pencil')).toBe('styled');
  expect(await tapped(app, 'Tap Close')).toBeUndefined();
  expect(await tapped(app, 'Tap the X')).toBe('chip');
});

test('prefers words to a shape, unless the step names the picture', async () => {
  const app = await show(`${TELL_TAPS}
    ${button('trash', bare('Trash'))}${button('delete', 'Yes, delete')}
    ${button('plus', bare('Plus'))}${button('add', 'Add to cart')}
    ${button('chevron', bare('ChevronRight'))}${button('next', 'Next step')}`);
  const taps = [];
  for (const phrase of ['Delete', 'the trash icon', 'Add', 'the plus icon', 'Next', 'the right chevron'])
    taps.push(await tapped(app, `Tap ${phrase}`));
  expect(taps).toEqual(['delete', 'trash', 'add', 'plus', 'next', 'chevron']);
});

test('takes no ornament for a button', async () => {
  const app = await show(`${TELL_TAPS}
    <div data-key="row" style="cursor: pointer"><div>Billing</div><div>Monthly</div>${bare('ChevronRight')}</div>
    <div data-key="state"><div>Verified</div>${bare('Check')}${bare('Lock')}</div>`);
  expect(await tapped(app, 'Tap Next')).toBeUndefined();
  expect(await tapped(app, 'Tap Save')).toBeUndefined();
  expect((await app.screen()).elements.flatMap(({ clues }) => clues ?? [])).toEqual(['padlock-lookalike']);
});

test("finds a row's icon, and finds it again by a locator that was made without shapes", async () => {
  const rows = ['Mia', 'Ava', 'Leo'].map((name) => `<li>${name} ${button(name, bare('EllipsisVertical'))}</li>`);
  const app = await show(`${TELL_TAPS}${button('menu', bare('Menu'))}<ul>${rows.join('')}</ul>`);
  expect(await tapped(app, 'Click the three dots next to Ava')).toBe('Ava');
  expect(await tapped(app, 'Open the menu')).toBe('menu');
  const screen = await app.screen();
  const without = { ...screen, elements: screen.elements.map((element) => ({ ...element, clues: undefined })) };
  for (const element of without.elements.filter(({ role }) => role === 'button'))
    expect(findLocated(layoutOf(screen), locate(element, without))).toEqual([screen.elements[element.index]]);
});

test('knows the glyph of an icon font, and is not settled until the font has loaded', async () => {
  const asked = Promise.withResolvers();
  const app = await show({
    '/': `<style>@font-face { font-family: Icons; src: url(/font) } span { font: 24px Icons }</style>
      <button onclick="document.body.innerHTML = document.querySelector('template').innerHTML">Show</button>
      <template>
        <button><span>&#xe000;</span></button>
        <button><span style="display: block; transform: rotate(45deg)">&#xe000;</span></button>
        <button><span>&#xe001;</span></button>
      </template>`,
    '/font': (_, response) => asked.resolve(response),
  });
  await app.act('tap', 'Show');
  const response = await asked.promise;
  expect((await app.device.read(signal)).settled).toBe(false);
  response.end(
    iconFont([
      [100, 460, 900, 540],
      [460, 100, 540, 900],
    ]),
  );
  expect(await buttonClues(app)).toEqual(['plus', 'cross', undefined]);
});

test('works in a frame with a strict content security policy', async () => {
  const app = await show({
    '/': `${button('', bare('Star'))}<iframe src="/strict"></iframe>`,
    '/strict': (_, response) => {
      const policy = "default-src 'none'; require-trusted-types-for 'script'";
      response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy });
      response.end(button('', bare('Heart')));
    },
  });
  expect(await buttonClues(app)).toEqual(['star', 'heart']);
});

test('paints an icon once however often it is shown, and outlives a broken canvas', async () => {
  const counting = `<script>
    let count = 0;
    const { reset } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.reset = function () {
      if (this.canvas.width > 100) document.title = ++count;
      reset.call(this);
    };
  </script>`;
  const many = await show(counting + button('', bare('Trash')).repeat(200));
  expect(new Set(await buttonClues(many))).toEqual(new Set(['trash']));
  expect((await many.screen()).title).toBe('1');
  const broken = await show(`<script>Path2D = null</script>${button('', bare('Trash'))}`);
  expect(await buttonClues(broken)).toEqual([undefined]);
});
