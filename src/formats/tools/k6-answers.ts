import { groupsOf, sumsOf, tally } from '../../groups';
import { endpointOf, withoutSlugs } from '../../measure/endpoints';
import { mayCountWork } from '../../measure/field-names';
import type { Work } from '../../measure/work';
import { contentsOf, type SampledAnswer } from '../answer-contents';
import { jsonIn } from '../answer-documents';
import { AnswerKinds } from '../answer-kinds';
import { endsOf } from '../body-ends';
import { workCountedIn } from '../logged-work';
import { isUnfinished } from './k6-polls';

/** The metric, and the key of its metadata, by which a generated module writes an answer among k6's samples. */
export const ANSWER_METRIC = 'perf_gate_answers';
export const SAMPLE_SIZE = 100;
const MOST_ENDPOINTS = 50;
const LACKING = 'requests with a word such as "undefined" in their URL or headers';
const ORIGIN = /^\w+:\/\/[^/]*/;
/** Normal closure, going away, and no code given. */
const ORDERLY_CLOSES = [1000, 1001, 1005];

/** An HTTP response, a gRPC or WebSocket message, or the end of a session. */
interface Answer
  extends Pick<
    SampledAnswer,
    'user' | 'options' | 'hasWrite' | 'hasDeleted' | 'keptValues' | 'isRepeat' | 'previous' | 'middle'
  > {
  /** Random, so those with the lowest are a fair sample. */
  readonly rank: number;
  readonly method: string;
  readonly url: string;
  /** The tag, if the script has set it. */
  readonly name?: string;
  /** A hash of the request's body, and the numbers in its JSON. Its text may be secret. */
  readonly sent?: string;
  readonly text?: string;
  /** In place of `text`, the two ends of a binary body. */
  readonly base64?: readonly string[];
  readonly size?: number;
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly finalUrl?: string;
  readonly closeCode?: number;
  /** Set if the request asked again for a job. */
  readonly poll?: string;
  /** The request's URL or headers have a word such as "undefined". */
  readonly lacksAValue?: boolean;
  /** It came to setup() or teardown(). */
  readonly isOutside?: boolean;
}

/** An answer as k6 wrote it, and the group that its request was in. */
export type WrittenAnswer = readonly [json: string, group: string];

const ownName = ({ name, method, url }: Answer): string => String(name ?? endpointOf(method, url));

export function workOfAnswers(written: readonly WrittenAnswer[]): Pick<Work, 'sampledByEndpoint' | 'aroundTheLoad'> {
  const all = written.map(([json, group]) => ({ ...(JSON.parse(json) as Answer), group }));
  const outside = all.filter(({ isOutside }) => isOutside);
  const isAudit = ({ group }: { group: string }): boolean => group.startsWith('::teardown');
  const placeOf = (each: (typeof all)[number]): string =>
    `${ownName(each)} in ${isAudit(each) ? 'teardown' : 'setup'}()`;
  // What teardown() fetches tells of the load, and its figures may rightly be 0.
  const around = groupsOf(outside, placeOf).map((same): [string, Work] => [
    placeOf(same[0]),
    isAudit(same[0]) ? { requests: 0, systemCounts: countedIn(same.map(({ text = '' }) => text)) } : workOn(same),
  ]);
  return { sampledByEndpoint: sampleOf(all.filter(({ isOutside }) => !isOutside)), aroundTheLoad: new Map(around) };
}

/** The counts that the answers tell, and the lengths of their lists. */
function countedIn(bodies: readonly string[]): Map<string, number> {
  const lengths = bodies
    .map(jsonIn)
    .flatMap((document) =>
      Object.entries(Array.isArray(document) ? { list: document } : (document ?? {})).flatMap(
        ([key, value]): [string, number][] =>
          Array.isArray(value) && /^\w{1,40}$/.test(key) && mayCountWork(key) ? [[`${key}.length`, value.length]] : [],
      ),
    );
  return new Map([...workCountedIn(bodies.flatMap((text) => text.split('\n'))), ...sumsOf(lengths)]);
}

function sampleOf(answers: readonly Answer[]): Map<string, Work> {
  const ranked = answers.toSorted((left, right) => left.rank - right.rank);
  const counts = tally(ranked.map(ownName));
  const general = withoutSlugs(counts);
  const endpoints = new Map([...counts.keys()].map((name, index) => [name, general[index]]));
  const nameOf = (answer: Answer): string => endpoints.get(ownName(answer)) ?? '';
  const busiest = groupsOf(ranked, nameOf).sort((left, right) => right.length - left.length);
  return new Map(busiest.slice(0, MOST_ENDPOINTS).map((same) => [nameOf(same[0]), workOn(same)]));
}

function workOn(ranked: readonly Answer[]): Work {
  // How many answers say that a job is not done depends only on its speed.
  const isPolled = 2 * ranked.filter(({ poll }) => poll).length > ranked.filter(isUnfinished).length;
  const sample = ranked
    .filter((each) => each.closeCode === undefined && !(isPolled && isUnfinished(each)))
    .slice(0, SAMPLE_SIZE);
  const kinds = new AnswerKinds();
  const read = sample.map((answer) => {
    const { status = 0, headers = {}, url, finalUrl = url, sent, size, text = '', base64 } = answer;
    const byName = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
    const wasRedirected = URL.parse(finalUrl)?.pathname !== URL.parse(url)?.pathname;
    kinds.add(byName, status >= 300 ? byName.get('location') : wasRedirected ? finalUrl : undefined);
    // A script may discard the bodies.
    const length = byName.has('content-encoding') ? undefined : byName.get('content-length');
    const bytes = (answer.method === 'HEAD' ? undefined : size) ?? (length ? Number(length) : undefined);
    const body = base64 ? Buffer.concat(base64.map((end) => Buffer.from(end, 'base64'))) : Buffer.from(text);
    return {
      ...answer,
      body: endsOf(body),
      headers: byName,
      location: finalUrl === url ? undefined : finalUrl,
      request: `${url.replace(ORIGIN, '')} ${sent}`,
      size: bytes,
    };
  });
  const closes = ranked
    .flatMap(({ closeCode }) => closeCode ?? [])
    .map((code) => `sessions that closed ${ORDERLY_CLOSES.includes(code) ? 'normally' : `with the code ${code}`}`);
  // As when the script found no id or token in an earlier answer.
  const lacking = sample.flatMap(({ lacksAValue }) => (lacksAValue ? LACKING : []));
  return {
    requests: sample.length,
    kinds: new Map([...kinds.counts, ...tally([...closes.slice(0, SAMPLE_SIZE), ...lacking])]),
    contents: read.length > 0 ? contentsOf(read) : undefined,
  };
}
