import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedBrowser } from '../../support/web.ts';

const { show } = sharedBrowser();

async function expectToEdit(app) {
  const field = async () =>
    (await app.screen()).elements.find(({ role, name }) => role === 'field' && name === 'Notes');
  const typed = async (text, append) => {
    await app.perform({ kind: 'type', element: await field(), text, append });
    return (await field()).value;
  };
  while (!(await field())?.value) await app.device.changed(100, new AbortController().signal);
  expect(await typed('if (a) {', false)).toBe('if (a) {');
  expect((await field()).focused).toBe(true);
  expect(await typed(' b', true)).toBe('if (a) { b');
  expect(await typed('', false)).toBe('');
}

test('types into a code editor whose input is hidden', async () => {
  const [script, style] = ['js', 'css'].map((kind) =>
    readFileSync(new URL(import.meta.resolve(`codemirror5/lib/codemirror.${kind}`))),
  );
  const app = await show({
    '/': `<style>${style}</style><script src="/editor.js"></script><div id="code"></div><script>
      CodeMirror(code, { value: 'old text', lineNumbers: true, screenReaderLabel: 'Notes' });</script>`,
    '/editor.js': (_, response) => response.end(script),
  });
  await expectToEdit(app);
});

test("types into an editor that is its frame's whole body", async () => {
  await expectToEdit(
    await show({
      '/': '<iframe src="/body"></iframe>',
      '/body': '<body contenteditable aria-label="Notes">old text</body>',
    }),
  );
});
