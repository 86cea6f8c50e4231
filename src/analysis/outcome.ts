import {
  FORMAT,
  isDecisive,
  type Results,
  type Row,
  results as schema,
  type Verdict,
  WORST_FIRST,
} from '../results/schema';

export const EXIT = { ok: 0, blocked: 1, usage: 2, error: 3 };

/** The gate's verdict is its worst row's. Results that are not complete, or hold no number at all, are an error. */
export function outcomeOf(rows: readonly Row[], complete: boolean): { verdict: Verdict; blocking: boolean } {
  const hasNumbers = rows.some(({ values, recorded }) =>
    Object.entries(values).some(([variant, value]) => value !== null && !recorded?.includes(variant)),
  );
  const worst = WORST_FIRST.find((verdict) => rows.some((row) => row.verdict === verdict && isDecisive(row))) ?? 'none';
  const verdict = complete && hasNumbers ? worst : 'error';
  return { verdict, blocking: verdict === 'error' || verdict === 'fail' || rows.some((row) => row.blocking) };
}

export function exitCodeOf({ verdict, blocking, bisection }: Results): number {
  if (bisection) return bisection.commit ? EXIT.ok : EXIT.blocked;
  if (verdict === 'error') return EXIT.error;
  return blocking ? EXIT.blocked : EXIT.ok;
}

/** What saved results come to. It is worked out again from their rows, so that a damaged file cannot pass. */
export function rejudged(saved: Results): Results {
  const { verdict, rows, complete, skipped, acceptedBy } = saved;
  if (verdict === 'error') return { ...saved, blocking: true };
  if (skipped && complete && rows.length === 0) return { ...saved, verdict: 'none', blocking: false };
  const outcome = outcomeOf(rows, complete && !saved.error);
  return { ...saved, ...outcome, blocking: outcome.blocking && (!acceptedBy || outcome.verdict === 'error') };
}

export function skippedResults(title: string, why: string): Results {
  return { ...resultsWithoutARun(null), title, complete: true, verdict: 'none', blocking: false, skipped: why };
}

/** For a failure that came before there was anything to measure. */
export function resultsWithoutARun(error: Results['error']): Results {
  const bare = { format: FORMAT, complete: false, pairing: 'flip', variants: [], rows: [], warnings: [] };
  return schema.parse({ ...bare, ...outcomeOf([], false), error });
}
