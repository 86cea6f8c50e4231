import { KEPT_ALIVE } from '../measure/requests';

// A gate that minifies its answers, leaves out nulls and escapes, or keeps a stream alive for less long removes bytes, and no work.

const EVENT_STREAM = /^(data|event|id|retry)?:/;

const LAYOUTS = [
  { name: KEPT_ALIVE, isIn: (body: string) => EVENT_STREAM.test(body), bytes: /^:.*\r?\n(\r?\n)?/gm },
  {
    name: 'layout: indented',
    isIn: (body: string) => /^\s*[<[{]/.test(body) && /\n[ \t]|<!-- /.test(body),
    bytes: /\n[ \t]*|(?<=":) |<!-- [^<>]*-->/g,
  },
  {
    name: 'layout: nulls',
    isIn: (body: string) => /^\s*[[{]/.test(body),
    bytes: /, ?"[\w-]+": ?null|"[\w-]+": ?null,?/g,
  },
  // What is left of an escaped letter is as long as its UTF-8.
  {
    name: 'layout: escapes',
    isIn: (body: string) => /^\s*[[{]/.test(body),
    bytes: /\\u(0[0-7]|d[89a-f]|[\da-f])|\\(?=\/)/gi,
  },
];

/** The kinds of such bytes that a body has, and their share of it. */
export function layoutOf(body: string): { names: string[]; share: number } {
  const names: string[] = [];
  let rest = body;
  for (const { name, isIn, bytes } of LAYOUTS) {
    const shorter = isIn(body) ? rest.replace(bytes, '') : rest;
    if (shorter.length < rest.length) names.push(name);
    rest = shorter;
  }
  return { names, share: body === '' ? 0 : 1 - rest.length / body.length };
}
