import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { act } from '../support/act.js';
import { launchBrowser } from '../support/browser.js';
import { costConfig, costRepository } from '../support/costs.js';
import { git } from '../support/git.js';
import { fakeGitHub } from '../support/github.js';
import { ROOT } from '../support/machine.js';
import { project } from '../support/project.js';

const REUSABLE = '.github/workflows/perf-gate.yml';
const HOSTILE = '<img src="http://127.0.0.1:9/x">';

test('pushes build a history on a bare remote, a pull request shows its trend, and a dispatch finds the commit', async ({
  onTestFinished,
}) => {
  const github = await fakeGitHub({ atEnd: onTestFinished });
  const steps = [
    { uses: 'actions/checkout@v7' },
    { uses: 'org/perf-gate@v1', with: { history: 'perf-gate-history', upload: false } },
  ];
  const { folder, commit } = costRepository(costConfig({}, { rounds: { max: 4, discard: 0 } }), {
    [REUSABLE]: readFileSync(join(ROOT, REUSABLE)),
    '.github/workflows/perf.yml': {
      on: ['push', 'pull_request'],
      jobs: { perf: { 'runs-on': 'ubuntu-24.04', steps } },
    },
    '.github/workflows/bisect.yml': {
      on: 'workflow_dispatch',
      jobs: { perf: { uses: `./${REUSABLE}`, with: { mode: 'bisect', base: 'v1' } } },
    },
  });
  const origin = project();
  git(origin, 'init', '--bare', '--initial-branch', 'main');
  const commits = [commit(100)];
  git(folder, 'tag', 'v1');
  git(folder, 'remote', 'add', 'origin', 'https://github.com/org/app');
  const push = (cost, branch) => {
    commit(cost);
    git(folder, 'commit', '--amend', '--allow-empty', '--message', HOSTILE);
    commits.push(git(folder, 'rev-parse', 'HEAD'));
    git(folder, 'push', '--tags', origin, `HEAD:refs/heads/${branch}`);
    return commits.slice(-2);
  };
  const repository = { default_branch: 'main' };
  for (const cost of [102, 111, 111]) {
    const [before, after] = push(cost, 'main');
    const { code, all } = await act(
      folder,
      github,
      'push',
      { before, after, ref: 'refs/heads/main', repository },
      { origin },
    );
    expect([code, all]).toEqual([0, expect.stringContaining('Added this commit to the history')]);
  }
  const [base, head] = push(111, 'change');
  const pull = { number: 7, head: { ref: 'change', sha: head }, base: { ref: 'main', sha: base } };
  const { all } = await act(folder, github, 'pull_request', { pull_request: pull, repository }, { origin });
  expect(
    github.comments.map(({ body }) => body),
    all,
  ).toEqual([expect.stringMatching(/Trend: .* Time rose over the last 3 measured commits by \+1[01]/)]);
  expect(git(origin, 'rev-list', '--count', 'perf-gate-history')).toBe('3');
  expect((await act(folder, github, 'workflow_dispatch', { repository }, { origin })).all).toContain(
    `the first bad commit is ${commits[2].slice(0, 7)}`,
  );

  const file = join(project(), 'index.html');
  writeFileSync(file, git(origin, 'show', 'perf-gate-history:perf-gate/index.html'));
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 800 } });
  await page.goto(pathToFileURL(file).href);
  const seen = await page.evaluate(() => ({
    charts: [...document.querySelectorAll('figcaption b')].map(({ textContent }) => textContent),
    hasBand: document.querySelector('.band').getBoundingClientRect().height > 0,
    images: document.images.length,
    fits: document.documentElement.scrollWidth <= window.innerWidth,
  }));
  expect(seen).toEqual({
    charts: ['Change since the first commit', 'Value, by runner'],
    hasBand: true,
    images: 0,
    fits: true,
  });
  expect(await page.textContent('section')).toContain(`${commits[2].slice(0, 7)} ${HOSTILE}Stepped by +8`);
});
