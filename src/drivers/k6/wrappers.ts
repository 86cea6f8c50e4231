import { HELD_METADATA } from '../../formats/tools/k6-samples';
import { ownerOfSlice } from '../order';
import type { SliceSchedule } from '../timing';
import type { K6Options } from './options';

// Modules for k6 that import the user's script, so that the script itself stays unchanged.

export const OPTIONS_MARK = 'perf-gate options: ';

function header(script: string): string {
  return `import * as user from ${JSON.stringify(script)};
import exec from 'k6/execution';
import http from 'k6/http';
import { sleep } from 'k6';
export * from ${JSON.stringify(script)};
export default user.default || function () {};
`;
}

/** Statements that tell the gate where the load begins and ends, and wait for it. */
export interface SyncPoints {
  readonly start: string;
  readonly end: string;
  /** An export to take the place of the script's handleSummary(). */
  readonly summary?: string;
}

export const NO_SYNC_POINTS: SyncPoints = { start: '', end: '' };

/** The script, with sync points after its setup() and before its teardown(). */
export function syncedModule(script: string, { start, end, summary = '' }: SyncPoints): string {
  return `${header(script)}export async function setup() {
  const data = user.setup ? await user.setup() : undefined;
  ${start}
  return data;
}
export async function teardown(data) {
  ${end}
  if (user.teardown) await user.teardown(data);
}
${summary}`;
}

/** The script as it is, for a module that only adds statements of its own. */
export function plainModule(script: string): string {
  return header(script);
}

const NO_SUMMARY = 'export function handleSummary() { return {}; }\n';

/** Prints the options as k6 has put them together from the script, the flags and the environment, and makes no load. */
export function inspectingModule(script: string): string {
  return `${header(script)}${NO_SUMMARY}export function teardown() {}
export function setup() {
  console.error(${JSON.stringify(OPTIONS_MARK)} + JSON.stringify(exec.test.options));
  exec.test.abort();
}
`;
}

export function warmingModule(script: string, syncPoints: SyncPoints): string {
  return syncedModule(script, { ...syncPoints, summary: NO_SUMMARY });
}

/** Holds each iteration until the wall clock is in one of this side's slices. */
export function slicingModule(
  script: string,
  syncPoints: SyncPoints,
  stretched: K6Options,
  { side, sides, sliceMs }: SliceSchedule,
): string {
  const scenarios = Object.entries(stretched.scenarios);
  const renamed = scenarios.map(([name, scenario], index) => [name, { ...scenario, exec: `perfGate${index}` }]);
  const overrides = { ...stretched, scenarios: Object.fromEntries(renamed) };
  const cycle = Array.from({ length: 2 * sides }, (_, slice) => slice);
  const slicesToWait = cycle.map((slice) => cycle.findIndex((ahead) => ownerOfSlice(slice + ahead, sides) === side));
  return `${syncedModule(script, syncPoints)}
const { vus, duration, iterations, stages, ...kept } = user.options || {};
export const options = { ...kept, ...${JSON.stringify(overrides)} };

const SLICES_TO_WAIT = ${JSON.stringify(slicesToWait)};
let wasHeld = false;
function hold() {
  const now = Date.now();
  const slice = Math.floor(now / ${sliceMs});
  const ahead = SLICES_TO_WAIT[slice % SLICES_TO_WAIT.length];
  if (ahead > 0) {
    const before = exec.instance.currentTestRunDuration;
    sleep(((slice + ahead) * ${sliceMs} - now) / 1000);
    exec.vu.metrics.metadata.${HELD_METADATA} = String(exec.instance.currentTestRunDuration - before);
  } else if (wasHeld) {
    delete exec.vu.metrics.metadata.${HELD_METADATA};
  }
  wasHeld = ahead > 0;
}
${scenarios
  .map(
    ([, { exec }], index) =>
      `export function perfGate${index}(data) { hold(); return user[${JSON.stringify(exec ?? 'default')}](data); }`,
  )
  .join('\n')}
`;
}
