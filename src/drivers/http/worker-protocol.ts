import type { SliceSchedule } from '../timing';
import type { Target } from './target';

// The gate sends a worker its plan, the worker answers READY, any line starts it, and it ends with its result.

export interface LoadPlan {
  readonly target: Target;
  readonly schedule?: SliceSchedule;
}

export const READY = 'ready';

/** JSON on one line, which also carries infinity, maps and typed arrays. */
export function encode(message: object): string {
  return JSON.stringify(message, (_, value: unknown) => {
    if (value === Number.POSITIVE_INFINITY) return { $infinity: true };
    if (value instanceof Float64Array) return { $floats: [...value] };
    return value instanceof Map ? { $map: [...value] } : value;
  });
}

export function decode<Message>(line: string): Message {
  return JSON.parse(line, (_, value) => {
    if (value?.$infinity) return Number.POSITIVE_INFINITY;
    if (value?.$floats) return Float64Array.from(value.$floats);
    return value?.$map ? new Map(value.$map) : value;
  });
}
