import { resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import type { Dispatcher } from 'undici';
import { ExperimentError, messageOf } from '../../errors';
import { countOf, milliseconds, rateOf } from '../../settings/quantities';
import { readText } from '../../system/files';
import { DEFAULT_DURATION, type HttpSettings } from './settings';

/** The `http` settings with variables and defaults filled in. */
export interface Target {
  readonly origin: string;
  /** Sent in rotation. */
  readonly requests: readonly (Dispatcher.DispatchOptions & { readonly body?: string })[];
  /** They differ by their paths, and not by their bodies. */
  readonly hasManyPaths?: boolean;
  readonly expected: readonly number[] | undefined;
  readonly concurrency: number;
  /** Arrivals a second; absent for a closed loop. */
  readonly rate: number | undefined;
  readonly durationMs: number;
  readonly mostRequests: number;
  readonly timeoutMs: number;
}

const DEFAULT_CONCURRENCY = { closed: '10', open: '256' };

export function targetOf(settings: HttpSettings, folder: string): Target {
  if (!/^https?:\/\//i.test(settings.url) || !URL.canParse(settings.url)) {
    throw new ExperimentError(`"${settings.url}" is not a URL. Start it with http:// or https://.`);
  }
  const url = new URL(settings.url);
  const bodies = bodiesOf(settings, folder);
  const headers = headersOf(settings, url, bodies[0]);
  const method = settings.method?.toUpperCase() ?? (bodies[0] === undefined ? 'GET' : 'POST');
  const { rate, requests, duration = DEFAULT_DURATION, timeout = '10s' } = settings;
  return {
    origin: url.origin,
    requests: bodies.map((body) => ({
      method,
      path: url.pathname + url.search,
      headers,
      body,
      reset: false,
    })),
    expected: settings.expect,
    concurrency: countOf(settings.concurrency ?? DEFAULT_CONCURRENCY[rate ? 'open' : 'closed']),
    rate: rate === undefined ? undefined : rateOf(rate),
    durationMs: requests === undefined ? milliseconds(duration) : Number.POSITIVE_INFINITY,
    mostRequests: requests === undefined ? Number.POSITIVE_INFINITY : countOf(requests),
    timeoutMs: milliseconds(timeout),
  };
}

function headersOf(
  { headers = {} }: HttpSettings,
  { username, password }: URL,
  body: string | undefined,
): string[] | undefined {
  const login = Buffer.from(percentDecoded(`${username}:${password}`)).toString('base64');
  const all = new Map([
    ...(body !== undefined && isJson(body) ? [['content-type', 'application/json'] as const] : []),
    ...(username ? [['authorization', `Basic ${login}`] as const] : []),
    ...Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value] as const),
  ]);
  return all.size > 0 ? [...all].flat() : undefined;
}

function isJson(body: string): boolean {
  try {
    return typeof JSON.parse(body) === 'object';
  } catch {
    return false;
  }
}

function bodiesOf({ body, json, bodies }: HttpSettings, folder: string): (string | undefined)[] {
  if (bodies === undefined) return [json === undefined ? body : JSON.stringify(json)];
  let text: string;
  try {
    text = readText(resolve(folder, bodies));
  } catch (error) {
    throw new ExperimentError(`The bodies in ${bodies} cannot be read: ${messageOf(error)}`);
  }
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
  if (lines.length === 0) throw new ExperimentError(`${bodies} is empty. Put one request body on each line.`);
  return lines;
}
