import { keyOf, type Profile } from '../../measure/profile';
import type { ProfileComparison } from '../../results/schema';

interface Node {
  readonly name: string;
  readonly amounts: [number, number];
  readonly children: Map<string, Node>;
}

const DEEPEST = 80;
const MOST_FRAMES = 1500;

/** Both sides' stacks in one tree, without its thinnest frames. `scales` turn each side's samples into amounts. */
export function callTreeOf(sides: readonly Profile[], scales: readonly number[]): ProfileComparison['frames'] {
  const root: Node = { name: 'all', amounts: [0, 0], children: new Map() };
  const all = [root];
  for (const side of [0, 1] as const) {
    for (const { frames, samples } of sides[side]?.stacks ?? []) {
      const amount = samples * (scales[side] ?? 0);
      let node = root;
      node.amounts[side] += amount;
      for (const frame of frames.slice(0, DEEPEST)) {
        const known = node.children.get(keyOf(frame));
        const child = known ?? { name: frame.name, amounts: [0, 0], children: new Map() };
        if (!known) all.push(child);
        node.children.set(keyOf(frame), child);
        child.amounts[side] += amount;
        node = child;
      }
    }
  }
  // The sort is stable and a parent is no thinner than its child, so no frame that is kept loses its parent.
  const kept = new Set(
    all.sort((left, right) => Math.max(...right.amounts) - Math.max(...left.amounts)).slice(0, MOST_FRAMES),
  );
  const frames: ProfileComparison['frames'] = [];
  const visit = (node: Node, parent: number): void => {
    const [first = 0, second = 0] = node.amounts.map((amount) => Number(amount.toPrecision(4)));
    const index = frames.push([parent, node.name, first, second]) - 1;
    for (const child of node.children.values()) if (kept.has(child)) visit(child, index);
  };
  visit(root, -1);
  return frames;
}
