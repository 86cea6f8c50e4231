import { ANY_REQUEST } from '../measure/requests';
import { joinWork, type Work } from '../measure/work';
import type { Pair } from './difference';
import { STEADY } from './steady-loss';

// A text that changes in every answer may only name the gate, but not if it is what another endpoint answers.

/** Fewer answers may be alike by chance. */
const FEWEST_ANSWERS = 30;

/** By field, the one value that it had in all of these runs. */
function constantsIn(runs: readonly Work[]): Map<string, string> {
  const fields = runs.length < STEADY.rounds ? undefined : joinWork(runs)?.contents?.valuesByRequest;
  return new Map(
    [...(fields ?? [])].flatMap(([name, { byRequest }]) => {
      const [only, another] = byRequest.get(ANY_REQUEST) ?? [];
      return only && !another && only[1] >= FEWEST_ANSWERS ? [[name, only[0]]] : [];
    }),
  );
}

/** The endpoints that now answer like another one, in every field that tells the two apart on the baseline. */
export function misroutedAnswers(byEndpoint: ReadonlyMap<string, readonly Pair[]>): string[] {
  const all = [...byEndpoint].map(([name, pairs]) => ({
    name,
    usual: constantsIn(pairs.map(([first]) => first)),
    own: constantsIn(pairs.map(([, second]) => second)),
  }));
  return all.flatMap(({ name, usual, own }) => {
    const other = all.find((each) => {
      const telling = [...each.usual].filter(([field, value]) => usual.has(field) && usual.get(field) !== value);
      return telling.length > 0 && telling.every(([field, value]) => own.get(field) === value);
    });
    return other ? `for ${name}, the answers that the baseline gives to ${other.name}` : [];
  });
}
