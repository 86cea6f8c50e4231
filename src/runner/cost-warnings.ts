import { USAGE_FIELDS } from '../collectors/collector';
import type { Benchmark } from '../config/config';
import { splitField } from '../config/field-meanings';
import type { Deployment } from '../deployment/deployment';
import type { Output } from '../drivers/driver';
import { COST_FIELDS } from '../measure/cost';
import type { Warning } from '../warnings';

const STARTS_A_CONTAINER = /\bdocker\b[^\n;&|]* run\b/;

/** What the CPU and memory that metrics read leave out. */
export function costWarnings(
  benchmark: Benchmark,
  wanted: readonly string[],
  { hasSharedBackend }: Deployment,
  { work }: Output,
): Warning[] {
  const { name, driver } = benchmark;
  const cost = wanted.find((field) => COST_FIELDS.has(field) && field !== 'response_bytes');
  const usage = cost ?? wanted.find((field) => isUsage(benchmark, field));
  const all: (Warning | false)[] = [
    cost !== undefined &&
      hasSharedBackend && {
        code: 'shared-backend',
        message: `${name}.${cost} leaves out what setup started, so work that a change moves there is not counted. To count it, start it in deploy.`,
      },
    // A container that counts requests is the load tool, which is rightly left out.
    usage !== undefined &&
      !work?.requests &&
      STARTS_A_CONTAINER.test(driver.command ?? '') && {
        code: 'cost-left-out',
        message: `${name}.${usage} leaves out the container that the command runs. If that is what you measure, run the job with "docker compose exec" in a service that stays up.`,
      },
  ];
  return all.filter((warning) => warning !== false);
}

function isUsage(benchmark: Benchmark, name: string): boolean {
  const { collector, field } = splitField(benchmark, name);
  return collector !== undefined && field in USAGE_FIELDS;
}
