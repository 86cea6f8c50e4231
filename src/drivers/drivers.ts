import { capacityDriver } from './capacity/capacity-driver';
import type { DriverKind } from './description';
import { httpDriver } from './http/http-driver';
import { k6Driver } from './k6/k6-driver';
import { probeDriver } from './probe/probe-driver';
import { runDriver } from './run/run-driver';
import { stagesDriver } from './stages';

export const DRIVERS: readonly DriverKind[] = [
  k6Driver,
  httpDriver,
  capacityDriver,
  probeDriver,
  runDriver,
  stagesDriver,
];
