import { parseDuration } from '../../measure/units';

export interface Scenario {
  readonly executor: string;
  readonly exec?: string | null;
  readonly stages?: readonly { readonly duration: string | null; readonly target: number }[];
  readonly [setting: string]: unknown;
}

/** The part of k6's options that slicing cares about. Unset ones are null. */
export interface K6Options {
  readonly scenarios: Readonly<Record<string, Scenario>>;
  readonly setupTimeout?: string | null;
  readonly thresholds?: Readonly<Record<string, readonly (string | { readonly threshold: string })[]>> | null;
  readonly systemTags?: readonly string[] | null;
  readonly rps?: number | null;
  readonly minIterationDuration?: string | null;
  readonly noSetup?: boolean | null;
}

const CLOSED_LOOPS = ['constant-vus', 'ramping-vus', 'shared-iterations', 'per-vu-iterations'];
const TIMES = ['duration', 'startTime', 'maxDuration', 'gracefulStop', 'gracefulRampDown'];
const SHAPE_FLAG = /^(--(vus|duration|iterations|stage)(=|$)|-[udis])/;
const SHAPE_VARIABLES = ['K6_VUS', 'K6_DURATION', 'K6_ITERATIONS', 'K6_STAGES'];

export function isCounted({ executor }: Scenario): boolean {
  return executor.endsWith('-iterations');
}

export function obstacleInOptions({ scenarios, rps, minIterationDuration }: K6Options): string | undefined {
  const open = Object.values(scenarios).find(({ executor }) => !CLOSED_LOOPS.includes(executor));
  if (open) return `its ${open.executor} scenario is not a closed loop`;
  return rps || minIterationDuration ? 'the script sets its own pace' : undefined;
}

/** Of the first scenario that has a constant arrival rate. */
export function arrivalGapMs({ scenarios }: K6Options): number | undefined {
  const paced = Object.values(scenarios).find(({ executor }) => executor === 'constant-arrival-rate');
  return (parseDuration(String(paced?.timeUnit)) ?? 1000) / Number(paced?.rate) || undefined;
}

/** Shapes from the environment outrank the module's, so they could not be stretched. */
export function obstacleInCall(args: readonly string[], isSet: (name: string) => boolean): string | undefined {
  const variable = SHAPE_VARIABLES.find(isSet);
  if (variable) return `${variable} sets the load from outside the script`;
  return args.includes('--no-setup') ? '--no-setup leaves no moment to start the sides together' : undefined;
}

/** Flags that set the shape of the load are already part of the inspected scenarios, and would outrank them. */
export function withoutShapeFlags(args: readonly string[]): string[] {
  const takesNext = (arg: string | undefined): boolean =>
    arg !== undefined && /^(--(vus|duration|iterations|stage)|-[udis])$/.test(arg);
  return args.filter((arg, index) => !SHAPE_FLAG.test(arg) && !takesNext(args[index - 1]));
}

/** The same load, over `factor` times the wall clock. */
export function stretch({ scenarios, setupTimeout, thresholds }: K6Options, factor: number): K6Options {
  const longer = (time: unknown): string => `${Math.round((parseDuration(String(time)) ?? 0) * factor)}ms`;
  const stretchScenario = (scenario: Scenario): Scenario => {
    const set = Object.entries(scenario).filter(([, value]) => value !== null);
    const filled: Scenario = {
      ...(isCounted(scenario) && { maxDuration: '10m' }),
      ...Object.fromEntries(set),
      executor: scenario.executor,
    };
    const times = TIMES.filter((name) => name in filled).map((name) => [name, longer(filled[name])]);
    const stages = filled.stages?.map((stage) => ({ ...stage, duration: longer(stage.duration) }));
    return { ...filled, ...Object.fromEntries(times), stages };
  };
  // A threshold on a rate or on an iteration's time sees the held time too, so none may abort the run.
  const harmless = Object.entries(thresholds ?? {}).map(([metric, list]) => [
    metric,
    list.map((each) => (typeof each === 'string' ? each : each.threshold)),
  ]);
  return {
    scenarios: Object.fromEntries(
      Object.entries(scenarios).map(([name, scenario]) => [name, stretchScenario(scenario)]),
    ),
    setupTimeout: longer(setupTimeout ?? '60s'),
    thresholds: Object.fromEntries(harmless),
  };
}
