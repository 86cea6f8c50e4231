import { defineConfig } from 'vitest/config';
import { browserScript, SCRIPT_SUFFIX } from './scripts/browser-script.js';
import { Sequencer } from './tests/support/sequencer.js';

const scripts = {
  name: 'browser scripts',
  load: async (id) => (SCRIPT_SUFFIX.test(id) ? (await browserScript(id)).contents : null),
};

export default defineConfig({
  test: {
    globalSetup: 'tests/support/global-setup.js',
    sequence: { sequencer: Sequencer },
    projects: [
      {
        plugins: [scripts],
        test: {
          name: 'quick',
          include: ['tests/{unit,cli,action}/*.test.js'],
          // Test files then share the processes that have the bundle loaded.
          isolate: false,
          // A gate keeps a core busy, so more of them at once are no faster, and only starve each other's loads.
          maxConcurrency: 2,
          testTimeout: 120_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'slow',
          include: ['tests/slow/*.test.js'],
          testTimeout: 180_000,
          maxWorkers: 1,
          maxConcurrency: 3,
        },
      },
      // One file at a time, since they share a cluster and check that nothing is left on it.
      {
        test: {
          name: 'kind',
          include: ['tests/kind/*.test.js'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          fileParallelism: false,
          maxConcurrency: 8,
        },
      },
    ],
    // More than the cores: many tests only wait for a timeout.
    maxWorkers: 4,
  },
});
