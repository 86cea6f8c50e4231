import * as z from 'zod';
import { NS_PER_MS } from '../../measure/units';
import type { Format } from '../format';
import { documentLike } from '../json';
import { countWhere, loadFindings, loadMeaning, percentileName, readTime, statusesOf } from '../load-report';
import type { ToolOutput } from '../tool-output';

const numbers = z.record(z.string(), z.number());
const report = z.object({
  latencies: numbers,
  earliest: z.string().optional(),
  duration: z.number(),
  wait: z.number(),
  requests: z.number(),
  success: z.number(),
  status_codes: numbers,
  bytes_in: numbers.optional(),
  errors: z.array(z.string()).nullish(),
});

export const vegeta: Format = {
  expects: 'what "vegeta report" prints, as text or JSON',
  meaning: loadMeaning,
  read(raw) {
    if (/^Requests +\[total, rate/m.test(raw.text)) return fromText(raw.text);
    const found = documentLike(
      report,
      raw,
      (last, earlier) => earlier.requests === 0 || earlier.earliest === last.earliest,
    );
    if (!found) return undefined;
    const figures = Object.entries(found.latencies).filter(([name]) => name !== 'total');
    return loadFindings({
      requests: found.requests,
      errors: Math.round(found.requests * (1 - found.success)),
      activeMs: (found.duration + found.wait) / NS_PER_MS,
      statuses: statusesOf(Object.entries(found.status_codes)),
      latency: new Map(figures.map(([name, ns]) => [figureName(name), ns / NS_PER_MS])),
      bytes: found.bytes_in?.total,
      firstError: found.errors?.[0],
    });
  },
};

function figureName(name: string): string {
  return /^\d/.test(name) ? percentileName(Number.parseFloat(name)) : name;
}

function fromText(text: string): ToolOutput {
  const lineOf = (label: string): Map<string, string | undefined> => {
    const [, names = '', values = ''] = new RegExp(`^${label} +\\[(.*?)\\] +(.*)`, 'm').exec(text) ?? [];
    return new Map(names.split(', ').map((name, index) => [name, values.split(', ')[index]]));
  };
  const codes = lineOf('Status Codes').get('code:count');
  const statuses = statusesOf(
    [...(codes ?? '').matchAll(/(\d+):(\d+)/g)].map(([, code = '', count]) => [code, Number(count)]),
  );
  return loadFindings({
    requests: Number(lineOf('Requests').get('total')),
    errors: codes === undefined ? Number.NaN : countWhere(statuses, (status) => status < 200 || status >= 400),
    activeMs: readTime(lineOf('Duration').get('total')) ?? Number.NaN,
    statuses,
    bytes: Number(lineOf('Bytes In').get('total')),
    latency: new Map([...lineOf('Latencies')].map(([name, time]) => [figureName(name), readTime(time)])),
    firstError: /^Error Set:\n(.+)/m.exec(text)?.[1],
  });
}
