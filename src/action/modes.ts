import * as core from '@actions/core';
import { mergeShards, type Part } from '../analysis/merge';
import { skippedResults } from '../analysis/outcome';
import { bisect as findFirstBadCommit } from '../commands/bisect';
import { FoldedDisplay } from '../commands/job-log';
import { describePlan, planOf } from '../commands/plan';
import { type GateOptions, runGate } from '../commands/run';
import type { Config } from '../config/config';
import { loadConfig } from '../config/load';
import { ExperimentError } from '../errors';
import { stemOf } from '../github/artifact-name';
import { RunArtifacts } from '../github/artifacts';
import type { Results } from '../results/schema';
import { unlessStopped } from '../system/host';
import type { Warning } from '../warnings';
import { changesToTheGate, requireTheChange, unusualEvent } from './change-rules';
import { isForTheHistory } from './history';
import { type ExperimentInputs, readBisectInputs, readExperimentInputs, stepEnvironment } from './inputs';
import type { Job } from './job';
import { log } from './log';
import { touchesNone } from './paths';
import { saveState } from './state';

/** GitHub's limit for a matrix. */
const MOST_SHARDS = 256;

/** The ways to a gate's results. Undefined leaves them to later jobs. */
export const MODES = { run, plan, merge, bisect } satisfies Record<string, (job: Job) => Promise<Results | undefined>>;

async function run(job: Job): Promise<Results> {
  const inputs = readExperimentInputs(job.run, job.inputs);
  const { folder, secrets } = job;
  for (const value of Object.values(inputs.secrets)) secrets.add(value);
  const { skipped, warnings } = await weighChange(job, inputs, loadConfig(inputs.config, inputs.overrides, undefined));
  if (skipped) return skipped;
  // Only a gate that runs needs its secrets.
  const config = loadConfig(inputs.config, inputs.overrides, { ...process.env, ...inputs.secrets });
  const clusterEnding = inputs.keepCluster ? 'keep' : 'defer';
  const takesAllRounds = await isForTheHistory(job);
  return runGate(
    { ...inputs, command: 'run', config, folder, warnings, clusterEnding, takesAllRounds },
    optionsFor(job),
  );
}

async function bisect(job: Job): Promise<Results> {
  const { config: path, secrets, keepCluster, ...inputs } = readExperimentInputs(job.run, job.inputs);
  for (const value of Object.values(secrets)) job.secrets.add(value);
  const clusterEnding = keepCluster ? 'keep' : 'defer';
  return findFirstBadCommit(
    { ...inputs, ...readBisectInputs(), path, secrets, bad: 'HEAD', folder: job.folder, clusterEnding },
    optionsFor(job),
  );
}

function optionsFor({ signal, secrets }: Job): GateOptions {
  const deferCleanup = (scratch: string): void => saveState('scratch', scratch);
  return { environment: stepEnvironment(), display: new FoldedDisplay(core.info), signal, secrets, deferCleanup };
}

async function plan(job: Job): Promise<Results | undefined> {
  const inputs = readExperimentInputs(job.run, job.inputs);
  const config = loadConfig(inputs.config, inputs.overrides, undefined);
  const count = Math.min(config.cells.length, inputs.mostShards ?? MOST_SHARDS, MOST_SHARDS);
  core.setOutput('matrix', { shard: Array.from({ length: count }, (_, at) => `${at + 1}/${count}`) });
  log(describePlan(planOf(config)));
  return (await weighChange(job, inputs, config)).skipped;
}

async function merge({ run: { lacksArtifacts }, inputs, scratch, signal }: Job): Promise<Results> {
  if (lacksArtifacts)
    throw new ExperimentError(`${lacksArtifacts}, so the shards cannot be fetched. Join them with "perf-gate merge".`);
  const artifacts = new RunArtifacts(scratch);
  const parts: Part[] = [];
  for (const artifact of await unlessStopped({ signal }, artifacts.list())) {
    if (artifact.shard && artifact.stem === stemOf(inputs.gate))
      parts.push({ path: artifact.name, results: await unlessStopped({ signal }, artifacts.read(artifact)) });
  }
  if (parts.length === 0)
    throw new ExperimentError(
      `No shard of the gate "${inputs.gate}" uploaded results. See why in the shards' jobs, and give them this job's "config" and "name".`,
    );
  return mergeShards(parts);
}

async function weighChange(
  job: Job,
  { paths }: ExperimentInputs,
  config: Config,
): Promise<{ warnings: Warning[]; skipped: Results | undefined }> {
  const root = process.env.GITHUB_WORKSPACE || '.';
  await requireTheChange(job.run, config.folder);
  const warnings = [
    ...unusualEvent(job.run),
    ...(await unlessStopped(job, changesToTheGate(config, job.change, root))),
  ];
  const skipped = { ...skippedResults(config.title, 'the change touches none of its paths'), warnings };
  return {
    warnings,
    skipped: (await unlessStopped(job, touchesNone(paths, job.change, root)))
      ? { ...skipped, shard: config.shard }
      : undefined,
  };
}
