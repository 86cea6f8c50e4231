import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll } from './git.js';
import { project, withDefaults } from './project.js';

/** A gate on the number in the file `cost`, with a little noise that is the same in every test. */
export function costConfig(metric = {}, more = {}) {
  const run = `awk -v round=$ROUND -v side=$VARIANT '{ print $1 * (1 + ((round * length(side) + (side ~ /d|f/)) % 3) / 1000) }' cost`;
  return withDefaults({
    variants: { Base: { ref: 'base' }, Head: {} },
    deploy: 'grep -q "[0-9]" cost',
    benchmarks: { b: { run, parse: { regex: '(?<ms>.+)' } } },
    metrics: { Time: { value: 'b.ms', unit: 'ms', bar: 'under 10% higher', ...metric } },
    rounds: { discard: 0 },
    ...more,
  });
}

/** A repository with this config, and a function that commits a new cost. */
export function costRepository(config, files) {
  const folder = project({ 'perf-gate.yml': config, '.gitignore': 'perf-gate-results\n', ...files });
  const commit = (cost) => {
    writeFileSync(join(folder, 'cost'), `${cost}\n`);
    return commitAll(folder);
  };
  return { folder, commit };
}
