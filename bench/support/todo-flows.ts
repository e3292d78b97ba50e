import { join } from 'node:path';
import type { PairedStep } from './beside-playwright.ts';
import { installPeer } from './peers.ts';
import { serveFolder } from './static-site.ts';

/** One step, in plain English, as Playwright code and as Midscene code. */
export interface TodoStep extends PairedStep {
  midscene: string;
  /** Playwright code for the element that the step acts on. */
  target?: string;
  /** The text that the step checks, and how it must be. */
  check?: { text: string; state: 'visible' | 'hidden' };
}

const on = (target: string, action: string) => ({ target, playwright: `await ${target}.${action}` });

const add = (todo: string): TodoStep[] => [
  {
    english: `Type "${todo}" into the "What needs to be done?" field`,
    midscene: `await agent.aiInput('the "What needs to be done?" field', { value: '${todo}' })`,
    ...on(`page.getByPlaceholder('What needs to be done?')`, `fill('${todo}')`),
  },
  {
    english: 'Press Enter',
    midscene: `await agent.aiKeyboardPress(undefined, { keyName: 'Enter' })`,
    playwright: `await page.keyboard.press('Enter')`,
  },
];
const tick = (todo: string): TodoStep => ({
  english: `Tick the checkbox next to "${todo}"`,
  midscene: `await agent.aiTap('the checkbox next to "${todo}"')`,
  ...on(`page.getByRole('listitem').filter({ hasText: '${todo}' }).getByRole('checkbox')`, 'check()'),
});
const follow = (link: string): TodoStep => ({
  english: `Tap the "${link}" link`,
  midscene: `await agent.aiTap('the "${link}" link')`,
  ...on(`page.getByRole('link', { name: '${link}', exact: true })`, 'click()'),
});
const see = (text: string): TodoStep => ({
  english: `Verify that "${text}" is visible`,
  midscene: `await agent.aiAssert('"${text}" is visible')`,
  playwright: `await expect(page.getByText('${text}')).toBeVisible()`,
  check: { text, state: 'visible' },
});
const miss = (text: string): TodoStep => ({
  english: `Verify that "${text}" is not visible`,
  midscene: `await agent.aiAssert('"${text}" is not visible')`,
  playwright: `await expect(page.getByText('${text}')).toBeHidden()`,
  check: { text, state: 'hidden' },
});

/** 21 steps: 13 actions and 8 checks. Each flow has its own todos, and its counts fail on data left by another. */
export function todoFlow(number: number): TodoStep[] {
  const [milk, dog, rent, call] = ['Buy milk', 'Walk the dog', 'Pay rent', 'Call Sam'].map(
    (todo) => `${todo} ${number}`,
  );
  return [
    ...[milk, dog, rent, call].flatMap(add),
    see('4 items left'),
    tick(milk),
    see('3 items left'),
    tick(rent),
    see('2 items left'),
    follow('Active'),
    see(dog),
    miss(milk),
    follow('Completed'),
    see(rent),
    miss(dog),
    follow('All'),
    see(call),
  ];
}

/** Serves one example of the `todomvc` package on loopback. */
export async function serveTodoMvc(example: string): Promise<{ url: string; close(): void }> {
  const root = join(installPeer('todomvc', ['todomvc']), 'node_modules', 'todomvc');
  const site = await serveFolder(root);
  return { url: `${site.origin}/examples/${example}/`, close: () => site.close() };
}
