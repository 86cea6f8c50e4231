import { resolve } from 'node:path';
import { ENDPOINT, onlyBy } from '../../measure/breakdown';
import { endpointOf } from '../../measure/endpoints';
import type { Fields } from '../../measure/fields';
import { droppedArrivals, requestField } from '../../measure/requests';
import { mean } from '../../measure/series';
import { parseDuration } from '../../measure/units';
import { workOf } from '../../measure/work';
import { shortFor } from '../../settings/values';
import type { Host } from '../../system/host';
import { rounded } from '../../words';
import { type DriverKind, REQUEST_FIELDS, warmup } from '../description';
import type { Driver, Output, Side, Slicing } from '../driver';
import { placed, variablesFor } from '../placement';
import { announcingTurns, hooksFor, type LoadHooks, NO_HOOKS } from '../timing';
import { describeTraffic, generatorSaturated } from '../traffic-output';
import { loadFromCluster } from './http-in-cluster';
import { loadFromRunner } from './http-on-runner';
import { type LoadResult, wasSaturated } from './load-result';
import { DEFAULT_DURATION, type HttpSettings, httpImage, httpSchema } from './settings';
import { type Target, targetOf } from './target';

/** A load that ends in a silence of this share of it, or this long, found a system that hangs. */
const [HUNG_SHARE, HUNG_MS] = [0.25, 9000];

export const httpDriver: DriverKind<HttpSettings> = {
  key: 'http',
  schema: shortFor('url', httpSchema).describe('Load from the built-in generator.'),
  beside: { warmup },
  describe(written, _, context) {
    const settings = placed(written, ['http'], context);
    const { from, bodies, requests, rate = '', duration = DEFAULT_DURATION } = settings;
    return {
      ...REQUEST_FIELDS,
      objectionToBy: (by) => (by === ENDPOINT ? undefined : `An http load has only "by: ${ENDPOINT}".`),
      templates: { http: written },
      files: [{ path: ['http', 'bodies'], name: bodies }],
      from,
      podImage: async () => httpImage(settings),
      sources: (folder) => (bodies ? [resolve(folder, bodies)] : []),
      plannedMs: (_folder, known) =>
        requests
          ? (Number(known(requests)) / Number(known(rate))) * 1000
          : (parseDuration(known(duration)) ?? Number.NaN),
      create: () => httpLoad(settings),
    };
  },
};

function httpLoad(settings: HttpSettings): Driver {
  const isInCluster = settings.from === 'cluster';
  const targetFor = ({ deployment }: Side): Target =>
    targetOf(variablesFor(settings, deployment).expand(settings), deployment.configFolder);

  const loadWhole = (
    host: Host,
    sides: readonly Side[],
    hooks: LoadHooks,
    change: Partial<Target> = {},
  ): Promise<LoadResult[]> => {
    const loads = sides.map((side) => ({ deployment: side.deployment, target: { ...targetFor(side), ...change } }));
    return isInCluster
      ? loadFromCluster(host, loads, settings, hooks)
      : loadFromRunner(
          host,
          loads.map(({ target }) => target),
          hooks,
        );
  };

  const outputsOf = (sides: readonly Side[], results: readonly LoadResult[]): Output[] =>
    results.map((result, index) => outputOf(result, sides[index] && targetFor(sides[index]), false));

  const loadSliced = async (host: Host, sides: readonly Side[], slicing: Slicing): Promise<Output[]> => {
    if (!isInCluster) {
      const targets = sides.map(targetFor);
      const results = await loadFromRunner(host, targets, hooksFor(sides), slicing);
      return results.map((result, side) => outputOf(result, targets[side], targets[side]?.concurrency === 1));
    }
    const loads = sides.map((side, index) => ({
      deployment: side.deployment,
      target: targetFor(side),
      schedule: { side: index, sides: sides.length, sliceMs: slicing.sliceMs },
    }));
    const results = await announcingTurns(sides, slicing, (hooks) => loadFromCluster(host, loads, settings, hooks));
    return results.map((result, side) => outputOf(result, loads[side]?.target, false));
  };

  return {
    async warmUp(host, sides, durationMs) {
      await loadWhole(host, sides, NO_HOOKS, { durationMs, mostRequests: Number.POSITIVE_INFINITY });
    },
    shortLoad: async (host, sides, durationMs) =>
      outputsOf(sides, await loadWhole(host, sides, NO_HOOKS, { durationMs })),
    mayOutlast: async (_, side, ms) => settings.requests === undefined && targetFor(side).durationMs > ms,
    open(side) {
      let output: Output;
      const takeTurn = async (host: Host): Promise<void> => {
        for (const result of await loadWhole(host, [side], hooksFor([side])))
          output = outputOf(result, targetFor(side), false);
      };
      return { turns: 1, takeTurn, output: () => output };
    },
    paced: {
      appliesTo: async () => settings.rate !== undefined && !isInCluster,
      runAtOnce: async (host, sides) => outputsOf(sides, await loadWhole(host, sides, hooksFor(sides))),
    },
    slicer: {
      waitsForTurns: !isInCluster,
      obstacle: async () =>
        settings.rate === undefined ? undefined : 'an arrival rate builds a queue, which a pause would drain',
      run: loadSliced,
    },
  };
}

function outputOf(result: LoadResult, target: Target | undefined, isOneAtATime: boolean): Output {
  const { traffic, busy, firstError, silentMs } = result;
  const { method = 'GET', path = '' } = target?.requests[0] ?? {};
  const fields: Fields = (name) => requestField(traffic, name);
  const { requests, errors, latency, activeMs } = traffic;
  // A hang costs each connection one failed request, which is far below max-errors.
  const hasHung = errors < requests && silentMs > Math.min(activeMs * HUNG_SHARE, HUNG_MS);
  const part = { fields, tally: { requests, failed: errors, isUnknown: false } };
  return {
    flaw: hasHung
      ? `the system stopped answering: the last ${rounded(silentMs / 1000)} s of the load had only requests that timed out`
      : undefined,
    fields,
    breakdown: onlyBy(ENDPOINT, () => new Map([[endpointOf(method, `${target?.origin}${path}`), part]])),
    attempts: [{ total: requests, failed: errors, noun: 'request', example: firstError }],
    work: workOf(traffic),
    warnings: [
      ...droppedArrivals(traffic, 'Lower the rate, or raise concurrency.'),
      ...(wasSaturated(result) ? [generatorSaturated(`was busy ${Math.round(busy * 100)}% of the time`)] : []),
    ],
    latency,
    pace: latency.values.length > 0 ? { iterationMs: mean(latency), activeMs, isOneAtATime } : undefined,
    log: describeTraffic(traffic),
  };
}
