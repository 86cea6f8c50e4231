import { stripVTControlCharacters } from 'node:util';
import { NAME } from '../measure/breakdown';
import { describesFailures, ownFieldMeaning } from '../measure/requests';
import type { Checks } from '../measure/work';
import type { Warning } from '../warnings';
import { listed, plural } from '../words';
import { type CsvRow, headerWith, parseCsv } from './csv';
import type { Format, RawOutput } from './format';
import { flattenJson, jsonDocumentsIn } from './json';
import { jsonBreakdown, jsonFields } from './json-items';
import { jsonWarnings } from './json-warnings';
import { Outcomes } from './outcomes';
import { FormatError } from './parsed';
import { plainOutput } from './plain-output';
import { failuresInPhrases } from './printed-counts';
import { failuresIn, hasFailure } from './printed-failures';
import { compilePattern, parseWithRegex } from './regex';
import { withinRegexTime } from './regex-time';
import type { ToolOutput } from './tool-output';
import { ab, abTableWarnings } from './tools/ab';
import { autocannon } from './tools/autocannon';
import { benchmarkDotNet } from './tools/benchmark-dotnet';
import { benchmarkEntries } from './tools/benchmark-entries';
import { criterion } from './tools/criterion';
import { ghz } from './tools/ghz';
import { goBenchmarks } from './tools/go-benchmarks';
import { googleBenchmark } from './tools/google-benchmark';
import { hey, heyTableWarnings } from './tools/hey';
import { hyperfine } from './tools/hyperfine';
import { jmeter } from './tools/jmeter';
import { jmh } from './tools/jmh';
import { k6 } from './tools/k6';
import { locust } from './tools/locust';
import { oha } from './tools/oha';
import { pytestBenchmark } from './tools/pytest-benchmark';
import { vegeta } from './tools/vegeta';
import { answersInResults } from './tools/vegeta-results';
import { wrk } from './tools/wrk';

const JSON_LINE = /^[ \t]*(?:[\]{}"]|\[(?![a-z])|[-\d.e]+,?$).*/gim;

// A tool's file that is read as plain JSON or CSV keeps its plain fields, and its failures still count.

const json: Format = {
  expects: 'JSON: no JSON object or list starts a line',
  meaning: ownFieldMeaning,
  read(raw) {
    const documents = raw.documents();
    if (documents.length === 0) return undefined;
    const parsed = flattenJson(documents);
    const outcomes = new Outcomes(raw.wanted);
    outcomes.addJson(documents);
    const unread = raw.text.replace(JSON_LINE, '');
    const plain = plainOutput(parsed, { ...raw, unread }, failuresOfLoadTool(raw) ?? outcomes);
    const named = {
      ...plain,
      work: plain.work && { ...plain.work, ...answersInResults(documents) },
      warnings: [...plain.warnings, ...jsonWarnings(raw)],
      field: jsonFields(documents, plain.field),
      breakdown: jsonBreakdown(documents),
    };
    return withFailuresOf(autocannon.read(raw) ?? (documents.length === 1 ? vegeta.read(raw) : undefined), named);
  },
};

const csv: Format = {
  expects: 'CSV',
  meaning: ownFieldMeaning,
  read: (raw) => locust.read(raw) ?? withFailuresOf(jmeter.read(raw), plainCsv(raw)),
};

function plainCsv(raw: RawOutput): ToolOutput {
  const outcomes = new Outcomes(raw.wanted);
  const count = ({ text }: CsvRow): boolean => {
    outcomes.add(text);
    return true;
  };
  const hasOutcomes = outcomes.names.some((name) => headerWith(raw.text, [name]));
  const plain = plainOutput(parseCsv(raw.text, hasOutcomes ? count : undefined), raw, outcomes);
  return { ...plain, warnings: [...plain.warnings, ...abTableWarnings(raw.text), ...heyTableWarnings(raw.text)] };
}

function withFailuresOf(tool: ToolOutput | undefined, plain: ToolOutput): ToolOutput {
  return tool ? { ...tool, field: plain.field, names: plain.names, meaning: plain.meaning } : plain;
}

/** In the order of detection: the formats that take anything come last. */
const KNOWN = {
  hey,
  wrk,
  ab,
  go: goBenchmarks,
  k6,
  vegeta,
  oha,
  ghz,
  autocannon,
  locust,
  jmeter,
  hyperfine,
  jmh,
  'pytest-benchmark': pytestBenchmark,
  'google-benchmark': googleBenchmark,
  benchmarkdotnet: benchmarkDotNet,
  criterion,
  'github-action-benchmark': benchmarkEntries,
  json,
};

const auto: Format = {
  expects: `in a known format: ${listed([...Object.keys(KNOWN), 'csv'], 'or')}`,
  meaning: ownFieldMeaning,
  read(raw) {
    for (const format of Object.values(KNOWN)) {
      const findings = format.read(raw);
      if (findings) return findings;
    }
    return /^[^\p{L}\n\d]*\d[^\p{L}\n]*$|\d"?[,;\t|]|[,;\t|]"? ?-?\d/mu.test(raw.text) ? csv.read(raw) : undefined;
  },
};

export const FORMATS = { ...KNOWN, csv, auto };

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as [FormatName, ...FormatName[]];

/** Of the table that it prints. */
const LOCUST_TOTALS = /^ +Aggregated +(\d+) +(\d+)\([\d.]+%\)/gm;

/** A regex or a path picks one figure from a report that also tells of failures. */
function failuresOfLoadTool(raw: RawOutput): Checks | undefined {
  if (raw.wanted.some(describesFailures)) return undefined;
  const [, total, failed] = [...raw.text.matchAll(LOCUST_TOTALS)].at(-1) ?? [];
  if (total) return { total: Number(total), failed: Number(failed) };
  try {
    return [hey, wrk, ab, vegeta, oha, ghz, k6].map((tool) => tool.read(raw)?.attempts).find(Boolean);
  } catch (error) {
    // A regex may be there just because the tool's reader refuses the output.
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** A benchmark may log a failure and go on. A load tool's report counts its own, and a benchmark may be named for an error. */
function withLoggedErrors(findings: ToolOutput, { text, stderr }: RawOutput): ToolOutput {
  if (findings.attempts || findings.work?.logged) return findings;
  const parts = findings.breakdown?.(NAME);
  const resultNames = parts instanceof Map ? [...parts.keys()] : undefined;
  const names = resultNames?.filter(hasFailure) ?? [];
  const lines = `${text}\n${stderr}`.split('\n').filter((line) => !names.some((name) => line.includes(name)));
  const own = lines.join('\n');
  const failureFields = new Map([...(findings.work?.failureFields ?? []), ...failuresInPhrases(own)]);
  return { ...findings, work: { requests: 0, ...findings.work, logged: failuresIn(own), failureFields, resultNames } };
}

export function parseOutput(
  output: string,
  { format = 'auto', regex }: { format?: FormatName; regex?: string },
  wanted: readonly string[] = [],
  { stderr = '', by = [], ...rest }: Partial<Pick<RawOutput, 'stderr' | 'by' | 'beside' | 'command'>> = {},
): ToolOutput {
  const text = stripVTControlCharacters(output).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new FormatError('is empty');
  let documents: unknown[] | undefined;
  const raw: RawOutput = { ...rest, text, stderr, wanted, by, documents: () => (documents ??= jsonDocumentsIn(text)) };
  if (regex !== undefined) {
    const { parsed, units, unread, inOtherUnits } = withinRegexTime(`/${regex}/`, text.length, () =>
      parseWithRegex(text, compilePattern(regex)),
    );
    const plain = plainOutput(parsed, { ...raw, unread }, failuresOfLoadTool(raw));
    const message = `printed ${plural(inOtherUnits, 'time')} that the regex misses only because of the unit. Have the command print one unit.`;
    const missed: Warning[] = inOtherUnits > 0 ? [{ code: 'unread-lines', message }] : [];
    return { ...plain, work: plain.work && { ...plain.work, units }, warnings: [...plain.warnings, ...missed] };
  }
  const findings = FORMATS[format].read(raw);
  if (!findings) throw new FormatError(`is not ${FORMATS[format].expects}`);
  return withLoggedErrors(findings, raw);
}
