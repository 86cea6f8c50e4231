import { firstOfEach } from '../../groups';
import { type Estimate, type HistoryRecord, RECORD_FORMAT, type RecordedMetric } from '../../results/history';
import { nameOf, type Results, type Row } from '../../results/schema';
import { trimmedInterval } from '../interval';

const MOST_METRICS = 100;
const LONGEST_TEXT = 200;

/** What a history keeps of these results, or why it keeps nothing. */
export function recordOf(results: Results, gate: string): HistoryRecord | string {
  const { rows, origin, commits, rig, variants, warnings } = results;
  if (results.verdict === 'error') return 'the gate ended in an ERROR';
  if (!origin?.commit || origin.command !== 'run' || results.bisection) return 'it is no run of a gate on a commit';
  if (warnings.some(({ code }) => code === 'same-commit')) return 'it compared a commit with itself';
  const lines = new Map(rig);
  const sound = rows.filter(({ unsound, total }) => !unsound && !total);
  const own = firstOfEach(
    sound.filter(({ since }) => !since),
    nameOf,
  ).sort((left, right) => Number(!!left.by) - Number(!!right.by));
  const againstReleases = new Map(
    sound.flatMap((row) => (row.since ? [[nameOf({ ...row, metric: row.since.of }), row]] : [])),
  );
  const metrics = own.flatMap((row): RecordedMetric[] => {
    const value = row.values[row.candidate ?? ''];
    if (typeof value !== 'number') return [];
    const name = nameOf(row);
    const [definition, release] = [results.definitions?.[row.metric], againstReleases.get(name)];
    const [since, commit] = [release && estimateOf(release), commits?.releases[release?.baseline ?? '']];
    const isUsualPair = row.baseline === variants[0] && row.candidate === variants.at(-1);
    return [
      {
        name: name.slice(0, LONGEST_TEXT),
        unit: (row.unit ?? '').slice(0, LONGEST_TEXT),
        better: row.better,
        definition: definition && [definition, ...Object.values(row.cell)].join(' ').slice(0, LONGEST_TEXT),
        value: rounded(value),
        change: isUsualPair ? estimateOf(row) : undefined,
        since: since && commit ? { ...since, commit } : undefined,
      },
    ];
  });
  const runner = [...lines].find(([name]) => name.startsWith('Runner'))?.[1] ?? '';
  return {
    format: RECORD_FORMAT,
    gate: gate.slice(0, LONGEST_TEXT),
    commit: origin.commit,
    // Results of the first release tell their base only in words.
    base: commits ? commits.base : lines.get('Commit of base'),
    date: commits?.date,
    subject: commits?.subject.slice(0, LONGEST_TEXT) ?? '',
    runner: runner.replace(/, Node .*/, '').slice(0, LONGEST_TEXT),
    metrics: metrics.slice(0, MOST_METRICS),
  };
}

/** From all the rounds, also those after the verdict. */
function estimateOf({ samples, baseline, candidate }: Row): Estimate | undefined {
  const firsts = samples[baseline ?? ''] ?? [];
  const logs = (samples[candidate ?? ''] ?? []).map((value, round) => Math.log((value ?? 0) / (firsts[round] ?? 0)));
  if (logs.length < 2 || !logs.every(Number.isFinite)) return undefined;
  const { estimate, standardError } = trimmedInterval(logs, { low: 0.5, high: 0.5 });
  return { log: rounded(estimate), error: rounded(standardError), rounds: logs.length };
}

function rounded(value: number): number {
  return Number(value.toPrecision(5));
}
