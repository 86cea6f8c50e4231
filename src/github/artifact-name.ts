import { createHash } from 'node:crypto';
import type { Shard } from '../settings/cells';

/** What an artifact's name tells about it. */
export interface ArtifactLabel {
  /** Stands for the gate. */
  readonly stem: string;
  readonly shard: Shard | undefined;
  readonly attempt: number;
}

const NAME = /^(perf-gate(?:-[\w-]*-[0-9a-f]{8})?)(?:\.shard-(\d+)-of-(\d+))?(?:\.attempt-(\d+))?$/;

export const DEFAULT_GATE = 'perf-gate.yml';

/** The hash tells apart gates whose names differ only in characters that an artifact's may not have. */
export function stemOf(gate: string): string {
  if (gate === DEFAULT_GATE) return 'perf-gate';
  const readable = gate.replace(/\W+/g, '-').replace(/^-|-$/g, '').slice(0, 60);
  return `perf-gate-${readable}-${createHash('sha256').update(gate).digest('hex').slice(0, 8)}`;
}

/** An artifact cannot be replaced, so each attempt of a run has its own. */
export function artifactName({ stem, shard, attempt }: ArtifactLabel): string {
  return `${stem}${shard ? `.shard-${shard.index}-of-${shard.count}` : ''}${attempt > 1 ? `.attempt-${attempt}` : ''}`;
}

/** Undefined for an artifact that is not perf-gate's. */
export function labelOf(name: string): ArtifactLabel | undefined {
  const [, stem, index, count, attempt = 1] = NAME.exec(name) ?? [];
  if (stem === undefined) return undefined;
  return { stem, shard: index ? { index: Number(index), count: Number(count) } : undefined, attempt: Number(attempt) };
}
