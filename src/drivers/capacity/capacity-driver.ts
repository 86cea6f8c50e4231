import * as z from 'zod';
import type { Problem } from '../../settings/problems';
import { atMostOneOf, exactlyOneOf } from '../../settings/rules';
import { count, duration, listOf, readableBy, section } from '../../settings/values';
import { type DriverContext, type DriverDescription, type DriverKind, warmup } from '../description';
import { httpDriver } from '../http/http-driver';
import { k6Driver } from '../k6/k6-driver';
import { capacityLoad } from './capacity-load';
import { readCondition } from './conditions';

const DEFAULTS = { step: '3s', connections: '256' };
const SET_BY_THE_SEARCH = ['rate', 'duration', 'requests'] as const;

const capacitySchema = section({
  http: httpDriver.schema.optional().describe('The request, as for an `http` benchmark.'),
  k6: k6Driver.schema.optional().describe('A script that sends `__ENV.RATE` arrivals a second for `__ENV.STEP`.'),
  rates: z
    .tuple([count, count], 'Write two rates: [lowest, highest].')
    .describe('`[lowest, highest]`, in arrivals a second.'),
  while: listOf(readableBy(readCondition)).optional().describe('What must hold at a rate, such as `p99 under 200ms`.'),
  step: duration.optional().describe(`How long each rate is tried. Default \`${DEFAULTS.step}\`.`),
})
  .superRefine(exactlyOneOf(['http', 'k6'], 'capacity'))
  .superRefine(({ http, rates: [lowest, highest] }, context) => {
    const refuse = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
    if (Number(lowest) >= Number(highest)) refuse(['rates'], 'Write the lower rate first, and a higher one second.');
    for (const key of SET_BY_THE_SEARCH.filter((each) => http?.[each] !== undefined))
      refuse(['http', key], `The search sets the load. Remove ${key}, and use "rates" and "step".`);
  })
  .meta({ id: 'capacity' });

type CapacitySettings = z.output<typeof capacitySchema>;

export const capacityDriver: DriverKind<CapacitySettings> = {
  key: 'capacity',
  schema: capacitySchema.describe('Finds the highest arrival rate that the system holds.'),
  beside: { warmup },
  rules: [atMostOneOf(['capacity', 'profile'])],
  describe(settings, _, context) {
    const { http, rates, step = DEFAULTS.step } = settings;
    const within = <T extends Pick<Problem, 'path'>>(each: T): T => ({ ...each, path: ['capacity', ...each.path] });
    const inner = stepAt(rates[0], settings, { ...context, report: (problem) => context.report(within(problem)) });
    return {
      ...inner,
      fieldNames: ['rate'],
      meaningOf: (field) => (field === 'rate' ? { unit: 'req/s', better: 'higher' } : undefined),
      templates: { capacity: settings },
      files: inner.files?.map(within),
      plannedMs: () => Number.NaN,
      validate: (around) =>
        (inner.validate?.({ ...around, fields: [] }) ?? []).map((each) => ({
          ...each,
          path: each.path.toSpliced(2, 0, 'capacity'),
        })),
      create: (plan) =>
        capacityLoad({
          rates,
          step,
          conditions: (settings.while ?? []).map(readCondition),
          connections: http && (http.concurrency ?? DEFAULTS.connections),
          driverAt: (rate) => stepAt(String(rate), settings, context).create({ ...plan, wanted: [] }),
        }),
    };
  },
};

function stepAt(
  rate: string,
  { http, k6, step = DEFAULTS.step }: CapacitySettings,
  context: DriverContext,
): DriverDescription {
  if (http)
    return httpDriver.describe({ concurrency: DEFAULTS.connections, ...http, rate, duration: step }, {}, context);
  if (k6) return k6Driver.describe({ ...k6, env: { ...k6.env, RATE: rate, STEP: step } }, {}, context);
  throw new Error('A capacity benchmark got past the config checks without a load.');
}
