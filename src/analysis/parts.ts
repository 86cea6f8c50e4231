import { firstOfEach } from '../groups';
import { alternativesOf } from '../measure/bar';
import { isInstanceOf } from '../measure/endpoints';
import { isAbsent, isMissing } from '../measure/fields';
import type { PartReading } from '../measure/observations';
import { FEW_SAMPLES, GONE, NEW, type Row } from '../results/schema';
import type { Warning } from '../warnings';
import { listed, plural } from '../words';
import { columnsOf } from './columns';
import type { Pair } from './interim-analysis';
import type { Metric } from './metric';
import { withMovement } from './movement';
import { peerNoise } from './peer-noise';
import { warningsAbout } from './row-warnings';
import { pairsOf, rowsOf } from './rows';
import { FEWEST_ROUNDS_FOR_AN_INTERVAL, type Rule } from './stopping-rule';
import type { Sample, Samples } from './validity';

const FEWEST_REQUESTS = 5;
/** With this many in each of the baseline's rounds, a round with none is no chance. */
const PLENTY = 20;
const FAR_WORSE = 2;
const MOST_RARE_ROWS = 100;

interface PartMetric {
  readonly name: string;
  readonly metric: Metric;
  readonly samples: Samples;
  /** Why it is not judged. */
  readonly reason?: string;
}

/** The rows of a metric with `by`. Together they take one bar's share of the risk of a wrong FAIL. */
export function rowsByPart(
  metric: Metric,
  variants: readonly string[],
  all: Samples,
  rule: Rule,
): { rows: Row[]; warnings: Warning[] } {
  const asOneRow = (fault: string): Row[] => {
    const samples = all.samples.map((sample) => ({ ...sample, reading: { missing: fault } }));
    return rowsOf(metric, variants, { ...all, samples }, rule).map(({ row }) => row);
  };
  const broken = all.samples.find(({ parts, invalid }) => !parts || invalid);
  if (broken) {
    // Without rows no side has a value, but the fault is that of one.
    const reason = `${broken.variant}, round ${broken.round}: ${faultOf(broken)}`;
    const missing = Object.fromEntries(metric.variants.map((variant) => [variant, reason]));
    return { rows: asOneRow(reason).map((row) => ({ ...row, missing, reason: row.reason && reason })), warnings: [] };
  }
  if (all.rounds === 0) return { rows: asOneRow('no round was finished'), warnings: [] };

  const names = [...new Set(all.samples.flatMap(({ parts }) => [...(parts?.keys() ?? [])]))];
  const parts = names.flatMap((name) => partOf(metric, all, name));
  const unmatched = whyUnmatched(metric, all, parts);
  if (unmatched) return { rows: asOneRow(unmatched), warnings: [] };
  const compared = parts.filter(({ reason }) => !reason);
  const pairs = compared.map(({ metric: own, samples }) => {
    const columns = columnsOf(own, samples);
    const candidate = columns.get(own.candidate);
    return candidate ? pairsOf(columns.get(own.baseline), candidate) : [];
  });
  const priorAfter = peerNoise(pairs.filter(({ length }) => length === all.rounds));
  const shared = { ...rule, bars: rule.bars * compared.length, priorAfter };
  const judged = compared.map(({ metric: own, samples }, index) => {
    const rows = rowsOf(own, variants, samples, shared);
    return {
      rows: rows.map(({ row }) => withMovement(row, pairs[index] ?? [], compared.length, priorAfter(all.rounds))),
      warnings: warningsAbout(own, samples, rows),
    };
  });
  const rare = new Set(parts.filter(({ reason }) => reason === FEW_SAMPLES).slice(MOST_RARE_ROWS));
  const unjudged = parts.filter((part) => part.reason && !rare.has(part));
  const reported = unjudged.flatMap(({ metric: own, samples, reason = null }) =>
    rowsOf({ ...own, bars: [] }, variants, samples, rule).map(({ row }) => ({ ...row, reason })),
  );
  return {
    rows: [
      ...(compared.length === 0 ? asOneRow(whyNoRows(metric, all, parts)) : []),
      ...[...judged.flatMap(({ rows }) => rows), ...reported].map((row) => ({ ...row, by: metric.by })),
    ],
    warnings: firstOfEach(
      [
        ...judged.flatMap(({ warnings }) => warnings),
        ...goneNames(metric, parts),
        ...missedLimits(metric, variants, unjudged, rule),
      ],
      ({ code }) => code,
    ),
  };
}

function faultOf({ invalid, reading }: Sample): string {
  return invalid ?? (isMissing(reading) ? reading.missing : 'it has no rows');
}

/** An endpoint can become so slow that too few of its ids are met to know them for ids. It then looks gone. */
function whyUnmatched(
  { baseline, candidate }: Metric,
  { samples }: Samples,
  parts: readonly PartMetric[],
): string | undefined {
  const requestsTo = (variant: string, isWanted: (name: string) => boolean): number =>
    samples
      .flatMap((run) => (run.variant === variant ? [...(run.parts ?? [])] : []))
      .reduce((total, [name, { tally }]) => total + (isWanted(name) ? (tally?.requests ?? 0) : 0), 0);
  for (const { name } of parts.filter(({ reason }) => reason === GONE)) {
    const [usual = 0, own = 0] = [baseline, candidate].map((side) =>
      requestsTo(side, (each) => isInstanceOf(name, each)),
    );
    if (own > 0 && own * FAR_WORSE < usual)
      return `${candidate} made only ${plural(own, 'request')} to ${name}, against ${usual.toLocaleString('en-US')} on ${baseline}, which is too few to group them; give them a "name" tag in the script`;
  }
  return undefined;
}

/** None if no side has what the formula asks of this part. */
function partOf(whole: Metric, { samples: runs, rounds }: Samples, name: string): PartMetric[] {
  const found = (run: Sample): PartReading | undefined => {
    const part = run.parts?.get(name);
    const isLacking = !part || isAbsent(part.reading) || (part.tally?.isUnknown && run.variant === whole.baseline);
    return isLacking ? undefined : part;
  };
  const variants = whole.variants.filter((variant) => runs.some((run) => run.variant === variant && found(run)));
  if (variants.length === 0) return [];
  const samples = runs.map((run): Sample => {
    const { variant, round } = run;
    return { ...(found(run) ?? { reading: { missing: `there was no ${name}` }, details: [] }), variant, round };
  });
  const { unit = whole.unit, better = whole.better } = runs.map(found).find(Boolean)?.meaning ?? {};
  const judged = whole.judged.filter((variant) => variants.includes(variant));
  const metric = { ...whole, labels: { ...whole.labels, [whole.by ?? '']: name }, variants, judged, unit, better };
  const has = (variant: string, least: number): boolean =>
    variants.includes(variant) &&
    runs.every((run) => {
      const part = found(run);
      const isThin = !part || ('thin' in part.reading && part.reading.thin !== undefined);
      return run.variant !== variant || (!isThin && (part.tally?.requests ?? least) >= least);
    });
  const lacks = (variant: string): boolean => whole.variants.includes(variant) && !variants.includes(variant);
  const reasonOf = (): string | undefined => {
    const isCounted = runs.some((run) => found(run)?.tally);
    if (whole.bars.length > 0 && isAlwaysFarWorse(metric, { samples, rounds })) return undefined;
    // One side is enough, or an endpoint could become too slow to be judged.
    if (isCounted && !variants.some((variant) => has(variant, FEWEST_REQUESTS))) return FEW_SAMPLES;
    if (lacks(whole.baseline)) return NEW;
    if (lacks(whole.candidate) || (judged.length === 0 && whole.judged.length > 0)) return GONE;
    const hasGaps = runs.some((run) => variants.includes(run.variant) && !found(run));
    return isCounted && hasGaps && !has(whole.baseline, PLENTY) ? FEW_SAMPLES : undefined;
  };
  return [{ name, metric, samples: { samples, rounds }, reason: reasonOf() }];
}

/** A few requests are enough if they take twice as long in every round. */
function isAlwaysFarWorse(metric: Metric, samples: Samples): boolean {
  const columns = columnsOf(metric, samples);
  const [baseline, candidate] = [metric.baseline, metric.candidate].map((variant) => columns.get(variant));
  if (!baseline || !candidate || baseline.missing || candidate.missing) return false;
  const pairs = pairsOf(baseline, candidate);
  const isFarWorse = (pair: Pair): boolean =>
    (pair.candidate / pair.baseline) ** (metric.better === 'higher' ? -1 : 1) > FAR_WORSE;
  return pairs.length >= FEWEST_ROUNDS_FOR_AN_INTERVAL && pairs.every(isFarWorse);
}

/** A benchmark that skips itself leaves no trace but this. */
function goneNames({ label, bars, baseline, candidate }: Metric, parts: readonly PartMetric[]): Warning[] {
  const names = parts.flatMap(({ name, reason }) => (reason === GONE ? name : []));
  const message = `${label} has ${listed(names, 'and', 6)} on ${baseline} and not on ${candidate}, so its bar does not cover that. Check that it was removed on purpose.`;
  return bars.length > 0 && names.length > 0 ? [{ code: 'different-work', message }] : [];
}

/** A new or rare row does not block, but a fixed limit needs no baseline to be missed. */
function missedLimits(
  { label, bars }: Metric,
  variants: readonly string[],
  parts: readonly PartMetric[],
  rule: Rule,
): Warning[] {
  const fixed = bars.filter((bar) => alternativesOf(bar).every(({ scale }) => scale === 'absolute'));
  const misses = ({ metric, samples }: PartMetric): boolean =>
    rowsOf({ ...metric, bars: fixed }, variants, samples, rule).some(({ row }) => row.verdict === 'fail');
  const names = parts
    .filter((part) => part.reason !== GONE && misses(part))
    .map(({ name, reason }) => `${name} (${reason})`);
  const message = `${label} misses its fixed limit for ${listed(names, 'and', 6)}. Such a row does not block, so look at it before you merge.`;
  return names.length > 0 ? [{ code: 'threshold-crossed', message }] : [];
}

function whyNoRows({ by }: Metric, { samples }: Samples, parts: readonly PartMetric[]): string {
  const [first] = samples[0]?.parts?.values() ?? [];
  if (parts.length === 0) return first && isMissing(first.reading) ? first.reading.missing : `there is no ${by}`;
  const names = listed(
    parts.map(({ name, reason }) => `${name} (${reason})`),
    'and',
    6,
  );
  return `no ${by} is on both sides with enough samples to be judged; there ${parts.length === 1 ? 'is' : 'are'} ${names}`;
}
