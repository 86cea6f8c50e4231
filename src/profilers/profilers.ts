import { describeChosen, onceChecked, sectionOf } from '../settings/kinds';
import { commandProfiler } from './command';
import { inspectorProfiler } from './inspector';
import { pprofProfiler } from './pprof';
import type { ProfilerDescription, ProfilerKind } from './profiler';

const PROFILERS: readonly ProfilerKind[] = [pprofProfiler, inspectorProfiler, commandProfiler];

export const profilerSchema = sectionOf(PROFILERS, 'A profile', {})
  .meta({ id: 'profile' })
  .transform(onceChecked((written): ProfilerDescription => describeChosen(PROFILERS, written, undefined)));
