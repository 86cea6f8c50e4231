import { type Contents, KEPT_ALIVE, sizesIn } from '../measure/requests';
import { contentsIn, type Work } from '../measure/work';
import { type Pair, perRequest } from './difference';

/** Bodies that differ by this factor keep their sizes, since a sample shows no growth and may be too small to show a loss. */
const FAR_APART = 1.5;

/**
 * If the sides compress or lay out their answers differently, or send other headers, sizes on the wire say nothing of the work.
 * Nor do those of a stream, whose pings and frames go by its pace. The unpacked samples are compared all the same.
 */
export function withComparableSizes(pairs: readonly Pair[]): readonly Pair[] {
  const [usual, own] = [pairs.flatMap(([first]) => samplesIn(first)), pairs.flatMap(([, second]) => samplesIn(second))];
  // The sizes of k6 and of some other tools include the headers.
  const hasHeaders = pairs.some(([first]) => first.sampledByEndpoint ?? first.sampledAfterLoad);
  const areAlike = pairs
    .map((pair) => pair.map(unpackedSize))
    .every((sizes) => Math.max(...sizes) <= FAR_APART * Math.min(...sizes));
  const isPaced = usual.some(({ framing }) => framing?.has(KEPT_ALIVE)) || pairs.flat().every(hasGrpcStream);
  return areAlike &&
    (isPaced ||
      pairs.every(hasSameBodies) ||
      pairs.every(isOnlyPackedOtherwise) ||
      pairs.some((pair) => pair.some(hasPackedMessages)) ||
      framingOf(usual, hasHeaders) !== framingOf(own, hasHeaders))
    ? pairs.map(([first, second]) => [withoutSizes(first), withoutSizes(second)])
    : pairs;
}

/** Then only the headers differ, as with a longer cookie. A sample from after the load does not show that. */
function hasSameBodies([first, second]: Pair): boolean {
  const sizeIn = ({ sampledByEndpoint }: Work, name: string): number =>
    unpackedSize(sampledByEndpoint?.get(name) ?? { requests: 0 });
  const names = [first, second].flatMap(({ sampledByEndpoint }) => [...(sampledByEndpoint?.keys() ?? [])]);
  return (
    !first.messages &&
    !names.some((name) => name.startsWith('gRPC ')) &&
    names.length > 0 &&
    names.every((name) => Math.abs(sizeIn(first, name) - sizeIn(second, name)) < 1)
  );
}

/** As at another level of gzip. A body that shrinks by more has lost its variety. */
function isOnlyPackedOtherwise(pair: Pair): boolean {
  const onTheWire = pair.map(perRequest('bytes'));
  return (
    pair.every((work) => framingOf(samplesIn(work), false).includes('content-encoding')) &&
    Math.abs(unpackedSize(pair[0]) - unpackedSize(pair[1])) < 1 &&
    Math.max(...onTheWire) < FAR_APART * Math.min(...onTheWire)
  );
}

function hasGrpcStream({ messages, sampledByEndpoint }: Work): boolean {
  return Boolean(messages) && [...(sampledByEndpoint?.keys() ?? [])].some((name) => name.startsWith('gRPC '));
}

/** No header shows that a WebSocket compresses its messages. */
function hasPackedMessages(work: Work): boolean {
  const [name = '', other] = work.sampledByEndpoint?.keys() ?? [];
  return (
    name.startsWith('WS ') &&
    !other &&
    FAR_APART * (work.bytes ?? Number.NaN) < (work.messages ?? 0) * unpackedSize(work)
  );
}

const samplesIn = (work: Work): Contents[] =>
  [work, ...(work.sampledAfterLoad?.values() ?? [])].flatMap(contentsIn).map(([, each]) => each);

/** The mean, which is NaN unless every sampled answer has a size. */
function unpackedSize(work: Work): number {
  const samples = samplesIn(work);
  const bytes = samples.reduce((sum, each) => sum + sizesIn(each).total, 0);
  return bytes / samples.reduce((sum, { answers }) => sum + answers, 0);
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
