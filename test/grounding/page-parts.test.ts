import { expect, test } from 'vitest';
import { judge, row, text } from '../support/claims.ts';
import { found, node, sketch } from '../support/sketch.ts';
import { sharedBrowser } from '../support/web.ts';

const { show } = sharedBrowser();

const page = (wrap) => `${wrap('header', '<div>Acme</div><div style="height:150px"></div><div>Hello, Ann</div>')}
  <div role=status>Free pickup all week</div><h1>Shipments</h1><p>Track every parcel</p><label><input type=checkbox>Fragile</label>
  <ul><li><b>P-1</b><div>Berlin</div><li><b>P-2</b><div>Oslo</div></ul>
  <section><h2>Summary</h2><p>Two on the way</p></section><section><h2>About</h2><p>Weekdays only</p><a href=/help>Help</a></section>
  <div style="height:1200px"></div>${wrap('footer', '<p>All rights reserved</p><a href=/privacy>Privacy</a> <a href=/faq id=low>Help</a>')}`;

test.each([
  ['tags', (part, content) => `<${part}>${content}</${part}>`],
  ['classes', (part, content) => `<div class="site-${part}">${content}</div>`],
])('each part of a page has only its own words, where it is marked by %s', async (_, wrap) => {
  const screen = await (await show(page(wrap))).screen();
  judge(screen, [
    'The footer shows "{All rights reserved|Weekdays only|Berlin}"',
    'The footer has a {Privacy|Terms} link',
    '"{Berlin|Privacy}" is not in the footer',
    '"{Hello, Ann|Fragile|Berlin}" is shown in the header',
    'The top bar shows "{Acme|Fragile}"',
    'The banner shows "{Free pickup all week|Track every parcel}"',
    'The page subtitle says "{Track every parcel|Berlin}"',
    '"{Shipments|Oslo}" is shown in the heading',
    'The order summary shows "{Two on the way|Weekdays only}"',
  ]);
  const footed = { ...screen, elements: screen.elements.map((each) => ({ ...each, key: each.id })) };
  expect(found(footed, 'Help in the footer')).toBe('low');
});

test('a song in the list is not the one in the player', () => {
  const songs = node('list', [row('Blue Train', '10:43'), row('So What', '9:22')]);
  judge(sketch([songs, text('So What')], 'android'), ['The player shows "{So What|Blue Train}"']);
  const bar = node('group', [node('list', [row('So What'), row('Miles Davis')]), node('button', 'Pause')]);
  judge(sketch([node('heading', 'Mix'), songs, bar]), ['The player shows "{So What|Blue Train}"']);
});

test('a line of links is no sidebar', () => {
  const links = node('navigation', { bounds: [200, 0, 380, 20] }, [node('link', 'Pricing'), node('link', 'Jobs')]);
  const column = node('group', { bounds: [0, 40, 120, 800] }, [text('Filters'), text('Fragile')]);
  judge(sketch([links, column]), ['The sidebar shows "{Fragile|Pricing}"']);
});

test("a table's total and a quotation's author are not the page's footer", async () => {
  const html = `<h1>Report</h1><table><tr><td>Tea<td>$5<tfoot><tr><td>Total<td>$5</table>
    <blockquote><p>Great tool</p><footer>Jane Roe</footer></blockquote>
    <div style="position:fixed;inset:auto 0 0;background:#eee"><span>© Acme</span> <a href=#>Privacy</a></div>`;
  judge(await (await show(html)).screen(), ['The footer shows "{Privacy|Jane Roe}"']);
});
