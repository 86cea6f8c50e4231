import type { Meaning } from '../measure/meaning';
import type { ToolOutput } from './tool-output';

/** A tool's output, without colours or carriage returns. */
export interface RawOutput {
  readonly text: string;
  /** The end of what the command printed to stderr, where a tool may tell of its failures. */
  readonly stderr: string;
  /** What printed it, if that is known. */
  readonly command?: string;
  /** The text of the file whose name has `other` in place of this one's `ending`. A tool may write its failures there. */
  readonly beside?: (ending: string, other: string) => string | undefined;
  /** The JSON documents in it. Throws if one is broken. */
  readonly documents: () => readonly unknown[];
  /** The fields that formulas will ask for. */
  readonly wanted: readonly string[];
  /** What metrics will break it down by. */
  readonly by: readonly string[];
}

export interface Format {
  /** Undefined when the output is not of this format. */
  readonly read: (raw: RawOutput) => ToolOutput | undefined;
  /** What is known of a field before there is any output. */
  readonly meaning: (name: string) => Meaning;
  /** Completes "The output is not ...". */
  readonly expects: string;
}
