import type { Contents } from '../measure/requests';
import { contentsIn, type Work } from '../measure/work';
import type { Pair } from './difference';

/** If the sides compress differently or send other headers, sizes on the wire say nothing of the work. The unpacked samples are compared all the same. */
export function withComparableSizes(pairs: readonly Pair[]): readonly Pair[] {
  const samplesOf = (side: 0 | 1): Contents[] =>
    pairs.flatMap((pair) => contentsIn(pair[side]).map(([, each]) => each));
  const [usual, own] = [samplesOf(0), samplesOf(1)];
  // Only k6's sizes include the headers.
  const hasHeaders = pairs.some(([{ sampledByEndpoint }]) => sampledByEndpoint);
  const areUnpacked = [...usual, ...own].every(({ sizes, answers }) => sizes?.count === answers);
  const differ = usual.length > 0 && own.length > 0 && framingOf(usual, hasHeaders) !== framingOf(own, hasHeaders);
  return areUnpacked && differ ? pairs.map(([first, second]) => [withoutSizes(first), withoutSizes(second)]) : pairs;
}

function framingOf(samples: readonly Contents[], hasHeaders: boolean): string {
  const names = new Set(samples.flatMap(({ framing }) => [...(framing?.keys() ?? [])]));
  return [...names]
    .filter((name) => hasHeaders || name.includes(':'))
    .sort()
    .join();
}

function withoutSizes({ bytes: _, leastBytes: __, byEndpoint, ...work }: Work): Work {
  const endpoints = [...(byEndpoint ?? [])].map(
    ([name, each]) => [name, { ...each, bytes: undefined, sizes: undefined }] as const,
  );
  return { ...work, byEndpoint: byEndpoint && new Map(endpoints) };
}
