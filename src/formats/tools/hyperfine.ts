import * as z from 'zod';
import { type Meaning, TIME } from '../../measure/meaning';
import { parseUnit } from '../../measure/units';
import type { Format, RawOutput } from '../format';
import { documentLike } from '../json';
import { readTime } from '../load-report';
import { figureMeaning, type NamedResult, namedOutput } from '../named-results';
import type { ToolOutput } from '../tool-output';

const report = z.object({
  results: z
    .array(
      z.object({
        command: z.string(),
        mean: z.number(),
        stddev: z.number().nullable(),
        median: z.number(),
        user: z.number(),
        system: z.number(),
        min: z.number(),
        max: z.number(),
        times: z.array(z.number()).default([]),
        exit_codes: z.array(z.number().nullable()).default([]),
      }),
    )
    .min(1),
});

const wallClock = z.object({
  unit: z.literal('second'),
  mean: z.number(),
  stddev: z.number().nullish(),
  median: z.number(),
  min: z.number(),
  max: z.number(),
});
const meanOnly = z
  .object({ mean: z.number() })
  .transform(({ mean }) => mean)
  .optional();
const resultOfVersion2 = z
  .object({
    command: z.string(),
    name: z.string().nullish(),
    measurements: z.array(
      z.object({ time_wall_clock: z.object({ value: z.number() }), exit_code: z.number().nullable() }),
    ),
    summary: z.object({
      time_wall_clock: wallClock,
      time_user: meanOnly,
      time_system: meanOnly,
      memory_peak_resident: meanOnly,
    }),
  })
  .transform(({ command, name, measurements, summary }) => {
    const { unit: _, ...figures } = summary.time_wall_clock;
    return {
      ...figures,
      command: name ?? command,
      user: summary.time_user,
      system: summary.time_system,
      memory: summary.memory_peak_resident,
      times: measurements.map(({ time_wall_clock }) => time_wall_clock.value),
      exit_codes: measurements.map(({ exit_code }) => exit_code),
    };
  });
const reportOfVersion2 = z.object({ results: z.array(resultOfVersion2).min(1) });

interface Timing extends NamedResult {
  readonly hadFailures: boolean;
}

const IGNORED_FAILURE = 'Ignoring non-zero exit code';

function meaning(name: string): Meaning {
  if (/(^|\.)memory$/.test(name)) return figureMeaning('bytes');
  return /(^|\.)ops$/.test(name) ? figureMeaning(name) : TIME;
}

export const hyperfine: Format = {
  expects: "hyperfine's text report or --export-json",
  meaning,
  read(raw) {
    const found = documentLike(report, raw) ?? documentLike(reportOfVersion2, raw);
    const fromJson = found?.results.map(({ command, exit_codes, ...figures }): Timing => {
      const inBaseUnits = Object.entries(figures).map(([name, value]) => [
        name,
        [value ?? []].flat().map((each) => (name === 'memory' ? each : each * 1000)),
      ]);
      const hadFailures = exit_codes.some((code) => code !== 0);
      return { name: command, figures: Object.fromEntries(inBaseUnits), hadFailures };
    });
    const timings = fromJson ?? timingsIn(raw);
    return timings.some(({ failure }) => !failure) ? findingsOf(timings, raw) : undefined;
  },
};

function timingsIn({ text }: RawOutput): Timing[] {
  return text
    .split(/^Benchmark #?\d+: /m)
    .slice(1)
    .map((block) => {
      const [title = ''] = block.split('\n', 1);
      const ofVersion2 = figuresOfVersion2(block);
      const figures = figuresOfVersion1(block) ?? ofVersion2;
      return {
        name: ofVersion2 ? title.replace(/ \(\d+ runs?\)\s*$/, '') : title.trimEnd(),
        // With a large unit, a short time is printed as 0.
        figures: { ...figures, mean: figures?.mean === 0 ? Number.NaN : figures?.mean },
        failure: figures ? undefined : "has no result in hyperfine's report",
        hadFailures: block.includes(IGNORED_FAILURE),
      };
    });
}

type Figures = Record<string, number | undefined>;

function timesNamed(names: readonly string[], texts: readonly (string | undefined)[]): Figures {
  return Object.fromEntries(names.map((name, at) => [name, readTime(texts[at])]));
}

function figuresOfVersion1(block: string): Figures | undefined {
  const times =
    /^ +Time \((?:mean ± σ|abs ≡)\):([^±[]*)(?:±([^[]*))?\[User:(.*), System:(.*)\]\n(?: +Range \(min … max\):(.*)…( +\S+ \S+))?/m.exec(
      block,
    );
  return times ? timesNamed(['mean', 'stddev', 'user', 'system', 'min', 'max'], times.slice(1)) : undefined;
}

/** A table with a row for each metric that was asked for. */
function figuresOfVersion2(block: string): Figures | undefined {
  if (!/^ +(mean +± +σ +min +… +max|Value)[ \t]*$/m.test(block)) return undefined;
  const cellsOf = (label: string): string[] =>
    new RegExp(`^ +${label} +(.*)`, 'm').exec(block)?.[1]?.match(/[\d.]+ \p{L}+/gu) ?? [];
  const [amount, unit = ''] = cellsOf('Memory')[0]?.split(' ') ?? [];
  const { base, factor } = parseUnit(unit);
  return {
    ...timesNamed(['mean', 'stddev', 'min', 'max'], cellsOf('Wall Time')),
    ...timesNamed(['user', 'system'], [cellsOf('User time')[0], cellsOf('System time')[0]]),
    memory: base === 'bytes' ? Number(amount) * factor : undefined,
  };
}

function findingsOf(timings: readonly Timing[], { stderr = '' }: RawOutput): ToolOutput {
  const failed = timings.find(({ hadFailures }) => hadFailures);
  // Its warning on stderr does not say which command it is about.
  const [only, second] = timings;
  const subject = failed || !second ? `"${(failed ?? only)?.name}"` : 'a command';
  return {
    ...namedOutput(timings, 'put the parameter in it, as in -n "build {jobs}"'),
    meaning,
    // Without its stderr, the report shows a run that failed only as a fast one.
    work: {
      requests: 0,
      fastestMs: Math.min(...timings.flatMap(({ figures }) => figures.min ?? Number.NaN)) || undefined,
    },
    flaw:
      failed || stderr.includes(IGNORED_FAILURE)
        ? `${subject} failed in some of hyperfine's runs; if it is meant to exit with 1, end it with "|| test $? = 1" and pass --shell sh`
        : undefined,
  };
}
