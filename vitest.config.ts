import { defineConfig } from 'vitest/config';

/** These change the environment or replace a module, so each file needs a process of its own. */
const ISOLATED = [
  'test/{devices,ui,agent/skills}/**/*.test.ts',
  'test/hooks/{sandbox,scripts}.test.ts',
  'test/store/faults.test.ts',
];
/** They use the npm registry, and take minutes: npm run test:install */
const INSTALLING = 'test/install/**';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      // Loading and warming up the engine again for each file would add a tenth to the time.
      {
        extends: true,
        test: { name: 'pooled', include: ['test/**/*.test.ts'], exclude: [...ISOLATED, INSTALLING], isolate: false },
      },
    ],
    setupFiles: ['test/support/seed.ts'],
    // Tests never reach the developer's own adb server, Xcode, devices or Secret Service. The stand-ins bring their own.
    env: { TAPDECK_ADB: 'none', DEVELOPER_DIR: '/none', DBUS_SESSION_BUS_ADDRESS: 'unix:path=/none' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most tests wait on a browser or a stand-in for part of their time.
    maxWorkers: 3,
    // Browser tests share two cores there. The reporter names each test that needed its retry.
    retry: process.env['CI'] ? 1 : 0,
    maxConcurrency: 3,
    expect: { poll: { timeout: 30_000 } },
  },
});
