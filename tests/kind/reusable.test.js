import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act, repository } from '../support/act.js';
import { fakeGitHub } from '../support/github.js';
import { FAILING, PASSING } from '../support/job.js';
import { ROOT } from '../support/machine.js';
import { withDefaults } from '../support/project.js';

const REUSABLE = '.github/workflows/perf-gate.yml';
const PULL = { pull_request: { number: 7, head: { ref: 'change' }, base: { ref: 'main', sha: 'base1' } } };

test.concurrent.for([
  ['a failure is red', FAILING, {}, 1, 'Time failed'],
  ['an accepted failure is green', FAILING, { 'accept-label': 'fine' }, 0, 'accepted by the label'],
  ['a change outside its paths is green', FAILING, { paths: 'src' }, 0, undefined],
  ['an ERROR is red', { ...PASSING, deploy: 'exit 1' }, {}, 1, 'error in deploy'],
  ['a bad config is red', { ...PASSING, titel: 'x' }, {}, 1, 'titel'],
  [
    'a killed shard is red, whatever fail says',
    { ...PASSING, deploy: 'kill -9 $PPID' },
    { fail: false },
    1,
    'No shard',
  ],
])('in the reusable workflow, %s', async ([, config, inputs, code, said], { onTestFinished }) => {
  const github = await fakeGitHub({ labels: ['fine'], files: [{ filename: 'README.md' }], atEnd: onTestFinished });
  const folder = repository(undefined, {
    'perf-gate.yml': withDefaults(config),
    [REUSABLE]: readFileSync(join(ROOT, REUSABLE)),
    '.github/workflows/perf.yml': { on: 'pull_request', jobs: { perf: { uses: `./${REUSABLE}`, with: inputs } } },
  });
  const { all } = await act(folder, github, 'pull_request', PULL);
  expect(/verdict *\] 🏁 +Job (\w+)/.exec(all)?.[1], all).toBe(code === 0 ? 'succeeded' : 'failed');
  expect(github.comments.map(({ body }) => body)).toEqual(said ? [expect.stringContaining(said)] : []);
});
