import { nameOf, type Results, type Row } from '../../results/schema';
import { barCell, deltaCell, valueCell } from '../cells';
import { gistOf } from '../headline';
import { element } from '../markup';

interface Case {
  readonly name: string;
  readonly outcome: 'failure' | 'error' | 'skipped' | undefined;
  readonly message: string;
}

/** A test case for each bar. What blocks is a failure, and an INCONCLUSIVE that does not is skipped. */
export function renderJunit(results: Results): string {
  const { title, rows, verdict, error, phases } = results;
  const cases = rows.filter((row) => row.verdict).map((row) => caseOf(row, results));
  // An error that belongs to no bar must not look like a suite that passed.
  if (cases.length === 0 || error || (verdict === 'error' && cases.every(({ outcome }) => outcome !== 'error'))) {
    const message = [gistOf(results), error?.message, error?.output].filter(Boolean).join('\n');
    cases.push({ name: 'The run', outcome: verdict === 'error' ? 'error' : 'skipped', message });
  }
  const countOf = (wanted: Case['outcome']): number => cases.filter(({ outcome }) => outcome === wanted).length;
  const totals = {
    name: title,
    tests: cases.length,
    failures: countOf('failure'),
    errors: countOf('error'),
    skipped: countOf('skipped'),
    time: phases.reduce((total, { ms }) => total + ms / 1000, 0),
  };
  const elements = cases.map(({ name, outcome, message }) => [
    '\n',
    element(
      'testcase',
      { classname: title, name },
      outcome ? element(outcome, { message: message.split('\n')[0] }, message) : element('system-out', {}, message),
    ),
  ]);
  const suites = element('testsuites', totals, element('testsuite', totals, elements, '\n'));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${suites.source}\n`;
}

function caseOf(row: Row, { variants }: Results): Case {
  const { verdict, blocking, reason } = row;
  const undecided = blocking ? 'failure' : 'skipped';
  const outcomes = { pass: undefined, fail: 'failure', error: 'error', inconclusive: undecided } as const;
  const values = variants.map((variant) => `${variant} ${valueCell(row, variant)}`);
  return {
    name: `${nameOf(row)}: ${barCell(row)}`,
    outcome: outcomes[verdict ?? 'pass'],
    message: [verdict?.toUpperCase(), ...values, deltaCell(row), reason].filter(Boolean).join('; '),
  };
}
