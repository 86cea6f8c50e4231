import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { TOKEN } from './github.js';
import { ACTION, printing, project, start, withDefaults } from './project.js';
import { runInReusedProcess } from './reused-process.js';

export const manifest = parse(readFileSync(join(ACTION, 'action.yml'), 'utf8'));
export const timed = (on, more) => ({
  benchmarks: { b: printing({ ms: 100 }, { ms: on }) },
  metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } },
  ...more,
});
export const [PASSING, FAILING] = [timed(50), timed(200)];

/** Does for the action what the runner does: inputs and state in the environment, outputs in files. */
export function job(
  github,
  config,
  {
    inputs,
    event = { pull_request: { number: 7 } },
    runId = 100,
    files,
    prepare,
    env: more,
    ownProcess,
    clockSpeed,
  } = {},
) {
  const folder = project({
    'perf-gate.yml': withDefaults(config),
    'event.json': JSON.stringify(event),
    output: '',
    state: '',
    summary: '',
    ...files,
  });
  prepare?.(folder);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const pairsIn = (name) =>
    [...read(name).matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, key, , value]) => [key, value]);
  const given = {
    ...Object.fromEntries(Object.entries(manifest.inputs).map(([name, each]) => [name, each.default ?? ''])),
    'github-token': TOKEN,
    ...inputs,
  };
  const env = {
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: 'org/app',
    GITHUB_RUN_ID: runId,
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_OUTPUT: join(folder, 'output'),
    GITHUB_STATE: join(folder, 'state'),
    GITHUB_STEP_SUMMARY: join(folder, 'summary'),
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: folder,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_RUN_ATTEMPT: 1,
    ACTIONS_RUNTIME_TOKEN: '',
    ...more,
  };
  // The toolkit's client for other runs' artifacts keeps the first API address that it saw.
  const needsOwnProcess = (file) => ownProcess || (given.mode === 'publish' && file === manifest.runs.main);
  const step = (file, variables) =>
    needsOwnProcess(file)
      ? start(process.execPath, [join(ACTION, file)], { cwd: folder, env: variables })
      : { ended: runInReusedProcess(join(ACTION, file), [], { cwd: folder, env: variables, clockSpeed }) };
  const main = step(manifest.runs.main, env);
  const ended = main.ended.then(async (outcome) => {
    const state = Object.fromEntries(pairsIn('state').map(([name, value]) => [`STATE_${name}`, value]));
    const post = await step(manifest.runs.post, { ...env, ...state }).ended;
    expect(post).toMatchObject({ code: 0, stderr: '' });
    return { ...outcome, post, outputs: Object.fromEntries(pairsIn('output')), summary: read('summary') };
  });
  return Object.assign(ended, { child: main.child, folder, main: main.ended });
}

/** A job on a runner that has the artifact service. */
export function uploadingJob(github, config, options) {
  return job(github, config, { ...options, env: { ...github.artifacts.environment, ...options?.env } });
}
