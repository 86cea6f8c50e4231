import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import type { Metric } from '../analysis/metric';
import type { Warning } from '../warnings';

/** A shorter output may come out the same by chance. */
const LEAST_BYTES = 100;

/** A copy is no new measurement. Sizes and counts rightly repeat, but times do not. */
export function repeatedFiles(
  baseline: readonly string[],
  candidate: readonly string[],
  metrics: readonly Metric[],
): Warning[] {
  const files = [...baseline, ...candidate];
  const twice = files.find((file, index) => files.indexOf(file) < index);
  const isTimed = metrics.some(({ unit }) => /^ms$|\/s$/.test(unit));
  const cause = twice ? `${twice} is given more than once` : isTimed && copyAmong(files);
  return cause ? [{ code: 'repeated-file', message: `${cause}, so the rounds are not independent measurements.` }] : [];
}

/** The first half of the files are the baseline's. */
function copyAmong(files: readonly string[]): string | undefined {
  const hashes = files.map((file) => createHash('sha1').update(readFileSync(file)).digest('hex'));
  const half = files.length / 2;
  const areSidesEqual = new Set(hashes).size > 1 && hashes.slice(half).every((each, round) => each === hashes[round]);
  const copy = files.findIndex(
    (file, index) =>
      hashes.indexOf(hashes[index] ?? '') < index && (areSidesEqual || statSync(file).size > LEAST_BYTES),
  );
  return copy < 0 ? undefined : `${files[copy]} is a copy of ${files[hashes.indexOf(hashes[copy] ?? '')]}`;
}
