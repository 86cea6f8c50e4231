import * as z from 'zod';
import { collectorSchema } from '../collectors/collectors';
import { DRIVERS } from '../drivers/drivers';
import { profilerSchema } from '../profilers/profilers';
import { type Keys, sectionOf } from '../settings/kinds';
import { filledMap, filledText, fixedDuration, identifier, listOf, moment, section, share } from '../settings/values';
import { stepOf, steps } from '../steps/steps';

const timedStep = section({
  at: moment.describe('How long after the load starts.'),
  run: filledText.describe('The command.'),
  timeout: fixedDuration.optional().describe('How long it may take.'),
})
  .meta({ id: 'timed-step' })
  .transform((written) => ({ ...stepOf(written), at: written.at }));

const common = {
  before: steps.optional().describe('Steps before the load.'),
  after: steps.optional().describe('Steps after the load, also when it failed.'),
  during: listOf(timedStep).optional().describe('Commands to run at set times under load.'),
  collect: filledMap(identifier, collectorSchema).optional().describe('Name → a [collector](collectors.md).'),
  profile: profilerSchema.optional().describe('Where to get a [CPU profile](profiles.md) when something gets slower.'),
  once: z.boolean().optional().describe('Run in the first measured round only, as for a soak.'),
  only: listOf(filledText).optional().describe('The variants that it runs on.'),
  'max-errors': z
    .union([share, z.record(z.string(), share)])
    .optional()
    .describe('The share of failed requests that a run may have, or variant → share. Default `1%`.'),
  'allow-restarts': z.boolean().optional().describe('Do not treat a pod or process that ends under load as an ERROR.'),
};

export const benchmarkSchema = sectionOf(DRIVERS, 'A benchmark', common).meta({ id: 'benchmark' });

export type BenchmarkSettings = Keys<typeof common> & { readonly warmup?: string };
