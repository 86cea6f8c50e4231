import type { Contents } from '../measure/requests';
import { contentsIn, type Work } from '../measure/work';
import type { Pair } from './difference';

/** If the sides compress differently, sizes on the wire say nothing of the work. The unpacked samples are compared all the same. */
export function withComparableSizes(pairs: readonly Pair[]): readonly Pair[] {
  const samplesOf = (side: 0 | 1): Contents[] =>
    pairs.flatMap((pair) => contentsIn(pair[side]).map(([, each]) => each));
  const [usual, own] = [samplesOf(0), samplesOf(1)];
  const areUnpacked = [...usual, ...own].every(({ sizes, answers }) => sizes?.count === answers);
  const differ = usual.length > 0 && own.length > 0 && encodingsIn(usual) !== encodingsIn(own);
  return areUnpacked && differ ? pairs.map(([first, second]) => [withoutSizes(first), withoutSizes(second)]) : pairs;
}

function encodingsIn(samples: readonly Contents[]): string {
  return [...new Set(samples.flatMap(({ encodings }) => [...(encodings?.keys() ?? [])]))].sort().join();
}

function withoutSizes({ bytes: _, leastBytes: __, byEndpoint, ...work }: Work): Work {
  const endpoints = [...(byEndpoint ?? [])].map(
    ([name, each]) => [name, { ...each, bytes: undefined, sizes: undefined }] as const,
  );
  return { ...work, byEndpoint: byEndpoint && new Map(endpoints) };
}
