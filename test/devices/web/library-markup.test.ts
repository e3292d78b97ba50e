import { expect, test } from 'vitest';
import { sharedBrowser, signal } from '../../support/web.ts';

const { show } = sharedBrowser();

const rolesOn = async (app) => (await app.screen()).elements.map(({ role }) => role);

test("a library's surface is no dialog, and its layout has no rows", async () => {
  const app = await show(`<header class="v-sheet" style="position:fixed;top:0">
    <div class="row"><button aria-label="Menu"></button><button aria-label="Search"></button><span></span></div>
    <div class="row"><b>Todos</b><i>Monday</i></div></header>`);
  expect((await rolesOn(app)).filter((role) => role === 'dialog' || role === 'row')).toEqual([]);
  const list = await show(`<div class="row"><p>Milk</p><p>$2</p></div><div class="row"><p>Tea</p><p>$3</p></div>`);
  expect((await rolesOn(list)).filter((role) => role === 'row')).toHaveLength(2);
});

test('a closed list box that shows its choice is a dropdown', async () => {
  const app = await show(`<div id="level" role="listbox" aria-expanded="false" tabindex="0">
    <div role="alert" aria-live="polite">Easy</div><div hidden><div role="option">Hard</div></div></div>`);
  expect(await app.find('level')).toMatchObject({ role: 'select', value: 'Easy' });
  expect(await rolesOn(app)).not.toContain('alert');
});

test('a strip down the edge is no button, and a button that is only called "button" goes by its words', async () => {
  const app = await show(`<div onclick="" style="position:fixed;inset:0 auto 0 0;width:15px;cursor:pointer"></div>
    <button aria-label="button" style="margin-left:40px">Today</button>`);
  expect((await app.screen()).elements.filter(({ role }) => role === 'button').map(({ name }) => name)).toEqual([
    'Today',
  ]);
});

test('a row that follows only the mouse is swiped with it, though the document listens for touches', async () => {
  const app =
    await show(`<p onmousedown="window.x = event.x" onmouseup="this.textContent = event.x - x > 80 ? 'Paid' : 'No'">Rent</p>
    <script>document.addEventListener('touchstart', () => {})</script>`);
  await app.act('swipe', 'Rent', { direction: 'right' });
  expect(await app.names()).toContain('Paid');
});

test("a finger's swipe to the right does not take the browser back", async () => {
  const app = await show(`<p style="height:50px">Rent</p><script>
    document.addEventListener('touchstart', () => {}, { passive: true });
    onclick = () => history.pushState({}, '', '#entries')</script>`);
  await app.act('tap', 'Rent');
  await app.act('swipe', 'Rent', { direction: 'right' });
  // The browser would go back only when its own animation had ended.
  await app.device.changed(1000, signal);
  expect((await app.screen()).location).toMatch(/#entries$/);
});
