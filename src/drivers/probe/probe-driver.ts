import * as z from 'zod';
import { ExperimentError } from '../../errors';
import { contentsOf } from '../../formats/answer-contents';
import { tally } from '../../groups';
import { requestField, type Traffic } from '../../measure/requests';
import { seriesOf, sum } from '../../measure/series';
import { workOf } from '../../measure/work';
import { countOf } from '../../settings/quantities';
import { count, countFromZero, duration, section, shortFor, textMap, url } from '../../settings/values';
import type { Host } from '../../system/host';
import type { Warning } from '../../warnings';
import { checkForCrashes } from '../crashes';
import { type DriverKind, REQUEST_FIELDS, statuses } from '../description';
import type { Driver, Output } from '../driver';
import { aroundEach, asIteration, beforeEachOf, type Prepared, stepListsAround } from '../iteration';
import { firstGoodAnswer, type Probe } from './first-answer';

const probeSchema = section({
  url: url.describe('Asked every 5 ms, from the end of `before-each`, until it answers below 400.'),
  headers: textMap.optional().describe('To send with it.'),
  count: count.optional().describe('Measured iterations. Default 10.'),
  discard: countFromZero
    .optional()
    .describe('Unmeasured ones before them. `$ITERATION` counts through both. Default 0.'),
  ignore: statuses.optional().describe('Statuses that only mean "not yet", as a refused connection does.'),
  start: z
    .enum(['first-request', 'first-answer'])
    .optional()
    .describe('`first-answer` starts the clock with the first request that is not ignored. Default `first-request`.'),
  timeout: duration.optional().describe('For one iteration. Default `30s`.'),
  ...aroundEach,
}).meta({ id: 'probe' });

type ProbeSettings = z.output<typeof probeSchema>;

export const probeDriver: DriverKind<ProbeSettings> = {
  key: 'probe',
  schema: shortFor('url', probeSchema).describe('The time to a first good answer, for cold starts.'),
  describe(settings) {
    const { 'before-each': _before, 'after-each': _after, ...target } = settings;
    return {
      ...REQUEST_FIELDS,
      templates: { probe: target },
      stepLists: stepListsAround(settings, ['probe']),
      from: 'runner',
      create: ({ allowsRestarts }) => probeLoad(settings, target, allowsRestarts),
    };
  },
};

const DEFAULT_COUNT = '10';
/** After waiting this long in all without one good answer, the URL is wrong rather than slow. */
const GIVE_UP_MS = 90_000;

/** With a quarter of the time being something else, a change of 13% clears a bar of 10%. */
const MOST_IGNORED_SHARE = 0.25;

/** As the last command, with no wait for the new process after it. A deleted pod's container may outlive the pod. */
const RESTARTS =
  /\b(kubectl|helm|docker|podman|systemctl|supervisorctl|pm2)\b[^\n;&|]* (delete pods?|(restart|scale|upgrade|set image|set env)(?![^\n;&|]* --wait(?!=false)))\b[^\n;&|]*\s*$/;
const AT_ONCE_MS = 50;

/** `target` is the settings without their steps, whose commands must not be expanded. */
function probeLoad(settings: ProbeSettings, target: ProbeSettings, allowsRestarts: boolean): Driver {
  const excusesDeletion = (settings['before-each'] ?? settings['after-each']) !== undefined;
  return {
    whyWhole: 'each iteration is one turn',
    excusesDeletion,
    open(side) {
      const { deployment, window } = side;
      const { count = DEFAULT_COUNT, discard = '0' } = deployment.variables.expand({
        count: settings.count,
        discard: settings.discard,
      });
      const all: (Probe & Prepared)[] = [];
      const probeOnce = async (host: Host): Promise<void> => {
        const work = async (): Promise<Probe> => {
          const answered = await firstGoodAnswer(host, deployment.variables.expand(target));
          // The next step may remove or restart what crashed, and leave no trace of that.
          if (excusesDeletion && !allowsRestarts) await checkForCrashes(host, side, false, { excusesDeletion });
          return answered;
        };
        const probe = await asIteration(host, deployment, settings, all.length + 1, work);
        all.push(probe);
        if (all.length < 3 || all.some(({ wasAnswered }) => wasAnswered) || sum(timesOf(all)) < GIVE_UP_MS) return;
        throw new ExperimentError(
          `None of ${all.length} probes got a good answer (${probe.failure}). Check the URL and before-each.`,
        );
      };
      return {
        turns: countOf(count),
        async begin(host) {
          while (all.length < Number(discard)) await probeOnce(host);
        },
        async takeTurn(host) {
          await window.open();
          await probeOnce(host);
        },
        output: () => outputOf(all, Number(discard), settings),
      };
    },
  };
}

function timesOf(probes: readonly Probe[]): Traffic['latency'] {
  return seriesOf(probes.map(({ ms }) => ms));
}

function ignoredAnswers(probes: readonly Probe[], { ignore = [], start }: ProbeSettings): Warning[] {
  const share = sum(seriesOf(probes.map(({ ignoredMs }) => ignoredMs))) / sum(timesOf(probes));
  const message = `spent ${Math.round(share * 100)}% of its time on ignored answers (${ignore.join(', ')}), which can hide a change in the rest. Set "start: first-answer" to leave them out, or "start: first-request" if they are part of the cold start.`;
  return start === undefined && share > MOST_IGNORED_SHARE ? [{ code: 'ignored-answers', message }] : [];
}

/** A process that was told to end answers until it has, and a rollout keeps the old pod until the new one is ready. */
export function missedStart(probes: readonly Probe[], settings: ProbeSettings): Warning[] {
  const restarts = RESTARTS.test(settings['before-each']?.at(-1)?.run ?? '');
  const message = `got a good answer at once after a before-each that restarts the system, so the old process may have answered, or the start was over before the clock began. Wait in before-each until the old one is gone, and then start the new one without waiting for it.`;
  return restarts && probes.some(({ ms, wasRetried }) => !wasRetried && ms < AT_ONCE_MS)
    ? [{ code: 'cost-left-out', message }]
    : [];
}

function outputOf(all: readonly (Probe & Prepared)[], discard: number, settings: ProbeSettings): Output {
  const probes = all.slice(discard);
  const failures = probes.flatMap(({ failure }) => failure ?? []);
  const dropped = probes.filter(({ wasDropped }) => wasDropped).length;
  const latency = timesOf(probes);
  const traffic = {
    requests: probes.length,
    errors: failures.length,
    dropped: 0,
    bytes: probes.reduce((total, { bytes }) => total + bytes, 0),
    contents: contentsOf(probes.flatMap(({ goodAnswer }) => goodAnswer ?? [])),
    statuses: tally(probes.flatMap(({ status }) => status ?? [])),
    latency,
    activeMs: sum(latency),
  };
  const lines = all.map(({ ms, failure }, index) =>
    JSON.stringify({ iteration: index + 1, ms, failure, discarded: index < discard }),
  );
  return {
    fields: (name) => requestField(traffic, name),
    attempts: [{ total: probes.length, failed: failures.length, noun: 'request', example: failures[0] }],
    work: {
      ...workOf(traffic),
      uncountedMs: probes.reduce((total, { uncountedMs }) => total + uncountedMs, 0),
      beforeEach: beforeEachOf(probes, traffic.activeMs),
      failureFields: new Map([['probes that met a closed connection', dropped]]),
    },
    warnings: [...ignoredAnswers(probes, settings), ...missedStart(probes, settings)],
    latency,
    log: `${lines.join('\n')}\n`,
  };
}
