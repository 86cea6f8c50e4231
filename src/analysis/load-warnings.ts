import { firstOfEach, groupsOf } from '../groups';
import { type CellRecord, isWholeRun, type LoadReport } from '../measure/observations';
import { describeCell } from '../settings/cells';
import { seenAt, type Warning } from '../warnings';
import { listed } from '../words';
import { loginRedirects } from './login-redirects';

const WARMING_RATIO = 1.25;

const tellsOfSaturation = ({ code }: Warning): boolean => code === 'generator-saturated';

/** What the loads of these cells warned of: each code once for each benchmark and variant, and variants with the same message together. */
export function loadWarnings(cells: readonly CellRecord[]): Warning[] {
  const all = cells.flatMap(({ labels, observations }) => {
    const place = describeCell(labels);
    const runs = observations
      .filter(isWholeRun)
      .flatMap(({ variant, loads }) => [...loads.values()].map((load) => ({ ...load, variant })));
    return groupsOf(runs, ({ source, variant }) => `${source} on ${variant}`).flatMap((same) => {
      const { source, variant } = same[0];
      const found = same.flatMap(({ warnings }) => warnings);
      // Other work on the machine starves a generator for a while. One that is the bottleneck is so throughout.
      const isSaturated = same.filter(({ warnings }) => warnings.some(tellsOfSaturation)).length * 2 > same.length;
      const own = found.filter((warning) => isSaturated || !tellsOfSaturation(warning));
      return [...own, ...warmingUp(same), ...loginRedirects(same[0].work)].map((warning) => ({
        ...warning,
        place,
        source,
        variant,
      }));
    });
  });
  const first = firstOfEach(all, ({ code, source, variant }) => `${code} ${source} ${variant}`);
  return groupsOf(first, ({ variant: _, ...rest }) => JSON.stringify(rest)).map((same) => {
    const [{ code, message, place, source }] = same;
    return seenAt(place, { code, message: `${source} on ${listed(same.map(({ variant }) => variant))} ${message}` });
  });
}

/** One slow start in a noisy run proves nothing; most runs of a side must show it. */
function warmingUp(runs: readonly LoadReport[]): Warning[] {
  const slow = runs.filter(({ startRatio = 1 }) => startRatio > WARMING_RATIO).length;
  const message = `was still warming up: in ${slow} of ${runs.length} runs its first third was much slower than its last. Add or lengthen "warmup".`;
  return slow * 3 > runs.length * 2 ? [{ code: 'warming-up', message }] : [];
}
