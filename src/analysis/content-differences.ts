import { percent } from '../words';
import { type Difference, type Pair, STANDARD_ERRORS } from './work-differences';

// The ways in which the sampled bodies of two sides' answers can differ.

const LEAST_SHARE = 0.03;
/** Among many rare fields, one would be missing by chance. */
const LEAST_USUAL_SHARE = 0.2;

/** By how much a share of the baseline's answers may move by chance. */
function marginOf(share: number, [first, second]: Pair): number {
  const variance = share * (1 - share) * (1 / (first.contents?.answers ?? 0) + 1 / (second.contents?.answers ?? 0));
  return Math.max(LEAST_SHARE, STANDARD_ERRORS * Math.sqrt(variance));
}

const errorsInAnswers: Difference = (pair) => {
  const [first = Number.NaN, second = Number.NaN] = pair.map(
    ({ contents }) => contents && contents.withErrors / contents.answers,
  );
  return second - first > marginOf(first, pair)
    ? [percent(first), `${percent(second)} of the good answers telling of an error`]
    : undefined;
};

/** An answer that was too long to keep may have had the field. */
const emptyField: Difference = (pair) => {
  const [{ contents: first }, { contents: second }] = pair;
  if (!first || !second) return undefined;
  for (const [name, count] of first.filled) {
    const [usual, own] = [count / first.answers, ((second.filled.get(name) ?? 0) + second.cut) / second.answers];
    if (usual - own > marginOf(usual, pair) && usual > LEAST_USUAL_SHARE)
      return [percent(1 - usual), `"${name}" empty or missing in ${percent(1 - own)} of the answers`];
  }
  return undefined;
};

export const IN_CONTENTS: readonly Difference[] = [errorsInAnswers, emptyField];
