import { normalize } from 'node:path';
import * as core from '@actions/core';
import type { Overrides } from '../config/config';
import { parseAssignments, parseRounds } from '../config/overrides';
import { UsageError } from '../errors';
import { StickyComment } from '../github/comment';
import type { WorkflowRun } from '../github/event';
import type { ToolSettings } from '../system/tools';

export interface Inputs {
  readonly config: string;
  readonly overrides: Overrides;
  readonly tools: ToolSettings;
  readonly keepCluster: boolean;
  readonly fail: boolean;
}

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
  return optional('config') ?? 'perf-gate.yml';
}

export function readInputs(): Inputs {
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
      rounds: parseRounds(optional('rounds'), 'The input rounds'),
      nodeImage: optional('node-image') ?? (process.env.PERF_GATE_NODE_IMAGE || undefined),
      clusterName: optional('cluster-name'),
    },
    tools: { versions, mirror: process.env.PERF_GATE_TOOL_MIRROR },
    keepCluster: flag('keep-cluster', false),
    fail: flag('fail', true),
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
  return new StickyComment(secret, run, run.pullRequest, gateName());
}
