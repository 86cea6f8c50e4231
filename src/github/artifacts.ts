import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ArtifactClient, FindOptions } from '@actions/artifact';
import { parseResults, RESULTS_FILE } from '../analysis/saved-results';
import { ExperimentError, messageOf } from '../errors';
import { groupsOf } from '../groups';
import { MOST_BYTES, megabytes } from '../limits';
import type { Results } from '../results/schema';
import { type ArtifactLabel, artifactName, labelOf } from './artifact-name';
import type { WorkflowRun } from './event';
import { readFromZip } from './zip';

export interface Artifact extends ArtifactLabel {
  readonly id: number;
  readonly name: string;
  readonly bytes: number;
}

export class NameTaken extends ExperimentError {}

/** The toolkit is slow to load. */
async function client(): Promise<ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

export function linkTo(run: WorkflowRun, artifactId: number): string {
  return `${run.url}/artifacts/${artifactId}`;
}

/** Gives the artifact's id. */
export async function uploadArtifact(label: ArtifactLabel, folder: string): Promise<number> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  try {
    const { id } = await (await client()).uploadArtifact(artifactName(label), files, folder);
    if (id === undefined) throw new Error('it got no id');
    return id;
  } catch (error) {
    if (!/\(409\)/.test(messageOf(error)))
      throw new ExperimentError(`The results were not uploaded: ${messageOf(error)}.`);
    throw new NameTaken(
      `The results were not uploaded: another job of this run is also ${artifactName(label)}. Give each gate its own "name", and run each shard once.`,
    );
  }
}

/** The results that one run has uploaded. */
export class RunArtifacts {
  private readonly where: FindOptions;

  /** Without `other` they are this run's, which take no permission to read. */
  constructor(
    private readonly scratch: string,
    other?: { run: WorkflowRun; token: string },
  ) {
    this.where = other
      ? {
          findBy: {
            token: other.token,
            workflowRunId: other.run.id,
            repositoryOwner: other.run.owner,
            repositoryName: other.run.repo,
          },
        }
      : {};
  }

  /** The latest attempt of each gate and shard. */
  async list(): Promise<Artifact[]> {
    const { artifacts } = await (await client()).listArtifacts(this.where).catch((error: unknown) => {
      const fix = this.where.findBy ? ' The job needs "actions: read".' : '';
      throw new ExperimentError(`The run's artifacts could not be listed: ${messageOf(error)}.${fix}`);
    });
    const own = artifacts.flatMap(({ id, name, size }): Artifact[] => {
      const label = labelOf(name);
      return label ? [{ ...label, id, name, bytes: size }] : [];
    });
    const latestFirst = own.sort((left, right) => right.attempt - left.attempt || right.id - left.id);
    return groupsOf(latestFirst, (each) => artifactName({ ...each, attempt: 1 })).map(([latest]) => latest);
  }

  /** Anybody who can open a pull request can make one, so nothing in it is unpacked to disk. */
  async read({ id, name, bytes }: Artifact): Promise<Results> {
    const path = mkdtempSync(join(this.scratch, 'perf-gate-artifact-'));
    try {
      if (bytes > MOST_BYTES.artifact) throw new Error(`it is over ${megabytes(MOST_BYTES.artifact)}`);
      await (await client()).downloadArtifact(id, { ...this.where, path, skipDecompress: true });
      const [zip = ''] = readdirSync(path);
      return parseResults(await readFromZip(join(path, zip), RESULTS_FILE, MOST_BYTES.resultsInArtifact), RESULTS_FILE);
    } catch (error) {
      throw new ExperimentError(`The artifact ${name} cannot be used: ${messageOf(error).replace(/\.$/, '')}.`);
    } finally {
      rmSync(path, { recursive: true, force: true });
    }
  }
}
