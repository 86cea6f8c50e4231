import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { messageOf } from '../errors';
import { MOST } from '../limits';
import { ConfigError, type LocatedProblem, type Path, type Problem } from '../settings/problems';
import { excessIn } from './size-limits';

/** A YAML file that remembers where each value was written. */
export interface Source {
  readonly value: unknown;
  locate(problem: Problem): LocatedProblem;
  /** A map's entries as written; JavaScript would move labels such as "40" to the front. */
  inOrder<T>(path: Path, map: Record<string, T>): [string, T][];
}

const TEXT_MAPS = new Set(['vars', 'gates', 'set', 'set-string', 'args', 'env', 'headers']);
const SWITCHES = new Set(['background', 'secret', 'push', 'once', 'allow-restarts', 'every-run', 'process']);
const SYNTAX_FIXES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Remove or rename one of the two.',
  RESOURCE_EXHAUSTION: `Nest it no more than ${MOST.configDepth} deep.`,
  MULTIPLE_DOCS: 'Keep one document in the file.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and quote a value that holds ": ".',
};
const GENERAL_FIX = 'Check the indentation and brackets, and quote a value that starts with > or holds ": " or ${...}.';

export function readSource(file: string, text: string): Source {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number, message: string): LocatedProblem => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(1, line), column: col, message };
  };
  // One slip in the syntax sets off a string of complaints, and only the first is the cause.
  const [error] = document.errors;
  if (error) {
    const fix = SYNTAX_FIXES[error.code] ?? GENERAL_FIX;
    throw new ConfigError([at(error.pos[0], `This is not valid YAML: ${error.message.split(';')[0]}. ${fix}`)]);
  }
  const excess = excessIn(document.contents);
  if (excess) throw new ConfigError([at(excess.offset, excess.message)]);
  keepSourceText(document);
  visit(document, {
    Pair(_, { key }) {
      // JavaScript would drop it without a word.
      if (isScalar(key) && key.value === '__proto__')
        throw new ConfigError([at(key.range?.[0] ?? 0, '__proto__ cannot be used as a name. Choose another.')]);
    },
  });

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: -1 });
  } catch (cause) {
    throw new ConfigError([at(0, `This is not valid YAML: ${messageOf(cause)}. Check the anchors and aliases.`)]);
  }
  return {
    value,
    locate: ({ path, atKey, message }) => at(nodeAt(document, path, atKey)?.range?.[0] ?? 0, message),
    inOrder: (path, map) => {
      const node = nodeAt(document, path, false);
      const places = new Map(isMap(node) ? node.items.map(({ key }, index) => [String(key), index]) : []);
      return Object.entries(map).sort(([left], [right]) => (places.get(left) ?? -1) - (places.get(right) ?? -1));
    },
  };
}

/** 1.10 and 007 must reach the system as written. Only a JSON request body wants YAML's own reading. */
function keepSourceText(document: Document): void {
  visit(document, {
    Scalar(_, scalar, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      if (keys[0] === 'benchmarks' && keys.some((key, at) => at > 1 && key === 'http' && keys[at + 1] === 'json'))
        return;
      const { value, source } = scalar;
      if (typeof value === 'boolean' && SWITCHES.has(keys.at(-1) ?? '') && !TEXT_MAPS.has(keys.at(-2) ?? '')) return;
      const isTyped = typeof value === 'number' || typeof value === 'boolean';
      if (source && ((isTyped && String(value) !== source) || (value === null && TEXT_MAPS.has(keys.at(-2) ?? ''))))
        scalar.value = source;
    },
  });
}

/** The node at `path`, or the nearest one above it where a short form or a missing key leaves none. */
function nodeAt(document: Document, path: Path, atKey: boolean | undefined): Node | undefined {
  let node: unknown = document.contents;
  let key: unknown;
  for (const part of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(part)) : undefined;
    if (pair) [key, node] = [pair.key, pair.value];
    else if (isSeq(node) && typeof part === 'number') [key, node] = [undefined, node.items[part] ?? node];
  }
  const isEmpty = !isNode(node) || (isScalar(node) && node.value === null);
  const chosen = (atKey || isEmpty) && key ? key : node;
  return isNode(chosen) ? chosen : undefined;
}
