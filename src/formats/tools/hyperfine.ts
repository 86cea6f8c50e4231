import * as z from 'zod';
import { type Meaning, TIME } from '../../measure/meaning';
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
const resultOfVersion2 = z
  .object({
    command: z.string(),
    name: z.string().nullish(),
    measurements: z.array(
      z.object({ time_wall_clock: z.object({ value: z.number() }), exit_code: z.number().nullable() }),
    ),
    summary: z.object({ time_wall_clock: wallClock }),
  })
  .transform(({ command, name, measurements, summary }) => {
    const { unit: _, ...figures } = summary.time_wall_clock;
    const times = measurements.map(({ time_wall_clock }) => time_wall_clock.value);
    return { ...figures, command: name ?? command, times, exit_codes: measurements.map(({ exit_code }) => exit_code) };
  });
const reportOfVersion2 = z.object({ results: z.array(resultOfVersion2).min(1) });

interface Timing extends NamedResult {
  readonly hadFailures: boolean;
}

const meaning = (name: string): Meaning => (/(^|\.)ops$/.test(name) ? figureMeaning(name) : TIME);

export const hyperfine: Format = {
  expects: "hyperfine's text report or --export-json",
  meaning,
  read(raw) {
    const found = documentLike(report, raw) ?? documentLike(reportOfVersion2, raw);
    const fromJson = found?.results.map(({ command, exit_codes, ...seconds }): Timing => {
      const inMs = Object.entries(seconds).map(([name, value]) => [
        name,
        [value ?? []].flat().map((each) => each * 1000),
      ]);
      return { name: command, figures: Object.fromEntries(inMs), hadFailures: exit_codes.some((code) => code !== 0) };
    });
    const timings = fromJson ?? timingsIn(raw);
    return timings.length > 0 ? findingsOf(timings) : undefined;
  },
};

function timingsIn({ text, stderr }: RawOutput): Timing[] {
  const hadFailures = (text + stderr).includes('Ignoring non-zero exit code');
  const blocks = text.matchAll(
    /^Benchmark #?\d+: (.*)\n +Time \((?:mean ± σ|abs ≡)\):([^±[]*)(?:±([^[]*))?\[User:(.*), System:(.*)\]\n(?: +Range \(min … max\):(.*)…( +\S+ \S+))?/gm,
  );
  return [...blocks].map(([, command = '', ...times]) => {
    const figures = ['mean', 'stddev', 'user', 'system', 'min', 'max'].map((name, at) => [name, readTime(times[at])]);
    return { name: command, figures: Object.fromEntries(figures), hadFailures };
  });
}

function findingsOf(timings: readonly Timing[]): ToolOutput {
  const failed = timings.find(({ hadFailures }) => hadFailures);
  return {
    ...namedOutput(timings, 'put the parameter in it, as in -n "build {jobs}"'),
    meaning,
    flaw:
      failed &&
      `"${failed.name}" failed in some of hyperfine's runs; if it is meant to exit with 1, end it with "|| test $? = 1"`,
  };
}
