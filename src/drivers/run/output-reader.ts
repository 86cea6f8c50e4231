import { hash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../../errors';
import { parseOutput } from '../../formats/formats';
import { FormatError } from '../../formats/parsed';
import type { ToolOutput } from '../../formats/tool-output';
import { type Child, readWhole } from '../../system/child';
import { filesBeside, readText } from '../../system/files';
import type { DriverPlan } from '../description';
import type { Deployed } from '../driver';
import { AppendedOutput } from './appended-output';
import type { ParseSettings } from './settings';

/** A shorter one may come out the same by chance. */
const LEAST_REPORT_LENGTH = 300;
const EXACT_NUMBER = /\.\d{7}/;

export type ReaderPlan = DriverPlan & { readonly beganAt: number };

/** By file or stream, since benchmarks and cells may write to the same file. */
const outputs = new Map<string, AppendedOutput>();

function readOutputFile(file: string, name: string): string {
  if (!file.endsWith('.gz')) return readWhole(file, name);
  try {
    return readText(file);
  } catch (error) {
    throw new FormatError(`cannot be unpacked: ${messageOf(error)}`);
  }
}

/** From before the first deploy. A file that cannot be read is reported once the command has written it. */
function leftOverIn(file: string, beganAt: number): string {
  try {
    return statSync(file).mtimeMs < beganAt ? readOutputFile(file, file) : '';
  } catch {
    return '';
  }
}

/** Made before the command runs, to tell a file that it wrote from one that the other side left behind. */
export function readerFor(
  command: string,
  parse: ParseSettings,
  { variant, deployment: { folder, variables } }: Deployed,
  { wanted, by, beganAt }: ReaderPlan,
): (child: Child) => ToolOutput | string {
  const from = variables.expand(parse.from ?? 'stdout');
  const stream = from === 'stdout' || from === 'stderr' ? from : undefined;
  const file = resolve(folder, from);
  const stamp = (): bigint | undefined => (existsSync(file) ? statSync(file, { bigint: true }).ctimeNs : undefined);
  const before = stamp();
  const place = stream ? `${folder} ${command} ${stream}` : file;
  const output = outputs.get(place) ?? new AppendedOutput(stream ? '' : leftOverIn(file, beganAt));
  outputs.set(place, output);
  return (child) => {
    if (!stream && (stamp() ?? before) === before) return `the command did not write ${from}`;
    try {
      const text = output.ownPart(stream ? child.read(stream) : readOutputFile(file, from), `${variant} ${command}`);
      const found = parseOutput(text, parse, wanted, {
        stderr: child.tail('stderr'),
        beside: stream ? undefined : filesBeside(file),
        by,
        command,
      });
      const isExact = (Boolean(found.work?.requests) && text.length > LEAST_REPORT_LENGTH) || EXACT_NUMBER.test(text);
      return { ...found, work: { requests: 0, ...found.work, report: { hash: hash('sha1', text), isExact } } };
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      const fix =
        stream === 'stdout' && child.tail('stderr').trim()
          ? '; it did print to stderr, which "parse: {from: stderr}" reads'
          : '';
      return `the command's ${stream ?? `file ${from}`} ${error.message}${fix}`;
    }
  };
}
