import { resolve } from 'node:path';
import { DEFAULT_TAGS, NEEDED_TAGS } from '../../formats/tools/k6-account';
import type { Host } from '../../system/host';
import type { DriverPlan } from '../description';
import type { Driver, Load, Output, Paced, Side, Slicer, Slicing } from '../driver';
import { variablesFor } from '../placement';
import { announcingTurns, hooksFor, NO_HOOKS } from '../timing';
import { answerSampler } from './answer-sampler';
import { launchInCluster } from './k6-in-cluster';
import { K6OnRunner, launchOnRunner } from './k6-on-runner';
import { k6Output } from './k6-output';
import { K6_EXIT, type K6Call, type K6Run, type Launch } from './k6-run';
import {
  arrivalGapMs,
  isCounted,
  type K6Options,
  obstacleInCall,
  obstacleInOptions,
  stretch,
  withoutShapeFlags,
} from './options';
import { scriptText } from './script-text';
import type { K6Settings } from './settings';
import {
  inspectingModule,
  NO_SYNC_POINTS,
  OPTIONS_MARK,
  plainModule,
  slicingModule,
  syncedModule,
  warmingModule,
} from './wrappers';

const WORTH_A_START_MS = 1000;
const PERIOD_MS = { guess: 100, most: 1000 };

export class K6Load implements Driver, Slicer, Paced {
  readonly slicer: Slicer = this;
  readonly paced: Paced = this;
  /** By variant, for a script that keeps its own pace: the time after which its requests come round again. */
  private readonly periodMs = new Map<string, number>();
  /** For one run only: options may be built from variables, such as a URL, that the next run changes. */
  private readonly optionsByRun = new WeakMap<Side, K6Options | undefined>();

  constructor(
    private readonly settings: K6Settings,
    private readonly plan: DriverPlan,
  ) {}

  /** The script itself, interrupted after `ms` of load. One whose own duration is shorter runs again. */
  async warmUp(host: Host, sides: readonly Side[], ms: number): Promise<void> {
    const calls = sides.map((side) => this.callFor(side, warmingModule));
    const end = performance.now() + ms;
    let stopAfterMs = ms;
    do {
      for (const k6 of (await this.launch(host, { calls, stopAfterMs, isWarmUp: true, ...NO_HOOKS })).flat())
        k6.discard();
      stopAfterMs = end - performance.now();
    } while (stopAfterMs >= WORTH_A_START_MS && (await this.runsByTheClock(host, sides)));
  }

  async shortLoad(host: Host, sides: readonly Side[], stopAfterMs: number): Promise<Output[]> {
    const calls: K6Call[] = [];
    for (const side of sides) calls.push(await this.measuring(host, side, this.callFor(side, warmingModule)));
    const bySide = await this.launch(host, { calls, stopAfterMs, ...NO_HOOKS });
    return Promise.all(sides.map((side, at) => k6Output(host, side, bySide[at] ?? [], this.plan, 1)));
  }

  mayOutlast(host: Host, side: Side): Promise<boolean> {
    return this.runsByTheClock(host, [side]);
  }

  /** A script with a count of iterations may use up data, so it is not repeated. */
  private async runsByTheClock(host: Host, [side]: readonly Side[]): Promise<boolean> {
    const options = side && !isArchive(this.callFor(side).script) && (await this.optionsOf(host, side));
    return options ? !Object.values(options.scenarios).some(isCounted) : false;
  }

  open(side: Side): Load {
    let output: Output;
    const takeTurn = async (host: Host): Promise<void> => {
      // The sync points are in setup() and teardown(). Without them the window is the whole process.
      const needsSync =
        (side.window.isWatched || this.settings.from === 'cluster') && !this.settings.args?.includes('--no-setup');
      const call = await this.measuring(host, side, this.callFor(side, needsSync ? syncedModule : plainModule));
      if (!needsSync || !call.module) await side.window.open();
      const [runs = []] = await this.launch(host, { calls: [call], ...hooksFor([side]) });
      await side.window.close();
      output = await k6Output(host, side, runs, this.plan, 1);
    };
    return { turns: 1, takeTurn, output: () => output };
  }

  async obstacle(host: Host, side: Side): Promise<string | undefined> {
    const { script, args, env } = this.callFor(side);
    if (hasThinkTime(script)) return 'the script has think time, and slices would bunch its users together';
    if (isArchive(script)) return 'a k6 archive cannot be imported into the module that slices it';
    const inCall = obstacleInCall(args, (name) => name in env || host.programs.inherits(name));
    if (inCall) return inCall;
    const options = await this.optionsOf(host, side);
    return options ? obstacleInOptions(options) : 'k6 did not tell its options';
  }

  async run(host: Host, sides: readonly Side[], slicing: Slicing): Promise<Output[]> {
    const calls: K6Call[] = [];
    for (const [index, side] of sides.entries()) {
      const options = await this.optionsOf(host, side);
      if (!options) throw new Error('A script was sliced in spite of an obstacle.');
      const schedule = { side: index, sides: sides.length, sliceMs: slicing.sliceMs };
      const call = this.callFor(side, (script, syncPoints) =>
        slicingModule(script, syncPoints, stretch(options, sides.length), schedule),
      );
      calls.push(await this.measuring(host, side, { ...call, args: withoutShapeFlags(call.args) }));
    }
    const bySide = await announcingTurns(sides, slicing, (hooks) => this.launch(host, { calls, ...hooks }));
    await Promise.all(sides.map(({ window }) => window.close()));
    return Promise.all(sides.map((side, at) => k6Output(host, side, bySide[at] ?? [], this.plan, sides.length)));
  }

  async appliesTo(host: Host, side: Side): Promise<boolean> {
    const { script, args } = this.callFor(side);
    if (this.settings.from === 'cluster' || isArchive(script) || args.includes('--no-setup')) return false;
    if (this.periodMs.has(side.variant)) return true;
    const options = hasThinkTime(script) ? undefined : await this.optionsOf(host, side);
    if (!hasThinkTime(script) && !(options && obstacleInOptions(options))) return false;
    this.periodMs.set(side.variant, (options && arrivalGapMs(options)) ?? PERIOD_MS.guess);
    return true;
  }

  async runAtOnce(host: Host, sides: readonly Side[]): Promise<Output[]> {
    const calls: K6Call[] = [];
    for (const side of sides) calls.push(await this.measuring(host, side, this.callFor(side, syncedModule)));
    const staggerMs = Math.min(PERIOD_MS.most, ...this.periodMs.values()) / sides.length;
    const bySide = await this.launch(host, { calls, staggerMs, ...hooksFor(sides) });
    await Promise.all(sides.map(({ window }) => window.close()));
    const outputs = await Promise.all(sides.map((side, at) => k6Output(host, side, bySide[at] ?? [], this.plan, 1)));
    for (const [index, side] of sides.entries()) {
      const iterationMs = outputs[index]?.pace?.iterationMs;
      if (iterationMs && hasThinkTime(this.callFor(side).script)) this.periodMs.set(side.variant, iterationMs);
    }
    return outputs;
  }

  /** Adds what a load that counts must write among its samples. */
  private async measuring(host: Host, side: Side, call: K6Call): Promise<K6Call> {
    if (!call.module) return call;
    // k6 leaves out "vu" by default, and a script's own systemTags may leave out those that tell of failures and setup().
    const settings = [scriptText(call.script), ...call.args, ...Object.keys(call.env)].join();
    const maySetTags = /system[-_]?tags|--config/i.test(settings) || host.programs.inherits('K6_SYSTEM_TAGS');
    const tags = (maySetTags && (await this.optionsOf(host, side))?.systemTags) || DEFAULT_TAGS;
    // Answers may hold secrets, and an output of the user's own would get them too.
    const hasOutput = call.args.some((arg) => /^(--out(=|$)|-o)/.test(arg));
    return {
      ...call,
      args: [...call.args, `--system-tags=${[...tags, ...NEEDED_TAGS]}`],
      prelude: hasOutput ? undefined : answerSampler(call.script),
    };
  }

  private launch(host: Host, launch: Launch): Promise<K6Run[][]> {
    return this.settings.from === 'cluster'
      ? launchInCluster(host, launch, this.settings)
      : launchOnRunner(host, launch);
  }

  private async optionsOf(host: Host, side: Side): Promise<K6Options | undefined> {
    if (!this.optionsByRun.has(side)) {
      const k6 = new K6OnRunner(host, this.callFor(side, inspectingModule), NO_SYNC_POINTS, false);
      await k6.finish(host, K6_EXIT.aborted);
      const printed = k6.logEntries().find(({ msg }) => msg.startsWith(OPTIONS_MARK));
      k6.discard();
      this.optionsByRun.set(side, printed && JSON.parse(printed.msg.slice(OPTIONS_MARK.length)));
    }
    return this.optionsByRun.get(side);
  }

  private callFor({ deployment }: Side, wrap?: K6Call['module']): K6Call {
    const variables = variablesFor(this.settings, deployment);
    const { script: written, args = [], env } = variables.expand(this.settings);
    const script = resolve(deployment.configFolder, written);
    return {
      deployment,
      script,
      args,
      env: { ...variables.environment(), ...env },
      module: isArchive(script) ? undefined : wrap,
    };
  }
}

function hasThinkTime(script: string): boolean {
  return /\bsleep\s*\(/.test(scriptText(script));
}

function isArchive(script: string): boolean {
  return script.endsWith('.tar');
}
