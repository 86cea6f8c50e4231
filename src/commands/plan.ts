import { declaredVariables, inCell } from '../config/cell-config';
import { appliesTo, type Benchmark, type Config } from '../config/config';
import { withEveryRelease } from '../config/releases';
import { parseDuration } from '../measure/units';
import { pairingNamed } from '../pairings/pairings';
import { cellsOf, describeCell } from '../settings/cells';
import type { Values, Variables } from '../settings/variables';
import { listed, plural, showSpan } from '../words';

type Range = readonly [least: number, most: number];

/** What a run would do. */
export interface Plan {
  readonly pairing: string;
  readonly rounds: Config['rounds'];
  readonly cells: readonly { readonly cell: Values; readonly variants: readonly string[] }[];
  readonly runs: Range;
  /** Of load and warm-up alone. */
  readonly seconds: Range;
  /** Benchmarks whose time the config does not tell. */
  readonly untimed: readonly string[];
}

export function planOf(written: Config): Plan {
  const config = withEveryRelease(written);
  const { pairing, rounds } = config;
  const cells = cellsOf(config.cells, config.shard).map((cell) => ({ cell: cell.labels, ...inCell(config, cell) }));
  const loads = cells.flatMap(({ variants }) =>
    variants.map(({ label, vars }) => {
      const variables = declaredVariables(config, vars);
      const own = config.benchmarks.filter((benchmark) => appliesTo(benchmark, label));
      return own.map((benchmark) => ({ benchmark, ...lengthsOf(benchmark, variables, config.folder) }));
    }),
  );
  const atEachEnd = (count: (timesOf: (benchmark: Benchmark) => number) => number): Range => {
    const at = (measured: number): number => count(({ once }) => (once ? 1 : rounds.discard + measured));
    return [at(rounds.min), at(rounds.max)];
  };
  return {
    pairing: pairing.name,
    rounds,
    cells: cells.map(({ cell, variants }) => ({ cell, variants: variants.map(({ label }) => label) })),
    runs: atEachEnd((timesOf) =>
      loads.reduce((total, own) => total + Math.max(0, ...own.map(({ benchmark }) => timesOf(benchmark))), 0),
    ),
    seconds: atEachEnd((timesOf) =>
      loads
        .flat()
        .reduce(
          (total, { benchmark, ms, warmupMs }) =>
            total +
            (ms === undefined
              ? 0
              : timesOf(benchmark) * ms + (pairing.deploysOnce ? 1 : timesOf(benchmark)) * warmupMs) /
              1000,
          0,
        ),
    ),
    untimed: [...new Set(loads.flat().flatMap(({ benchmark, ms }) => (ms === undefined ? benchmark.name : [])))],
  };
}

function lengthsOf(
  { driver, warmup = '' }: Benchmark,
  variables: Variables,
  folder: string,
): { ms?: number; warmupMs: number } {
  const known = variables.expandIfKnown;
  const ms = driver.plannedMs?.(folder, known) ?? Number.NaN;
  return { ms: Number.isFinite(ms) ? ms : undefined, warmupMs: parseDuration(known(warmup)) ?? 0 };
}

export function describePlan({ pairing, rounds, cells, runs, seconds, untimed }: Plan): string {
  const span = (ends: Range): string => [...new Set(ends)].join(' to ');
  const lines = [
    `${plural(cells.length, 'cell')}, ${pairing}`,
    ...cells.map(({ cell, variants }) => `  ${[describeCell(cell), listed(variants)].filter(Boolean).join(': ')}`),
    `Rounds: ${span([rounds.min, rounds.max])}${rounds.discard > 0 ? `, after ${rounds.discard} discarded` : ''}`,
    `Runs: ${span(runs)}, ${pairingNamed(pairing).deploysOnce ? 'on one deployment in each cell' : 'each a fresh deployment'}`,
    ...(seconds[1] > 0 ? [`Load: about ${showSpan(seconds)}, besides the cluster and the deploys`] : []),
    ...(untimed.length > 0 ? [`The config does not tell the time of ${listed(untimed)}.`] : []),
  ];
  return `${lines.join('\n')}\n`;
}
