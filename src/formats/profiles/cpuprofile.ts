import * as z from 'zod';
import type { Frame, Profile, Stack } from '../../measure/profile';
import { FormatError } from '../parsed';
import { isOwnCode } from './own-code';

const schema = z.object({
  nodes: z.array(
    z.object({
      id: z.number(),
      callFrame: z.object({ functionName: z.string(), url: z.string(), lineNumber: z.number() }),
      hitCount: z.number().default(0),
      children: z.array(z.number()).default([]),
    }),
  ),
  startTime: z.number(),
  endTime: z.number(),
});

/** What V8's inspector gives. It samples by the clock, so the time in which the program was idle is left out. */
export function readCpuProfile(json: unknown): Profile {
  const { data } = schema.safeParse(json);
  if (!data) throw new FormatError('is no V8 CPU profile');
  const above = new Map<number, readonly Frame[]>();
  const stacks: Stack[] = [];
  let hits = 0;
  for (const { id, callFrame, hitCount, children } of data.nodes) {
    const { functionName, url, lineNumber } = callFrame;
    const [name, file] = [functionName || '(anonymous)', url.replace(/^file:\/\//, '')];
    const frame = { name, file: file || undefined, line: lineNumber + 1 || undefined, isOwn: isOwnCode(name, file) };
    const frames = name === '(root)' ? [] : [...(above.get(id) ?? []), frame];
    for (const child of children) above.set(child, frames);
    hits += hitCount;
    if (hitCount > 0 && name !== '(idle)') stacks.push({ frames, samples: hitCount });
  }
  return { stacks, sampleMs: hits > 0 ? (data.endTime - data.startTime) / 1000 / hits : undefined };
}
