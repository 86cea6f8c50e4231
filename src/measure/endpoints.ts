import { groupsOf } from '../groups';

const ID = ':id';
/** A place in a path that takes more values than this holds an id, whatever they look like. */
const MOST_SIBLINGS = 100;
/** A value that comes this often is an endpoint of its own, until that many others have really been seen. */
const OFTEN = 5;
const LONGEST_NAME = 120;
const DEEPEST = 12;
/** As bundlers name a file, in hex or base64. Such a hash may have few digits. */
const HASHED_FILE = /[.-]([\da-f]{8,}|(?=\w*[A-Z]\w*[A-Z\d])\w{8})(\.chunk|\.min)?\.(m?js|css)$/;

/** The method and the path, without host, query and ids: `GET /orders/:id`. */
export function endpointOf(method: string, url: string): string {
  const path = /^\w+:\/\/[^/?#]*([^?#]*)/.exec(url)?.[1] || '/';
  const segments = path.split('/').map((segment) => (isId(segment) ? ID : segment));
  return `${method} ${segments.join('/')}`.slice(0, LONGEST_NAME);
}

/** Names such as v2, oauth2 and sha256 have few digits. k6's http.url leaves `${}` where its values were. */
function isId(segment: string): boolean {
  return (
    HASHED_FILE.test(segment) ||
    /^\d+(\.[a-z]\w{1,4})?$|\$\{\}/.test(segment) ||
    segment.replace(/\D/g, '').length >= (segment.length >= 16 ? 2 : 4)
  );
}

/** Each endpoint's name once words that serve as ids, such as those of products, are taken out too. */
export function withoutSlugs(requestsByName: ReadonlyMap<string, number>): string[] {
  const all = [...requestsByName].map(([name, requests]) => ({ path: name.split('/'), requests }));
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const deep = all.filter(({ path }) => path.length > depth);
    for (const siblings of groupsOf(deep, ({ path }) => path.slice(0, depth).join('/'))) {
      const values = groupsOf(siblings, ({ path }) => path[depth] ?? '');
      const counts = values.map((same) => same.reduce((total, { requests }) => total + requests, 0));
      if (estimatedValues(counts) <= MOST_SIBLINGS) continue;
      const ids = values.filter((_, index) => values.length > MOST_SIBLINGS || (counts[index] ?? 0) < OFTEN);
      for (const { path } of ids.flat()) path[depth] = ID;
    }
  }
  return all.map(({ path }) => path.join('/'));
}

/** Chao1. A slower side makes fewer requests and so meets fewer values, but most of them only once. */
function estimatedValues(counts: readonly number[]): number {
  const [once = 0, twice = 0] = [1, 2].map((times) => counts.filter((count) => count === times).length);
  return counts.length + (once * (once - 1)) / (2 * (twice + 1));
}

/** Whether `name` is `endpoint` with its ids left in. */
export function isInstanceOf(endpoint: string, name: string): boolean {
  const [general, own] = [endpoint.split('/'), name.split('/')];
  return general.length === own.length && general.every((part, index) => part === ID || part === own[index]);
}
