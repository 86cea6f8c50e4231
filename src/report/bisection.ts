import type { Bisection } from '../results/schema';
import { shortCommit } from '../words';
import type { Block } from './document';
import { showChange } from './numbers';

function rangeOf({ range }: Bisection): string {
  return range?.map(shortCommit).join('..') ?? '';
}

export function gistOfBisection(bisection: Bisection): string {
  const { outcome, commit, subject } = bisection;
  return {
    found: `the first bad commit is ${shortCommit(commit ?? '')} ${subject}`,
    none: 'no bar fails between the two commits',
    gradual: `the slowdown is gradual, over ${rangeOf(bisection)}`,
    skipped: `the cause is in ${rangeOf(bisection)}, among commits that were skipped`,
  }[outcome];
}

/** Says what the table below it compares. */
export function explanationOf({ outcome, range }: Bisection): string {
  const [from = '', to = ''] = range?.map(shortCommit) ?? [];
  return {
    found: `This is ${to} against its parent, ${from}.`,
    none: 'This is the bad commit against the good one. To find a smaller change, tighten the bar.',
    gradual: `This is ${to} against ${from}. It is the first commit to fail, but its own change is only a small part of that. To find the largest step, tighten the bar.`,
    skipped: `This is ${to} against ${from}. The commits between them could not be measured, so the cause is one of them or ${to}.`,
  }[outcome];
}

export function stepsOf({ steps }: Bisection): Block[] {
  const rows = steps.map(({ commit, subject, delta, rounds, verdict }) => [
    `${shortCommit(commit)} ${subject.slice(0, 50)}`,
    delta === null ? '' : `${showChange(delta)}%`,
    rounds === 0 ? '' : String(rounds),
    verdict,
  ]);
  const items = steps.flatMap(({ commit, reason }) => (reason ? `${shortCommit(commit)}: ${reason}.` : []));
  return [
    { kind: 'table', head: ['Commit', 'Against the good one', 'Rounds', 'Result'], align: ['l', 'r', 'r', 'l'], rows },
    ...(items.length > 0 ? [{ kind: 'list', items } as const] : []),
  ];
}
