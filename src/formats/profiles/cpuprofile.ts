import * as z from 'zod';
import { tally } from '../../groups';
import type { Frame, Profile, Stack } from '../../measure/profile';
import { FormatError } from '../parsed';
import { isOwnCode } from './own-code';

const schema = z.object({
  nodes: z.array(
    z.object({
      id: z.number(),
      callFrame: z.object({ functionName: z.string(), url: z.string(), lineNumber: z.number() }),
      children: z.array(z.number()).default([]),
    }),
  ),
  /** The node of each sample, and the µs since the one before. */
  samples: z.array(z.number()),
  timeDeltas: z.array(z.number()),
});

/** What V8's inspector gives. It samples by the clock, so the time in which the program was idle is left out. */
export function readCpuProfile(json: unknown, skippedMs: number): Profile {
  const { data } = schema.safeParse(json);
  if (!data) throw new FormatError('is no V8 CPU profile');
  const above = new Map<number, readonly Frame[]>();
  const stacks: Stack[] = [];
  let ms = 0;
  const kept = data.samples.filter((_, index) => {
    ms += (data.timeDeltas[index] ?? 0) / 1000;
    return ms > skippedMs;
  });
  const hits = tally(kept);
  for (const { id, callFrame, children } of data.nodes) {
    const { functionName, url, lineNumber } = callFrame;
    const [name, file] = [functionName || '(anonymous)', url.replace(/^file:\/\//, '')];
    const frame = { name, file: file || undefined, line: lineNumber + 1 || undefined, isOwn: isOwnCode(name, file) };
    const frames = name === '(root)' ? [] : [...(above.get(id) ?? []), frame];
    for (const child of children) above.set(child, frames);
    const samples = hits.get(id);
    if (samples && name !== '(idle)') stacks.push({ frames, samples });
  }
  return { stacks, sampleMs: kept.length > 0 ? (ms - skippedMs) / kept.length : undefined };
}
