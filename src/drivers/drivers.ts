import { DRIVER_KINDS, type DriverKind } from '../config/benchmark-schema';
import type { Benchmark } from '../config/config';
import type { Driver } from './driver';
import { httpDriver } from './http/http-driver';
import { K6Driver } from './k6/k6-driver';
import { probeDriver } from './probe-driver';
import { runDriver } from './run-driver';
import { stagesDriver } from './stages-driver';

type Settings = { [Kind in DriverKind]: NonNullable<Benchmark[Kind]> };
type Maker<Kind extends DriverKind> = (
  settings: Settings[Kind],
  benchmark: Benchmark,
  wanted: readonly string[],
) => Driver;

const DRIVERS: { [Kind in DriverKind]: Maker<Kind> } = {
  k6: (settings, _, wanted) => new K6Driver(settings, wanted),
  http: httpDriver,
  probe: probeDriver,
  run: runDriver,
  stages: stagesDriver,
};

/** `wanted` lists the fields that formulas will ask for. */
export function driverFor(benchmark: Benchmark, wanted: readonly string[]): Driver {
  for (const kind of DRIVER_KINDS) {
    const settings = benchmark[kind];
    if (settings !== undefined) return make(kind, settings, benchmark, wanted);
  }
  throw new Error(`The benchmark ${benchmark.name} got past the config checks without a driver.`);
}

function make<Kind extends DriverKind>(kind: Kind, ...call: Parameters<Maker<Kind>>): Driver {
  return DRIVERS[kind](...call);
}
