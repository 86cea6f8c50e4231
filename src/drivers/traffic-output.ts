import type { Traffic } from '../measure/requests';
import type { Warning } from '../warnings';

export function generatorSaturated(evidence: string): Warning {
  const message = `may be measuring the load generator, which ${evidence}. A change in the system can hide behind that: lower the load, or use a larger or less busy runner.`;
  return { code: 'generator-saturated', message };
}

export function describeTraffic({ requests, errors, dropped, statuses, activeMs }: Traffic): string {
  return `${JSON.stringify({ requests, errors, dropped, activeMs, status: Object.fromEntries(statuses ?? []) })}\n`;
}
