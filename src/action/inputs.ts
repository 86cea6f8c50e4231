import { normalize } from 'node:path';
import * as core from '@actions/core';
import type { Overrides } from '../config/config';
import { parseAssignments, parseRounds, parseSweep } from '../config/overrides';
import { UsageError } from '../errors';
import { Change } from '../github/change';
import { connect } from '../github/client';
import { StickyComment } from '../github/comment';
import type { WorkflowRun } from '../github/event';
import { CommitStatus } from '../github/status';
import type { ToolSettings } from '../system/tools';

export interface Inputs {
  readonly config: string;
  readonly overrides: Overrides;
  readonly tools: ToolSettings;
  readonly keepCluster: boolean;
  readonly fail: boolean;
  readonly paths: readonly string[];
  readonly acceptLabel: string | undefined;
}

const DEFAULT_CONFIG = 'perf-gate.yml';

function optional(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function flag(name: string, otherwise: boolean): boolean {
  const written = optional(name)?.toLowerCase() ?? String(otherwise);
  if (written !== 'true' && written !== 'false')
    throw new UsageError(`The input ${name} takes true or false, not "${written}".`);
  return written === 'true';
}

function configPath(): string {
  return optional('config') ?? DEFAULT_CONFIG;
}

export function readInputs({ baseSha, headSha }: WorkflowRun): Inputs {
  const base = optional('base');
  const versions = {
    kind: optional('kind-version'),
    kubectl: optional('kubectl-version'),
    helm: optional('helm-version'),
    k6: optional('k6-version'),
  };
  return {
    config: configPath(),
    overrides: {
      vars: parseAssignments(core.getMultilineInput('vars').filter(Boolean), 'Each line of the input vars'),
      sweep: parseSweep(core.getMultilineInput('sweep').filter(Boolean), 'Each line of the input sweep'),
      eachGate: flag('each-gate', false) || undefined,
      rounds: parseRounds(optional('rounds'), 'The input rounds'),
      nodeImage: optional('node-image') ?? (process.env.PERF_GATE_NODE_IMAGE || undefined),
      clusterName: optional('cluster-name'),
      base: base ? { ref: base } : baseSha ? { ref: baseSha, head: headSha } : undefined,
    },
    tools: { versions, mirror: process.env.PERF_GATE_TOOL_MIRROR },
    keepCluster: flag('keep-cluster', false),
    fail: flag('fail', true),
    paths: core.getMultilineInput('paths').filter(Boolean),
    acceptLabel: optional('accept-label'),
  };
}

/** What tells this gate from others on the pull request. */
export function gateName(): string {
  return optional('name') ?? normalize(configPath());
}

export function token(): string | undefined {
  return optional('github-token');
}

/** Undefined when there is nothing to comment on, or with. */
export function commentFor(run: WorkflowRun): StickyComment | undefined {
  const secret = token();
  if (!secret || run.pullRequest === undefined || !flag('comment', true)) return undefined;
  return new StickyComment(connect(secret, run), run, run.pullRequest, gateName());
}

/** Undefined unless one was asked for. */
export function statusFor(run: WorkflowRun): CommitStatus | undefined {
  const secret = token();
  if (!secret || !run.headSha || !flag('status', false)) return undefined;
  const context = gateName() === DEFAULT_CONFIG ? 'perf-gate' : `perf-gate: ${gateName()}`;
  return new CommitStatus(connect(secret, run), run, run.headSha, context);
}

export function changeFor(run: WorkflowRun): Change | undefined {
  const secret = token();
  return secret ? new Change(connect(secret, run), run) : undefined;
}
