import { expect, test } from 'vitest';
import { movedCosts } from '../../src/analysis/moved-cost';
import { parseFormula } from '../../src/measure/formula';

const runsWith = (roles) =>
  Object.entries(roles).flatMap(([variant, names]) =>
    [1, 2, 3].map((round) => ({
      variant,
      round,
      system: { parts: new Map(names.map((name) => [name, { running: 1 }])) },
    })),
  );

test.each([
  ['memory falls beside a new container', 'max(b.web.memory)', 30, ['web', 'store'], 'B also runs store'],
  ['so does CPU', 'b.web.cpu_seconds / b.requests', 30, ['web', 'store'], 'B also runs store'],
  ['memory stays', 'max(b.web.memory)', 98, ['web', 'store']],
  ['no container is new', 'max(b.web.memory)', 30, ['web']],
  ['a container has a new name', 'max(b.web.memory)', 30, ['web2']],
  ['the metric counts all containers', 'b.peak_memory', 30, ['web', 'store']],
  ['a time falls', 'b.p50', 30, ['web', 'store']],
])('%s', (_, value, B, roles, said) => {
  const metric = { label: 'M', formula: parseFormula(value), baseline: 'A', candidate: 'B' };
  const rows = [{ verdict: 'pass', values: { A: 100, B } }];
  const [warning] = movedCosts(runsWith({ A: ['web'], B: roles }), [{ metric, rows }]);
  expect(warning?.message).toEqual(said && expect.stringContaining(said));
});
