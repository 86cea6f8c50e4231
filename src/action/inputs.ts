import { normalize } from 'node:path';
import * as core from '@actions/core';
import type { Overrides } from '../config/config';
import { parseAssignments, parseCount, parseShard, parseSweep } from '../config/overrides';
import { UsageError } from '../errors';
import { DEFAULT_GATE } from '../github/artifact-name';
import type { WorkflowRun } from '../github/event';
import type { Shard } from '../settings/cells';
import { attempt, type Problem } from '../settings/problems';
import type { Values } from '../settings/variables';
import type { ToolSettings } from '../system/tools';
import { listed } from '../words';

const MODES = ['run', 'plan', 'merge', 'publish', 'bisect'] as const;
/** The form of a workflow_dispatch has fields of one line. */
const NEXT_AXIS = /\s*;\s*(?=[A-Za-z_]\w*=)/;

/** Those that say how to report. One with a mistake takes its default, so that the mistake can be reported. */
export interface ReportingInputs {
  readonly mode: (typeof MODES)[number];
  /** What tells this gate from others on the pull request. */
  readonly gate: string;
  readonly token: string | undefined;
  readonly comment: boolean | 'changes';
  /** The branch that keeps the history. */
  readonly history: string | undefined;
  readonly status: boolean;
  readonly upload: boolean;
  readonly fail: boolean;
  readonly acceptLabel: string | undefined;
  /** A shard leaves the pull request to the job that merges. */
  readonly shard: Shard | undefined;
  readonly mistake: UsageError | undefined;
}

export interface ExperimentInputs {
  readonly config: string;
  readonly overrides: Overrides;
  readonly secrets: Values;
  readonly tools: ToolSettings;
  readonly keepCluster: boolean;
  readonly paths: readonly string[];
  readonly mostShards: number | undefined;
}

function optional(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function lines(name: string): string[] {
  return core.getMultilineInput(name).filter(Boolean);
}

function flag(name: string, otherwise: boolean): boolean {
  const written = optional(name)?.toLowerCase() ?? String(otherwise);
  if (written !== 'true' && written !== 'false')
    throw new UsageError(`The input ${name} takes true or false, not "${written}".`);
  return written === 'true';
}

function configPath(): string {
  return optional('config') ?? DEFAULT_GATE;
}

function readMode(): ReportingInputs['mode'] {
  const mode = MODES.find((each) => each === (optional('mode') ?? 'run'));
  if (!mode) throw new UsageError(`The input mode takes ${listed(MODES, 'or')}, not "${optional('mode')}".`);
  return mode;
}

function readComment(): ReportingInputs['comment'] {
  const written = optional('comment')?.toLowerCase() ?? 'true';
  if (!['true', 'false', 'changes'].includes(written))
    throw new UsageError(`The input comment takes true or false, or changes, not "${written}".`);
  return written === 'changes' ? written : written === 'true';
}

export function readBisectInputs(): { good: string; metric: string | undefined } {
  const good = optional('base');
  if (!good) throw new UsageError('"mode: bisect" needs the input base, which is a commit from before the slowdown.');
  return { good, metric: optional('metric') };
}

export function readReportingInputs(): ReportingInputs {
  const mistakes: Problem[] = [];
  const toggle = (name: string, otherwise: boolean): boolean =>
    attempt(mistakes, [], () => flag(name, otherwise)) ?? otherwise;
  const mode = attempt(mistakes, [], readMode) ?? 'run';
  return {
    mode,
    gate: optional('name') ?? normalize(configPath()),
    token: optional('github-token'),
    comment: attempt(mistakes, [], readComment) ?? true,
    history: optional('history'),
    status: toggle('status', false),
    upload: toggle('upload', true),
    fail: toggle('fail', true),
    acceptLabel: optional('accept-label'),
    shard: mode === 'run' ? attempt(mistakes, [], () => parseShard(optional('shard'), 'The input shard')) : undefined,
    mistake: mistakes.length > 0 ? new UsageError(mistakes.map(({ message }) => message).join('\n')) : undefined,
  };
}

export function readExperimentInputs({ baseSha, headSha }: WorkflowRun, { shard }: ReportingInputs): ExperimentInputs {
  const base = optional('base');
  return {
    config: configPath(),
    overrides: {
      vars: parseAssignments(lines('vars'), 'Each line of the input vars'),
      sweep: parseSweep(
        lines('sweep').flatMap((line) => line.split(NEXT_AXIS)),
        'Each line of the input sweep',
      ),
      eachGate: flag('each-gate', false) || undefined,
      shard,
      rounds: parseCount(optional('rounds'), 'The input rounds'),
      nodeImage: optional('node-image') ?? (process.env.PERF_GATE_NODE_IMAGE || undefined),
      clusterName: optional('cluster-name'),
      base: base ? { ref: base } : baseSha ? { ref: baseSha, head: headSha } : undefined,
    },
    secrets: readSecrets(),
    tools: readToolSettings(),
    keepCluster: flag('keep-cluster', false),
    paths: lines('paths'),
    mostShards: parseCount(optional('shards'), 'The input shards'),
  };
}

function readToolSettings(): ToolSettings {
  const versions = {
    kind: optional('kind-version'),
    kubectl: optional('kubectl-version'),
    helm: optional('helm-version'),
    k6: optional('k6-version'),
  };
  return { versions, mirror: process.env.PERF_GATE_TOOL_MIRROR };
}

function readSecrets(): Values {
  try {
    return parseAssignments(lines('secrets'), '');
  } catch {
    // The usual message quotes the line.
    throw new UsageError('Each line of the input secrets takes NAME=value. A value cannot span lines.');
  }
}

/** For the gate's steps: without the action's own inputs and state. The token stays, to be known wherever else it is. */
export function stepEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(INPUT_(?!GITHUB-TOKEN$)|STATE_[a-z])/.test(name)),
  );
}
