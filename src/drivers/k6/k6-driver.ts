import { resolve } from 'node:path';
import type { K6Settings } from '../../config/benchmark-schema';
import { ownerOfSlice } from '../../plan/order';
import { type Host, together } from '../../system/host';
import type { Driver, Load, Output, Side, Slicer, Slicing } from '../driver';
import { withBarrier } from './barrier';
import { k6Output } from './k6-output';
import { K6_EXIT, type K6Call, K6Process } from './k6-process';
import { type K6Options, obstacleInCall, obstacleInOptions, stretch, withoutShapeFlags } from './options';
import { scriptText } from './script-text';
import { inspectingModule, OPTIONS_MARK, slicingModule, warmingModule } from './wrappers';

export class K6Driver implements Driver, Slicer {
  readonly slicer: Slicer = this;
  private readonly settings: K6Settings;
  private readonly wanted: readonly string[];
  /** For one run only: options may be built from variables, such as a URL, that the next run changes. */
  private readonly optionsByRun = new WeakMap<Side, K6Options | undefined>();

  /** `wanted` lists the fields that formulas will ask for. */
  constructor(settings: K6Settings, wanted: readonly string[]) {
    this.settings = settings;
    this.wanted = wanted;
  }

  /** The script itself, interrupted after `ms` of load. */
  async warmUp(host: Host, sides: readonly Side[], ms: number): Promise<void> {
    let running: K6Process[] = [];
    let timer: NodeJS.Timeout | undefined;
    const startTimer = (): void => {
      timer = setTimeout(() => running.map(({ child }) => child.signal('SIGINT')), ms);
    };
    await withBarrier(sides.length, startTimer, async (barrier) => {
      const calls = sides.map((side) => this.callFor(side));
      running = calls.map(
        (call) => new K6Process(host, { ...call, module: warmingModule(call.script, barrier) }, false),
      );
      await together(
        host,
        running.map((k6) => (shared) => k6.finish(shared, K6_EXIT.interrupted)),
      );
    }).finally(() => clearTimeout(timer));
    for (const k6 of running) k6.discard();
  }

  open(side: Side): Load {
    let output: Output;
    const takeTurn = async (host: Host): Promise<void> => {
      const k6 = new K6Process(host, this.callFor(side), true);
      await k6.finish(host);
      output = await k6Output(host, k6, this.wanted, 1);
    };
    return { turns: 1, takeTurn, output: () => output };
  }

  async obstacle(host: Host, side: Side): Promise<string | undefined> {
    const { script, args, env } = this.callFor(side);
    if (/\bsleep\s*\(/.test(scriptText(script).replace(/^\s*\/\/.*/gm, ''))) {
      return 'the script has think time, and slices would bunch its users together';
    }
    const inCall = obstacleInCall(args, (name) => name in env || host.programs.inherits(name));
    if (inCall) return inCall;
    const options = await this.optionsOf(host, side);
    return options ? obstacleInOptions(options) : 'k6 did not tell its options';
  }

  async run(host: Host, sides: readonly Side[], slicing: Slicing): Promise<Output[]> {
    const running: K6Process[] = [];
    let stopAnnouncing = (): void => {};
    const onRelease = (): void => {
      stopAnnouncing = announceTurns(sides.length, slicing);
    };
    await withBarrier(sides.length, onRelease, async (barrier) => {
      for (const [index, side] of sides.entries()) {
        const call = this.callFor(side);
        const options = await this.optionsOf(host, side);
        if (!options) throw new Error('A script was sliced in spite of an obstacle.');
        const seat = { side: index, sides: sides.length, sliceMs: slicing.sliceMs, barrier };
        const module = slicingModule(call.script, stretch(options, sides.length), seat);
        running.push(new K6Process(host, { ...call, args: withoutShapeFlags(call.args), module }, true));
      }
      await together(
        host,
        running.map((k6) => (shared) => k6.finish(shared)),
      );
    }).finally(() => stopAnnouncing());
    return Promise.all(running.map((k6) => k6Output(host, k6, this.wanted, sides.length)));
  }

  private async optionsOf(host: Host, side: Side): Promise<K6Options | undefined> {
    if (!this.optionsByRun.has(side)) {
      const call = this.callFor(side);
      const k6 = new K6Process(host, { ...call, module: inspectingModule(call.script) }, false);
      await k6.finish(host, K6_EXIT.aborted);
      const printed = k6.logEntries().find(({ msg }) => msg.startsWith(OPTIONS_MARK));
      k6.discard();
      this.optionsByRun.set(side, printed && JSON.parse(printed.msg.slice(OPTIONS_MARK.length)));
    }
    return this.optionsByRun.get(side);
  }

  private callFor({ deployment }: Side): K6Call {
    const { script, args = [], env } = deployment.variables.expand(this.settings);
    return {
      script: resolve(deployment.folder, script),
      args,
      env: { ...deployment.environment, ...env },
      cwd: deployment.folder,
    };
  }
}

/** Follows the same wall clock as the k6 processes. Gives the function that stops it. */
function announceTurns(sides: number, { sliceMs, onTurn }: Slicing): () => void {
  let current: number | undefined;
  let timer: NodeJS.Timeout;
  const announce = (): void => {
    const now = Date.now();
    const owner = ownerOfSlice(Math.floor(now / sliceMs), sides);
    if (owner !== current) onTurn(owner);
    current = owner;
    timer = setTimeout(announce, sliceMs - (now % sliceMs));
  };
  announce();
  return () => clearTimeout(timer);
}
