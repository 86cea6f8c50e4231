import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { decideBar } from '../../src/analysis/stopping-rule';
import { defused } from '../../src/commands/job-log';
import { parseAssignments, parseShard, parseSweep } from '../../src/config/overrides';
import { checkShape } from '../../src/config/shape';
import { readSource } from '../../src/config/source';
import { UsageError } from '../../src/errors';
import { FORMAT_NAMES, parseOutput } from '../../src/formats/formats';
import { logFields } from '../../src/formats/json-logs';
import { FormatError, readNumber } from '../../src/formats/parsed';
import { parseExposition, parseSelector } from '../../src/formats/prometheus';
import { splitTemplate } from '../../src/formats/template';
import { K6Samples } from '../../src/formats/tools/k6-samples';
import { artifactName, labelOf, stemOf } from '../../src/github/artifact-name';
import { judge } from '../../src/lib';
import { readBarWords, resolveBar } from '../../src/measure/bar';
import { evaluate } from '../../src/measure/evaluate';
import { parseFormula } from '../../src/measure/formula';
import { parseDuration, parseShare } from '../../src/measure/units';
import { escapeMarkdown } from '../../src/report/markdown';
import { ConfigError } from '../../src/settings/problems';
import { Variables } from '../../src/settings/variables';
import { Secrets } from '../../src/system/secrets';
import { ROOT } from '../support/machine.js';
import { tagsIn } from '../support/markdown.js';

fc.configureGlobal({
  seed: Number(process.env.PERF_GATE_TEST_SEED ?? 1),
  numRuns: Number(process.env.PERF_GATE_TEST_RUNS ?? 300),
});
const holds = (name, ...parts) =>
  test(name, () => fc.assert(fc.property(...parts.slice(0, -1), (...values) => void parts.at(-1)(...values))));

const number = fc.double({ min: -1e12, max: 1e12, noNaN: true }).map((value) => value + 0);
const numbers = fc.array(number, { minLength: 2, maxLength: 20 });
const whole = (min, max) => fc.integer({ min, max });
const soupOf = (...words) =>
  fc.string({ unit: fc.oneof(fc.constantFrom(...words), fc.string({ maxLength: 1 })), maxLength: 14, size: 'max' });
const valuesOf = (field) => (field.values ? [...field.values] : [field.value]).map((value) => value + 0);

/** Gives what `read` does, unless it refuses in the way that is meant. */
function unlessRefused(refusal, read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof refusal) return undefined;
    throw error;
  }
}

describe('the verdict', () => {
  /** Rounds with a shared drift, their own noise, and an effect near the bars. */
  const sides = fc
    .tuple(
      whole(60, 160),
      whole(0, 30),
      fc.array(fc.tuple(whole(50, 200), whole(-999, 999)), { minLength: 3, maxLength: 12 }),
    )
    .map(([effect, noise, rounds]) => ({
      baseline: rounds.map(([level]) => level),
      candidate: rounds.map(([level, luck]) => level * (effect / 100 + 0.0037) * (1 + (noise * luck) / 1e5)),
    }));

  holds('is mirrored when the sides are swapped', sides, whole(70, 150), ({ baseline, candidate }, percent) => {
    const one = judge({ baseline, candidate, bar: `at most ${percent / 100}x of baseline` });
    const other = judge({ baseline: candidate, candidate: baseline, bar: `at least ${100 / percent}x of baseline` });
    expect([other.verdict, other.blocking, other.rounds]).toEqual([one.verdict, one.blocking, one.rounds]);
    for (const [left, right] of [
      [one.delta, other.delta],
      [one.interval[0], other.interval[1]],
    ])
      expect((1 + left) * (1 + right)).toBeCloseTo(1, 8);
  });

  holds('is the same when both sides are rescaled', sides, whole(-9, 9), whole(1, 50), (given, power, amount) => {
    const factor = 3.7 ** power;
    const scaled = Object.fromEntries(
      Object.entries(given).map(([side, all]) => [side, all.map((each) => each * factor)]),
    );
    for (const barOf of [
      () => `within ${amount}%`,
      (by) => `under ${amount * by} higher`,
      (by) => `under ${5 * amount * by}`,
    ]) {
      const [one, other] = [judge({ ...given, bar: barOf(1) }), judge({ ...scaled, bar: barOf(factor) })];
      expect([other.verdict, other.blocking, other.rounds]).toEqual([one.verdict, one.blocking, one.rounds]);
      expect(other.delta).toBeCloseTo(one.delta, 8);
    }
  });

  holds(
    'is never worse under a looser bar',
    sides,
    whole(1, 50),
    whole(1, 49),
    whole(1, 4),
    (given, tight, slack, bars) => {
      const severity = (bar) => ['pass', 'inconclusive', 'fail'].indexOf(judge({ ...given, bar, bars }).verdict);
      const loose = tight + slack;
      for (const words of ['under #% higher', 'under #% lower', 'within #%', 'at most # higher', 'under #0'])
        expect(severity(words.replace('#', loose))).toBeLessThanOrEqual(severity(words.replace('#', tight)));
      expect(severity(`at least ${tight}% lower`)).toBeLessThanOrEqual(severity(`at least ${loose}% lower`));
    },
  );
});

// At one look: with a zero, a looser bar may ask for more rounds, and those can hold anything.
holds(
  'with a zero among the same rounds, a looser bar never turns PASS into FAIL',
  fc.array(fc.tuple(whole(0, 9), whole(0, 9)), { minLength: 2, maxLength: 11 }),
  whole(1, 99),
  whole(1, 200),
  (others, tight, slack) => {
    const pairs = [[0, 0], ...others].map(([baseline, candidate]) => ({ baseline, candidate }));
    const rule = { minRounds: pairs.length, maxRounds: pairs.length, bars: 1, onInconclusive: 'auto' };
    const verdictAt = (percent) =>
      decideBar(resolveBar(readBarWords(`under ${percent}% higher`), {}), false, pairs, rule).verdict;
    expect([verdictAt(tight), verdictAt(tight + slack)]).not.toEqual(['pass', 'fail']);
  },
);

describe('what was written is read back:', () => {
  holds('a number', number, (value) => expect(readNumber(String(value))).toBe(value));

  holds('a duration and a share', whole(0, 99), whole(0, 99), whole(0, 999), (minutes, seconds, ms) => {
    expect(parseDuration(`${minutes}m${seconds}s${ms}ms`)).toBe(minutes * 6e4 + seconds * 1e3 + ms);
    expect(parseShare(`${seconds}%`)).toBe(seconds / 100);
  });

  holds(
    "a bar's short form",
    fc.constantFrom('at least', 'at most', 'under', 'over'),
    whole(1, 99),
    fc.constantFrom('% lower', '% worse', 'x higher', 'ms', 's better', '% of baseline'),
    (...words) => {
      const read = (text) => resolveBar(readBarWords(text), { unit: 'ms', better: 'lower' });
      const bar = read(`${words[0]} ${words[1]}${words[2]}`);
      expect(read(bar.label).limits).toEqual(bar.limits);
    },
  );

  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 5 },
      whole(0, 99).map((value) => [`b.v[${value}]`, value]),
      fc
        .tuple(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum'))
        .map(([[left, x], sign, [right, y]]) => [
          `(${left} ${sign} ${right})`,
          { '+': x + y, '-': x - y, '*': x * y }[sign],
        ]),
    ),
  }));
  holds('a formula', sum, ([text, value]) => {
    expect(evaluate(parseFormula(text), ({ name }) => ({ value: Number(name.slice(2)) })).value).toBe(value);
  });

  holds(
    'a CSV column',
    numbers,
    fc.constantFrom(',', ';', '\t'),
    fc.constantFrom('\n', '\r\n'),
    (values, between, end) => {
      const text = [`name${between}ms`, ...values.map((value) => `"a, b"${between}${value}`)].join(end);
      expect(valuesOf(parseOutput(text, { format: 'csv' }).field('ms'))).toEqual(values);
    },
  );

  holds('JSON among log lines, a regex group, and a log field', numbers, fc.string(), (values, note) => {
    const lines = values.flatMap((ms) => ['[12:00] ready', JSON.stringify({ note, time: { ms } })]);
    expect(valuesOf(parseOutput(lines.join('\n'), { format: 'json' }).field('time.ms'))).toEqual(values);
    expect(valuesOf(parseOutput(lines.join('\n'), { regex: '"ms":(?<ms>[^}]+)}}$' }).field('ms'))).toEqual(values);
    expect(valuesOf(logFields(lines, { note }, { ms: 'time.ms' })('ms'))).toEqual(values);
  });

  holds('a Prometheus sample, by its selector', soupOf('"', '\\', '\n', '}', ',', '='), number, (label, value) => {
    const series = `m{l=${JSON.stringify(label)}}`;
    const samples = parseExposition(`${series} ${value}\nm{l=${JSON.stringify(`${label}x`)}} 0\n`, ['m']).samples.get(
      'm',
    );
    expect(samples.filter(({ labels }) => parseSelector(series).matches(labels))).toEqual([
      { labels: { l: label }, value },
    ]);
  });

  holds('a template', soupOf('{{', '}}', 'verdict', 'table', '"', ' ', '$', '\n'), (text) => {
    expect(
      splitTemplate(text)
        .map((part) => part.text ?? part)
        .join(''),
    ).toBe(text);
  });

  holds('a value, through a flag and a variable', soupOf('$', '$$', '${A}', '$B', '=', '\n'), (value) => {
    const variables = new Variables().withTemplates({ B: '<$A>' }).with(parseAssignments([`A=${value}`], '--var'));
    expect(variables.expand('$B')).toBe(`<${value}>`);
  });

  holds("an artifact's name", fc.string({ unit: 'grapheme' }), whole(1, 9), whole(1, 9), (gate, index, attempt) => {
    const label = { stem: stemOf(gate), shard: index > 1 ? { index, count: 9 } : undefined, attempt };
    expect(labelOf(artifactName(label))).toEqual(label);
  });
});

describe('nonsense is refused, and breaks nothing:', () => {
  holds(
    'in a bar',
    soupOf('under ', 'within ', '≥', '10', '.', ',', '%', 'x', 'ms', ' lower', ' of baseline', '-', 'e9'),
    (text) => {
      const bar = unlessRefused(UsageError, () => resolveBar(readBarWords(text), { unit: 'ms' }));
      expect((bar?.limits ?? []).filter(({ at }) => !Number.isFinite(at))).toEqual([]);
    },
  );

  holds(
    'in a formula',
    soupOf('a.b', '(', ')', 'p95(', 'or(', 'total(', ',', '/', '-', '0', '1e999', '[', ']', '"'),
    (text) => {
      const formula = unlessRefused(UsageError, () => parseFormula(text));
      const { value = 0 } = formula ? evaluate(formula, () => ({ value: 2 })) : {};
      expect(Number.isFinite(value)).toBe(true);
    },
  );

  holds(
    'in a flag, a selector or a scrape',
    soupOf('A', '=', ',', '/', '1', '{', '}', '"', '=~', '(', ' ', '\n'),
    (text) => {
      const shard = unlessRefused(UsageError, () => parseShard(text, '--shard'));
      expect(shard?.index ?? 1).toBeLessThanOrEqual(shard?.count ?? 1);
      unlessRefused(UsageError, () => parseSweep([text], '--sweep'));
      unlessRefused(UsageError, () => parseSelector(text));
      unlessRefused(FormatError, () => parseExposition(text, ['A']));
    },
  );

  const keys = fc.constantFrom(
    'gates',
    'variants',
    'deploy',
    'helm',
    'benchmarks',
    'http',
    'metrics',
    'bar',
    'sweep',
    'a',
    '__proto__',
  );
  const { anything } = fc.letrec((tie) => ({
    anything: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, true, 'a.b', ''),
      fc.array(tie('anything'), { maxLength: 2 }),
      fc.dictionary(keys, tie('anything'), { maxKeys: 3 }),
    ),
  }));
  holds("in a config's shape", fc.dictionary(keys, anything), (value) => {
    const source = unlessRefused(ConfigError, () => readSource('perf-gate.yml', stringify(value)));
    expect(source === undefined).toBe(stringify(value).includes('__proto__:'));
    if (!source) return;
    const { problems, settings } = checkShape(source.value);
    expect(problems.length > 0 || settings !== undefined).toBe(true);
    expect(problems.map(source.locate).filter(({ line, message }) => !(line > 0 && message))).toEqual([]);
  });

  const folder = join(ROOT, 'tests/fixtures/tools');
  const outputs = readdirSync(folder)
    .flatMap((name) => (name.includes('.') ? readFileSync(join(folder, name), 'utf8') : []))
    .filter(({ length }) => length < 20_000);
  const damaged = fc
    .tuple(
      fc.constantFrom(...outputs.keys()),
      fc.nat(),
      whole(0, 300),
      fc.constantFrom('', '0', '-', 'NaN', '\n', '"', 'null', '1e999'),
    )
    .map(([which, where, length, put]) => {
      const [text, at] = [outputs[which], where % outputs[which].length];
      return text.slice(0, at) + put + (length === 0 ? '' : text.slice(at + (length % 2 ? 1 : length)));
    });
  holds("in any tool's output", damaged, fc.constantFrom(...FORMAT_NAMES), (text, other) => {
    for (const format of ['auto', other]) {
      const findings = unlessRefused(FormatError, () => parseOutput(text, { format }, ['p99']));
      const fields = ['requests', 'errors', 'rps', 'mean', 'p99', 'max'].map((name) => findings?.field(name));
      const found = fields.flatMap((field) => (!field || field.missing ? [] : valuesOf(field)));
      expect(
        found.filter((value) => !Number.isFinite(value)),
        format,
      ).toEqual([]);
    }
  });

  const point = (value) =>
    JSON.stringify({ metric: 'my_trend', type: 'Point', data: { time: '2026-01-01T00:00:00Z', value, tags: {} } });
  holds("in k6's samples", number, fc.nat(), (value, where) => {
    const samples = new K6Samples(['my_trend']);
    samples.add(JSON.stringify({ type: 'Metric', data: { name: 'my_trend', type: 'trend' }, metric: 'my_trend' }));
    samples.add(point(value));
    unlessRefused(Error, () => samples.add(point(7).slice(0, where % point(7).indexOf('7,'))));
    expect(valuesOf(samples.field('my_trend'))).toEqual([value]);
  });
});

describe('text stays text', () => {
  const markup = soupOf(
    '[',
    '](',
    ')',
    '<',
    '>',
    '*',
    '_',
    '`',
    '!',
    '#',
    '-',
    '=',
    '+',
    '1.',
    '1)',
    ' ',
    '\n',
    '\t',
    '|',
    '~',
    '\\',
    '&amp;',
    'a@b.cd',
    'http://a.b',
    'www.a.b',
    '[^1]',
    '<3',
    ':',
  );
  holds('in a paragraph, a list and a table of Markdown', markup, (text) => {
    const escaped = escapeMarkdown(text);
    fc.pre(text.trim() !== '');
    expect(tagsIn(escaped)).toEqual(['p']);
    expect(tagsIn(`- ${escaped}`)).toEqual(['ul', 'li']);
    expect(tagsIn(`| a | b |\n|-|-|\n| ${escaped} | x |`).slice(5)).toEqual(['tbody', 'tr', 'td', 'td']);
    expect(escaped).not.toMatch(/@\w|#\d/);
  });

  holds(
    "in a runner's log",
    soupOf('::', ':', '##', '#', '[', ' ', '\n', '\r', '\u001b[0m', '\u0000', '\u0085', '\u00a0'),
    (text) => {
      expect(defused(text)).not.toMatch(/^[\s\u0085]*::|##\[/m);
    },
  );

  holds(
    'a secret, cut anywhere, shows no ten characters',
    fc.stringMatching(/^[a-z0-9]{12,40}$/),
    fc.nat(),
    (secret, where) => {
      const secrets = new Secrets();
      secrets.add(secret);
      const at = where % secret.length;
      expect(secrets.mask(`<${secret.slice(0, at)}|${secret.slice(at)}|${secret}>`)).not.toMatch(/\w{10}/);
      expect(secrets.mask(btoa(`${'u'.repeat(where % 3)}:${secret}!`))).not.toMatch(/\w{10}/);
    },
  );
});
