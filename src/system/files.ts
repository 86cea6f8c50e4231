import { closeSync, existsSync, fstatSync, openSync, readSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ExperimentError, messageOf } from '../errors';
import { MOST_BYTES, megabytes } from '../limits';

const CHUNK_BYTES = 2 ** 16;
const LEAST_FREE_BYTES = 2 ** 16;

/** UTF-8, or UTF-16 with its byte order mark. Any other byte becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes as Uint8Array<ArrayBuffer>);
}

/** A user's file, or a pipe. What it throws completes "FILE cannot be read:". */
export function readText(file: string, mostBytes: number = MOST_BYTES.output): string {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= mostBytes; ) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, CHUNK_BYTES));
      const length = readSync(descriptor, chunk);
      if (length === 0) {
        const bytes = (chunks.length === 1 && chunks[0]) || Buffer.concat(chunks);
        return decodeText(file.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: mostBytes }) : bytes);
      }
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw new Error(`it is over the limit of ${megabytes(mostBytes)}`);
  } finally {
    closeSync(descriptor);
  }
}

/** Many programs go on in silence when a write fails, and what they printed up to then looks whole. */
export function requireRoom(folder: string): void {
  const { bavail, bsize, blocks } = statfsSync(folder);
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw diskFull(folder);
}

/** An error of the system's that is no bug becomes one that says what to do. */
export function explained(error: unknown): unknown {
  const { code, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ENOSPC' || code === 'EDQUOT') return diskFull(path);
  if (path === undefined || !/^(ENOENT|ENOTDIR|EACCES|EPERM|EROFS)$/.test(code ?? '')) return error;
  const fix = path.startsWith(tmpdir())
    ? 'Do not delete the temporary folder during a run, or point TMPDIR at one that stays.'
    : 'Check that it exists and may be written.';
  return new ExperimentError(`A file could not be used (${messageOf(error)}). ${fix}`);
}

function diskFull(path: string | undefined): ExperimentError {
  return new ExperimentError(
    `The disk is full${path ? ` at ${path}` : ''}. Free some space, or point TMPDIR elsewhere.`,
  );
}

/** Reads a file whose name differs from this one's in its ending, if there is one. */
export function filesBeside(file: string): (ending: string, other: string) => string | undefined {
  return (ending, other) => {
    const path = file.slice(0, -ending.length) + other;
    return file.endsWith(ending) && existsSync(path) ? readText(path) : undefined;
  };
}
