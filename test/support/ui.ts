// The app in real Chromium. It needs dist/renderer, which `node scripts/build.js` makes.
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { openEngine } from '../../main/app/engine.ts';
import { updatePreferences } from '../../main/app/preferences.ts';
import { createProject, deleteProject, listProjects } from '../../main/app/projects.ts';
import { findBrowser } from '../../main/devices/web/find-browser.ts';
import { startServer } from '../../main/server/server.ts';
import { linkedProject } from './library.ts';
import { makeFolder, removeFolder } from './temp.ts';

/**
 * One engine, server and browser for the file; a new page, and no project, for each test.
 * A test fails if its page throws or breaks the content security policy.
 */
export function sharedApp() {
  let home, browser, context, faults;

  const app = {
    engine: undefined,
    server: undefined,
    page: undefined,

    /** Makes a project in the database, and returns its id. */
    storedProject(name = 'Shop') {
      const projectId = createProject(app.engine, { name }).id;
      updatePreferences(app.engine, { projectId });
      return projectId;
    },

    /** Links a folder whose `.autosana/` holds `files`. */
    linkedProject(files) {
      const project = linkedProject(files, app.engine);
      updatePreferences(app.engine, { projectId: project.projectId });
      return project;
    },

    async open(path = '/') {
      await app.page.goto(app.server.url.replace('/#', `${path}#`));
      await app.page.getByRole('main').waitFor();
      return app.page;
    },

    button: (name) => app.page.getByRole('button', { name, exact: true }),
    link: (name) => app.page.getByRole('link', { name, exact: true }),
    field: (name) => app.page.getByRole('textbox', { name, exact: true }),
    tab: (name) => app.page.getByRole('tab', { name, exact: true }),

    /** Opens a picker by its button, and picks an option. */
    async choose(picker, option) {
      await app.button(picker).click();
      await app.page.getByRole('option', { name: option, exact: true }).click();
    },

    /** Fills in and submits a dialog that has one field. */
    async answer(text) {
      await app.page.getByRole('dialog').getByRole('textbox').fill(text);
      await app.page.keyboard.press('Enter');
    },

    async expectAccessible() {
      await app.page.evaluate(axe.source);
      const { violations } = await app.page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(
        serious.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
        ),
      ).toEqual([]);
    },
  };

  beforeAll(async () => {
    home = makeFolder();
    app.engine = openEngine(home);
    [app.server, browser] = await Promise.all([
      startServer(app.engine),
      chromium.launch({ executablePath: findBrowser() }),
    ]);
    context = await browser.newContext({ viewport: { width: 1400, height: 860 }, reducedMotion: 'reduce' });
    context.setDefaultTimeout(45_000);
  });

  beforeEach(async () => {
    for (const { id } of listProjects(app.engine)) deleteProject(app.engine, id);
    updatePreferences(app.engine, { theme: 'system', mirrorHidden: false, pauseOnFailure: false });
    faults = [];
    app.page = await context.newPage();
    app.page.on('pageerror', (error) => faults.push(error.message));
    app.page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  });

  afterEach(async () => {
    await app.page.close();
    expect(faults).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await app.server?.close();
    await app.engine.close();
    removeFolder(home);
  });

  return app;
}
