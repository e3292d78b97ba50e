// Ten 21-step flows on Swagger UI, a React and Redux app with 1.5 MB of script, beside Playwright Test.
// Usage: node bench/heavy.ts [ROUNDS]
import { join } from 'node:path';
import { type PairedStep, timeBesidePlaywright } from './support/beside-playwright.ts';
import { report } from './support/measure.ts';
import { installPeer } from './support/peers.ts';
import { serveFolder } from './support/static-site.ts';

const SHELVES = 'books maps films songs games prints letters papers plays poems'.split(' ');
const PAGE = `<!doctype html><title>Library API</title><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="swagger-ui.css"><div id="ui"></div><script src="swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({ url: '/openapi.json', dom_id: '#ui', filter: true, validatorUrl: null })</script>`;

function pathsOf(shelf: string): [string, object][] {
  const operation = (summary: string, parameters: object[] = []): object => ({
    tags: [shelf],
    summary,
    parameters,
    responses: { 200: { description: 'Done' } },
  });
  const id = [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }];
  return [
    [`/${shelf}`, { get: operation(`List the ${shelf}`), post: operation(`Add to the ${shelf}`) }],
    [`/${shelf}/{id}`, { get: operation(`Fetch from the ${shelf}`, id), delete: operation(`Weed the ${shelf}`, id) }],
  ];
}

const press = (label: string): PairedStep => ({
  english: `Tap the "${label}" button`,
  playwright: `await page.getByRole('button', { name: '${label}', exact: true }).click()`,
});
const fill = (placeholder: string, value: string): PairedStep => ({
  english: `Type "${value}" into the "${placeholder}" field`,
  playwright: `await page.getByPlaceholder('${placeholder}', { exact: true }).fill('${value}')`,
});
const tap = (text: string): PairedStep => ({
  english: `Tap "${text}"`,
  playwright: `await page.getByText('${text}').click()`,
});
const see = (text: string): PairedStep => ({
  english: `Verify that "${text}" is visible`,
  playwright: `await expect(page.getByText('${text}')).toBeVisible()`,
});
const miss = (text: string): PairedStep => ({
  english: `Verify that "${text}" is not visible`,
  playwright: `await expect(page.getByText('${text}')).toBeHidden()`,
});

function flowOn(shelf: string, other: string): PairedStep[] {
  return [
    see(`List the ${other}`),
    press('Authorize'),
    see('Available authorizations'),
    press('Close'),
    fill('Filter by tag or path', shelf),
    miss(`List the ${other}`),
    tap(`Fetch from the ${shelf}`),
    press('Try it out'),
    press('Execute'),
    see('Required field is not provided'),
    fill('id', '1'),
    press('Execute'),
    see(`First of the ${shelf}`),
    fill('id', '2'),
    press('Execute'),
    see(`Second of the ${shelf}`),
    press('Clear'),
    miss(`Second of the ${shelf}`),
    press('Cancel'),
    tap(`Fetch from the ${shelf}`),
    miss('Try it out'),
  ];
}

const site = await serveFolder(
  join(installPeer('swagger-ui-dist', ['swagger-ui-dist@5.36.0']), 'node_modules', 'swagger-ui-dist'),
  {
    '/docs': PAGE,
    '/openapi.json': {
      openapi: '3.0.0',
      info: { title: 'Library API', version: '1' },
      components: { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } } },
      paths: Object.fromEntries(SHELVES.flatMap(pathsOf)),
    },
    ...Object.fromEntries(
      SHELVES.flatMap((shelf) => [
        [`/${shelf}/1`, { title: `First of the ${shelf}` }],
        [`/${shelf}/2`, { title: `Second of the ${shelf}` }],
      ]),
    ),
  },
);

try {
  const flows = SHELVES.map((shelf, at) => flowOn(shelf, SHELVES.at(at - 1) ?? ''));
  const samples = await timeBesidePlaywright(flows, `${site.origin}/docs`, Number(process.argv[2] ?? 3));
  report('Ten 21-step flows on Swagger UI, whole process', samples);
} finally {
  site.close();
}
