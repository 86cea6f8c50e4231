import type { Field, Missing } from './fields';
import type { Meaning } from './meaning';

/** What a container, or the run's processes together, used under one load. */
export interface Use {
  readonly cpuMs: number;
  /** Where several workloads have a container of this name. */
  readonly cpuMsByWorkload?: ReadonlyMap<string, number>;
  readonly peakBytes: number | undefined;
}

/** What one load cost the system. */
export interface Cost {
  readonly requests: number;
  readonly responseBytes: number | undefined;
  /** By container. */
  readonly use: ReadonlyMap<string, Use> | Missing;
}

/** A command's output or a script's metric may have one of these names too, and then keeps it. */
export const COST_FIELDS: ReadonlyMap<string, Meaning> = new Map([
  ['cpu_per_request', { unit: 'ms', better: 'lower' }],
  ['peak_memory', { unit: 'bytes', better: 'lower' }],
  ['response_bytes', { unit: 'bytes', better: 'lower' }],
]);

/** Of one container, or of all. */
export function costField({ requests, responseBytes, use }: Cost, name: string, container?: string): Field {
  if (requests === 0 && name !== 'peak_memory') return { missing: `${name} needs a count of requests` };
  if (name === 'response_bytes')
    return responseBytes === undefined ? { missing: 'the size of the answers is not known' } : { value: responseBytes };
  if ('missing' in use) return use;
  const chosen = [...use].flatMap(([each, used]) => ((container ?? each) === each ? used : []));
  const total = chosen.reduce(
    (sum, each) => sum + ((name === 'peak_memory' ? each.peakBytes : each.cpuMs) ?? Number.NaN),
    0,
  );
  if (!(total > 0))
    return {
      missing: name === 'peak_memory' ? 'the memory could not be read' : 'the load took too little CPU to be measured',
    };
  return { value: name === 'peak_memory' ? total : total / requests };
}
