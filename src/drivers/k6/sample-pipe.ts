import { constants, createWriteStream, mkdtempSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Host } from '../../system/host';
import { runTool } from '../../system/run-tool';

export const SAMPLES = 'samples.json';

/**
 * Five times a second k6 encodes its samples, in a burst that slows whichever side has the turn. A pipe that nobody reads
 * makes it keep them in memory instead, until the pipe is drained.
 */
export class SamplePipe {
  private draining: Promise<void> | undefined;

  private constructor(
    readonly folder: string,
    readonly path: string,
    private readonly descriptor: number,
  ) {}

  /** In a new folder. */
  static async in(host: Host): Promise<SamplePipe> {
    const folder = mkdtempSync(join(host.scratch, 'k6-'));
    const path = join(folder, 'samples.pipe');
    await runTool(host, 'mkfifo', [path]);
    // Opened before k6 starts, so that what it has written outlives it.
    return new SamplePipe(folder, path, openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  }

  get isDraining(): boolean {
    return this.draining !== undefined;
  }

  /** Copies the samples to their file from now on, and settles once k6 has ended. */
  drain(): Promise<void> {
    this.draining ??= pipeline(
      new Socket({ fd: this.descriptor, writable: false }),
      createWriteStream(join(this.folder, SAMPLES)),
    );
    this.draining.catch(() => {});
    return this.draining;
  }
}
