import { nameOf, type Row } from '../results/schema';

/** One round is noisy, and one of many endpoints is often far off by chance. */
export const LEAST_FACTOR = { alone: 1.3, oneOfMany: 2 };

/** By name, the rows that do not block, although a round with the sides deployed apart clearly fails them. */
export function hiddenRows(rows: readonly Row[], apart: readonly Row[]): string[] {
  return apart.flatMap((own) => {
    const usual = rows.find((row) => nameOf(row) === nameOf(own) && row.bar === own.bar && row.judged === own.judged);
    const isHidden = usual && !usual.blocking && (own.unsound || (own.verdict === 'fail' && isFarFrom(usual, own)));
    return isHidden ? nameOf(own) : [];
  });
}

function isFarFrom(usual: Row, own: Row): boolean {
  const levelOf = ({ values, baseline, candidate, judged, limits }: Row): number => {
    const value = values[judged ?? candidate ?? ''] ?? Number.NaN;
    const against = limits?.scale === 'absolute' ? 1 : (values[baseline ?? ''] ?? 1);
    return value / (against || 1);
  };
  return Math.abs(Math.log(levelOf(own) / levelOf(usual))) > Math.log(LEAST_FACTOR[own.by ? 'oneOfMany' : 'alone']);
}
