import { statSync } from 'node:fs';
import { assess } from '../analysis/assess';
import { countBars, type Metric } from '../analysis/metric';
import { outcomeOf } from '../analysis/outcome';
import { resolveScale } from '../config/metric-scale';
import { messageOf, UsageError } from '../errors';
import { type FormatName, parseOutput } from '../formats/formats';
import { FormatError } from '../formats/parsed';
import type { ToolOutput } from '../formats/tool-output';
import { groupsOf } from '../groups';
import { type Formula, parseFormula, referencesIn, totalsIn } from '../measure/formula';
import { meaningOf } from '../measure/meaning';
import type { Observation } from '../measure/observations';
import { observe, wantedFields } from '../measure/readings';
import { type Better, parseUnit } from '../measure/units';
import { FORMAT, type Results, results as schema } from '../results/schema';
import type { Problem } from '../settings/problems';
import { filesBeside, readText } from '../system/files';
import type { Warning } from '../warnings';
import { plural } from '../words';
import { repeatedFiles } from './repeated-files';

export interface Comparison {
  /** One file a round. */
  readonly baseline: readonly string[];
  readonly candidate: readonly string[];
  /** Each is a formula, a colon and a bar. */
  readonly bars: readonly string[];
  /** Formulas that are only reported. */
  readonly metrics: readonly string[];
  readonly parse: FormatName;
  /** For values whose file does not tell. */
  readonly unit?: string;
  readonly better?: Better;
  readonly maxErrors?: string;
  readonly by?: string;
}

interface Question {
  readonly label: string;
  readonly formula: Formula;
  readonly bars: string[];
}

const SOURCE = 'file';
const [BASELINE, CANDIDATE] = ['Baseline', 'Candidate'];

/** Judges output that other tools have already written, in one final look. */
export function compareFiles(comparison: Comparison): Results {
  const { baseline, candidate } = comparison;
  if (baseline.length !== candidate.length) {
    throw new UsageError(
      `Files are paired in order, one a round, but there are ${baseline.length} for --baseline and ${candidate.length} for --candidate. Give as many of each.`,
    );
  }
  const questions = questionsOf(comparison);
  const wanted = wantedFields(
    questions.map(({ formula }) => ({ formula, details: [] })),
    SOURCE,
  );
  const ofFiles: (Warning & { file: string; variant: string })[] = [];
  const observations: Observation[] = [];
  let metrics: Metric[] | undefined;
  for (const [variant, files] of [
    [BASELINE, baseline],
    [CANDIDATE, candidate],
  ] as const) {
    for (const [index, file] of files.entries()) {
      const output = readFile(file, comparison, wanted);
      metrics ??= questions.map((question) => metricOf(question, output, comparison));
      checkUnits(file, output, metrics, comparison);
      ofFiles.push(...output.warnings.map((warning) => ({ ...warning, file, variant })));
      const result = {
        ...output,
        source: file,
        fields: output.field,
        attempts: output.attempts ? [output.attempts] : [],
        // A load tool's file holds no answers.
        work: output.work?.requests ? { ...output.work, isUnsampled: true } : output.work,
      };
      observations.push(...observe({ variant, round: index + 1, sketches: [] }, metrics, new Map([[SOURCE, result]])));
    }
  }
  const warnings = groupsOf(
    ofFiles,
    ({ code, variant, message }) => `${code} ${variant} ${message.replace(/[\d,]+/g, '')}`,
  ).map(([{ code, message, file }, ...more]) => ({
    code,
    message: `${file}${more.length > 0 ? `, like ${plural(more.length, 'other file')},` : ''} ${message}`,
  }));
  const rounds = baseline.length;
  const columns = [BASELINE, CANDIDATE];
  const criteria = {
    metrics: metrics ?? [],
    bars: countBars(metrics ?? []),
    columns,
    rounds: { min: rounds, max: rounds },
    onInconclusive: 'auto',
    maxErrors: new Map([[SOURCE, comparison.maxErrors]]),
  } as const;
  const { rows, warnings: ofRows } = assess(criteria, { observations, rounds, isOutOfTime: false });
  return schema.parse({
    format: FORMAT,
    title: 'Comparison',
    complete: true,
    ...outcomeOf(rows, true),
    pairing: 'files',
    variants: columns,
    rows,
    warnings: [...repeatedFiles(baseline, candidate, criteria.metrics), ...warnings, ...ofRows],
    rig: [
      [BASELINE, baseline.join(', ')],
      [CANDIDATE, candidate.join(', ')],
      ['Rounds', `${plural(rounds, 'pair')} of files`],
    ],
  });
}

function questionsOf({ bars, metrics }: Comparison): Question[] {
  const questions = new Map<string, Question>();
  const ask = (written: string): Question => {
    const label = written.trim();
    const question = questions.get(label) ?? {
      label,
      formula: about(written, () => parseFormula(label, SOURCE)),
      bars: [],
    };
    if (totalsIn(question.formula).length > 0) throw new UsageError(`"${label}": compare has no total(). Use sum().`);
    questions.set(label, question);
    return question;
  };
  for (const written of bars) {
    const colon = written.lastIndexOf(':');
    if (colon < 0)
      throw new UsageError(
        `--bar takes a formula, a colon and a bar, such as 'p99: under 10% higher', not "${written}".`,
      );
    ask(written.slice(0, colon)).bars.push(written.slice(colon + 1).trim());
  }
  for (const written of metrics) ask(written);
  if (questions.size === 0)
    throw new UsageError("Say what to compare: --bar 'p99: under 10% higher', or --metric p99.");
  return [...questions.values()];
}

function about<T>(written: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(
      `"${written}": ${error.message.replace('"unit:"', '--unit').replace(/"better: (\w+)"/g, '--better $1')}`,
    );
  }
}

function readFile(file: string, { parse: format, by }: Comparison, wanted: readonly string[]): ToolOutput {
  let text: string;
  try {
    if (!statSync(file).isFile()) throw new Error('it is not a regular file');
    text = readText(file);
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}`);
  }
  try {
    return parseOutput(text, { format }, wanted, { beside: filesBeside(file), by: by === undefined ? [] : [by] });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new UsageError(`${file} ${error.message}.`);
  }
}

function metricOf({ label, formula, bars }: Question, output: ToolOutput, { unit, better, by }: Comparison): Metric {
  const meaning = meaningOf(formula, ({ name }) => output.meaning(name));
  const written = {
    value: label,
    bar: bars,
    unit: meaning.unit === undefined ? unit : undefined,
    better: meaning.better ?? better,
  };
  const scale = about(label, () => {
    const problems: Problem[] = [];
    const resolved = resolveScale(written, meaning, [], problems);
    if (problems.length === 0) return resolved;
    // A mistyped field has no unit either, and is the better thing to say.
    const lacking = (by === undefined ? referencesIn(formula) : [])
      .map(({ name }) => output.field(name))
      .find((field) => 'absent' in field);
    throw new UsageError(lacking && 'missing' in lacking ? `${lacking.missing}.` : problems[0]?.message);
  });
  const sides = { variants: [BASELINE, CANDIDATE], baseline: BASELINE, candidate: CANDIDATE, judged: [CANDIDATE] };
  return {
    label,
    labels: {},
    by,
    formula,
    ...scale,
    ...sides,
    recorded: new Map(),
    isOnce: false,
    isTotal: false,
    text: label,
    deltaStyle: 'percent',
    details: [],
  };
}

/** A load tool's p99 is in ms, and that of plain JSON in who knows what. */
function checkUnits(file: string, output: ToolOutput, metrics: readonly Metric[], { unit: given }: Comparison): void {
  for (const { label, formula, unit, factor, isAssumedShare, by } of metrics) {
    const own = meaningOf(formula, ({ name }) => output.meaning(name)).unit;
    const isLacking = by === undefined && referencesIn(formula).some(({ name }) => 'absent' in output.field(name));
    const assumed = parseUnit(own ?? given ?? (isAssumedShare ? '%' : ''));
    if (isLacking || (assumed.base === unit && assumed.factor === factor)) continue;
    throw new UsageError(
      `"${label}" is not in the same unit in ${file} as in the first file. Compare files of one kind.`,
    );
  }
}
