import * as z from 'zod';
import { atMostOneOf } from '../../settings/rules';
import { count, duration, filledText, rate, section, text, textMap, url } from '../../settings/values';
import { statuses } from '../description';
import { type Placement, placement } from '../placement';

export const httpSchema = section({
  url: url.describe('Where the requests go.'),
  method: filledText.optional().describe('Default GET, or POST with a body.'),
  headers: textMap.optional().describe('To send with each request.'),
  body: text.optional().describe('Text to send.'),
  json: z.unknown().optional().describe('A value to send as JSON.'),
  bodies: filledText.optional().describe('A file with one body a line, sent in rotation.'),
  expect: statuses.optional().describe('The statuses that are a success. Default: below 400.'),
  concurrency: count.optional().describe('Connections. Default 10, or 256 with `rate`.'),
  rate: rate
    .optional()
    .describe('Arrivals a second. Without it, each connection sends again as soon as it is answered.'),
  duration: duration.optional().describe('When to stop. Default `10s`.'),
  requests: count.optional().describe('Instead of `duration`: how many to send.'),
  timeout: duration.optional().describe('For one request. Default `10s`.'),
  ...placement,
})
  .superRefine(atMostOneOf(['body', 'json', 'bodies']))
  .superRefine(atMostOneOf(['duration', 'requests']))
  .meta({ id: 'http' });

export type HttpSettings = z.output<typeof httpSchema>;

export const DEFAULT_DURATION = '10s';

export function httpImage({ image = 'node:24-slim' }: Placement): string {
  return image;
}
