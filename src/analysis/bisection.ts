import { type Bisection, nameOf, type Results, type Row } from '../results/schema';
import { outcomeOf } from './outcome';

export type StepVerdict = Bisection['steps'][number]['verdict'];

/** A commit is the cause if it brings this share of the change that has built up by then. */
const MOST_OF_IT = 2 / 3;

/** Of `count` commits whose last is bad, the last good one (-1 for none) and the first bad one. Those between were skipped. */
export async function findBoundary(
  count: number,
  test: (index: number) => Promise<StepVerdict>,
): Promise<{ good: number; bad: number }> {
  const ends = { good: -1, bad: count - 1 };
  for (let open = Array.from({ length: count - 1 }, (_, index) => index); open.length > 0; ) {
    const distance = (index: number): number => Math.abs(index - (ends.good + ends.bad) / 2);
    const next = open.reduce((best, index) => (distance(index) < distance(best) ? index : best));
    const verdict = await test(next);
    if (verdict !== 'skipped') ends[verdict] = next;
    open = open.filter((index) => index !== next && index > ends.good && index < ends.bad);
  }
  return ends;
}

/** A row's identity from one comparison to the next. */
export function keyOf(row: Row): string {
  return JSON.stringify([nameOf(row), row.bar]);
}

/** The results as if the gate had only these rows, and those with an ERROR. */
export function narrowed(results: Results, keys: ReadonlySet<string>): Results {
  const rows = results.rows.filter((row) => row.verdict === 'error' || (row.verdict && keys.has(keyOf(row))));
  return { ...results, rows, ...outcomeOf(rows, !results.error) };
}

/** `atBad` is the comparison of the bad commit. */
export function verdictOfStep(step: Results, atBad: Results): StepVerdict {
  if (step.verdict === 'error' || otherWorkIn(step, atBad)) return 'skipped';
  return step.blocking ? 'bad' : 'good';
}

/** A commit that does other work may hide the slowdown. If the bad commit does too, that is suspect only where it pays. */
export function otherWorkIn(step: Results, atBad: Results): string | undefined {
  const warningIn = ({ warnings }: Results): string | undefined =>
    warnings.find(({ code }) => code === 'different-work')?.message;
  const hasMovedFar = Math.abs(Math.log1p(leadingRow(step)?.delta ?? 0)) > Math.LN2;
  return !step.blocking && step !== atBad && (!warningIn(atBad) || hasMovedFar) ? warningIn(step) : undefined;
}

/** The row that speaks for a comparison: of those that block, or else of all with a bar, the one that moved most. */
export function leadingRow({ rows }: Results): Row | undefined {
  const size = ({ delta }: Row): number => Math.abs(Math.log1p(delta ?? 0));
  return rows
    .filter(({ verdict }) => verdict !== null)
    .sort((left, right) => Number(right.blocking) - Number(left.blocking) || size(right) - size(left))[0];
}

/** Whether a commit's own change, against its parent, explains why it is bad against the good commit. */
export function isTheCause(againstParent: Results, againstGood: Results): boolean {
  return againstGood.rows.some((whole) => {
    const own = againstParent.rows.find((row) => keyOf(row) === keyOf(whole));
    if (!whole.blocking || !own) return false;
    const [low = 0, high = 0] = own.interval ?? [];
    return (
      own.blocking ||
      (low * high > 0 && Math.log1p(own.delta ?? 0) / Math.log1p(whole.delta ?? Number.NaN) >= MOST_OF_IT)
    );
  });
}
