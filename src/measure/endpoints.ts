import { groupsOf } from '../groups';

const ID = ':id';
/** A place in a path that takes more values than this holds an id, whatever they look like. */
const MOST_SIBLINGS = 100;
const LONGEST_NAME = 120;
const DEEPEST = 12;

/** The method and the path, without host, query and ids: `GET /orders/:id`. */
export function endpointOf(method: string, url: string): string {
  const path = /^\w+:\/\/[^/?#]*([^?#]*)/.exec(url)?.[1] || '/';
  const segments = path.split('/').map((segment) => (isId(segment) ? ID : segment));
  return `${method} ${segments.join('/')}`.slice(0, LONGEST_NAME);
}

/** Names such as v2, oauth2 and sha256 have few digits. k6's http.url leaves `${}` where its values were. */
function isId(segment: string): boolean {
  return /^\d+$|\$\{\}/.test(segment) || segment.replace(/\D/g, '').length >= (segment.length >= 16 ? 2 : 4);
}

/** Each endpoint's name once words that serve as ids, such as those of products, are taken out too. */
export function withoutSlugs(names: readonly string[]): string[] {
  const paths = names.map((name) => name.split('/'));
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const deep = paths.filter(({ length }) => length > depth);
    for (const siblings of groupsOf(deep, (path) => path.slice(0, depth).join('/'))) {
      if (new Set(siblings.map((path) => path[depth])).size <= MOST_SIBLINGS) continue;
      for (const path of siblings) path[depth] = ID;
    }
  }
  return paths.map((path) => path.join('/'));
}
