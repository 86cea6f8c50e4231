import { HELD_METADATA } from '../../formats/k6-samples';
import { ownerOfSlice } from '../../plan/order';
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

function setupEndingAt(barrier: string): string {
  return `export async function setup() {
  const data = user.setup ? await user.setup() : undefined;
  http.get(${JSON.stringify(barrier)}, { timeout: '1h' });
  return data;
}
`;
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

/** Calls `barrier` when the load is about to begin. */
export function warmingModule(script: string, barrier: string): string {
  return `${header(script)}${NO_SUMMARY}${setupEndingAt(barrier)}`;
}

export interface Seat {
  readonly side: number;
  readonly sides: number;
  readonly sliceMs: number;
  readonly barrier: string;
}

/** Holds each iteration until the wall clock is in one of this side's slices. */
export function slicingModule(script: string, stretched: K6Options, { side, sides, sliceMs, barrier }: Seat): string {
  const scenarios = Object.entries(stretched.scenarios);
  const renamed = scenarios.map(([name, scenario], index) => [name, { ...scenario, exec: `perfGate${index}` }]);
  const overrides = { ...stretched, scenarios: Object.fromEntries(renamed) };
  const cycle = Array.from({ length: 2 * sides }, (_, slice) => slice);
  const slicesToWait = cycle.map((slice) => cycle.findIndex((ahead) => ownerOfSlice(slice + ahead, sides) === side));
  return `${header(script)}${setupEndingAt(barrier)}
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
