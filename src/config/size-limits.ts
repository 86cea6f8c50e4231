import { isAlias, isCollection, isNode, isPair, type Node } from 'yaml';
import { MOST } from '../limits';

interface Bulk {
  readonly values: number;
  readonly depth: number;
}

export interface Excess {
  readonly offset: number;
  readonly message: string;
}

/** Where the document, with its aliases spelt out, becomes too large or deep. It is worked out without spelling them out. */
export function excessIn(root: unknown): Excess | undefined {
  const byAnchor = new Map<string, Bulk | undefined>();
  let excess: Excess | undefined;
  const object = (node: Node, message: string): void => {
    excess ??= { offset: node.range?.[0] ?? 0, message };
  };
  const weigh = (node: unknown, above: number): Bulk => {
    if (!isNode(node) || excess) return { values: 0, depth: 0 };
    if (isAlias(node)) {
      const bulk = byAnchor.get(node.source);
      if (!bulk && byAnchor.has(node.source)) object(node, `*${node.source} is used inside itself. Move it out.`);
      return bulk ?? { values: 1, depth: 0 };
    }
    if (node.anchor) byAnchor.set(node.anchor, undefined);
    const items = isCollection(node) && above <= MOST.configDepth ? node.items : [];
    const parts = items
      .flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))
      .map((part) => weigh(part, above + 1));
    const values = parts.reduce((total, part) => total + part.values, 1);
    const depth = parts.reduce((most, part) => Math.max(most, part.depth + 1), 0);
    if (above + depth > MOST.configDepth) object(node, `This is nested over ${MOST.configDepth} deep. Flatten it.`);
    if (values > MOST.configValues)
      object(
        node,
        `With its aliases spelt out, this holds over ${MOST.configValues.toLocaleString('en-US')} values. Use fewer.`,
      );
    if (node.anchor) byAnchor.set(node.anchor, { values, depth });
    return { values, depth };
  };
  weigh(root, 0);
  return excess;
}
