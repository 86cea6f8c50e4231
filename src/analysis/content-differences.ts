import { percent } from '../words';
import type { Difference, Pair } from './difference';

// The ways in which the sampled bodies of two sides' answers can differ.

/** Among many rare fields, one would be missing by chance. */
const LEAST_USUAL_SHARE = 0.2;
/** A short answer may do nothing but name its gate. */
const FEWEST_WORDS = 3;

/** How far a share must move to count. */
interface Margin {
  readonly share: number;
  readonly standardErrors: number;
}

export const IN_ONE_ROUND: Margin = { share: 0.1, standardErrors: 5 };

function hasMoved(usual: number, by: number, [first, second]: Pair, { share, standardErrors }: Margin): boolean {
  const variance = usual * (1 - usual) * (1 / (first.contents?.answers ?? 0) + 1 / (second.contents?.answers ?? 0));
  return by > Math.max(share, standardErrors * Math.sqrt(variance));
}

const errorsInAnswers =
  (margin: Margin): Difference =>
  (pair) => {
    const [first = Number.NaN, second = Number.NaN] = pair.map(
      ({ contents }) => contents && contents.withErrors / contents.answers,
    );
    return hasMoved(first, second - first, pair, margin)
      ? [percent(first), `${percent(second)} of the good answers telling of an error`]
      : undefined;
  };

/** An answer that was too long to keep may have had the field. */
const emptyField =
  (margin: Margin): Difference =>
  (pair) => {
    const [{ contents: first }, { contents: second }] = pair;
    if (!first || !second) return undefined;
    for (const [name, count] of first.filled) {
      const [usual, own] = [count / first.answers, ((second.filled.get(name) ?? 0) + second.cut) / second.answers];
      if (usual > LEAST_USUAL_SHARE && hasMoved(usual, usual - own, pair, margin))
        return [
          percent(1 - usual),
          `${name} ${name.includes(': ') ? 'changed' : 'empty, zero or missing'} in ${percent(1 - own)} of the answers`,
        ];
    }
    return undefined;
  };

/** A placeholder or a login page can have the status, the type and the size of the real one. */
export const otherText: Difference = (pair) => {
  const [{ contents: first }, { contents: second }] = pair;
  if (!first?.words || !second) return undefined;
  const usual = [...first.words].filter(([, count]) => count > LEAST_USUAL_SHARE * first.answers);
  const losses = usual.flatMap(([word, count]) => {
    const share = count / first.answers;
    const loss = share - (second.words?.get(word) ?? 0) / second.answers;
    return hasMoved(share, loss, pair, IN_ONE_ROUND) ? loss / share : [];
  });
  return losses.length >= FEWEST_WORDS && losses.length * 2 > usual.length
    ? ['none', `${percent(Math.min(...losses))} of the answers lacking most of the usual words`]
    : undefined;
};

export const inContents = (margin: Margin): Difference[] => [errorsInAnswers(margin), emptyField(margin)];
