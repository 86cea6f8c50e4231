import { ExperimentError } from '../errors';
import type { Kind } from '../settings/kinds';
import type { FileUse } from '../settings/problems';
import { milliseconds } from '../settings/quantities';
import type { Values, Variables } from '../settings/variables';
import type { Child } from '../system/child';
import { type Host, withDeadline } from '../system/host';
import type { Requirement } from '../system/releases';
import type { Installation, StepEffect } from './installation';
import { type Processes, shortCommand } from './processes';
import type { Query, Selection } from './selection';

export interface RenderContext {
  /** Where relative paths start. */
  readonly folder: string;
  readonly variables: Variables;
  readonly toolEnvironment: Values;
}

/** What a step may use of the run that it belongs to. */
export interface StepContext extends RenderContext {
  readonly processes: Processes;
  readonly isSetup: boolean;
  readonly installation: Installation | undefined;
  select(query: Query): Selection;
  save(name: string, value: string): void;
  /** Adds to the run's log of steps. */
  note(text: string): void;
  /** Keeps what a command printed, so that the sides can be compared by it. */
  notePrinted(command: string, text: string): void;
  startShell(host: Host, command: string): Child;
  /** Throws once the system can no longer come up. */
  checkHealth(): Promise<void>;
}

export interface Definition {
  /** None for what may concern any of them, such as a network. */
  readonly container?: string;
  readonly text: string;
}

/** What a step would start, worked out without starting it. */
export interface Rendered {
  readonly text: string;
  /** What it takes for itself, in words. Two sides that claim the same thing cannot run at once. */
  readonly claims: readonly string[];
  /** The folders of this machine, or of a node, that it may write to. */
  readonly writableFolders?: readonly string[];
  /** The images that it builds anew for each side. */
  readonly builds?: readonly { readonly image: string; readonly dockerfile: string }[];
  /** The files and folders of this machine that it builds from or mounts. */
  readonly paths?: readonly string[];
  /** The same in pieces, each with the name of a container that it sets up. */
  readonly definitions?: readonly Definition[];
}

export interface Rendering extends Rendered {
  readonly step: Step;
  /** It may need the cluster, or an earlier step. */
  readonly failure?: ExperimentError;
}

export interface StepRenderer {
  /** What to fix when it does not render, such as "the manifests". */
  readonly source: string;
  render(host: Host, context: RenderContext, earlier: readonly Rendering[]): Promise<Rendered>;
  /** Whether the failure would be the same in a run. */
  isSureToFail?(folder: string, failure: ExperimentError): boolean;
}

/** A check of an answer's text, which can show that a gate took effect. */
export interface Proof {
  /** As written, with its variables. */
  readonly text: string;
  /** How many replicas may answer. */
  replicas(context: StepContext): number;
  /** Asks again. Undefined if no good answer came. */
  answer(host: Host, context: StepContext): Promise<string | undefined>;
}

export interface StepDescription extends StepEffect {
  readonly defaultTimeout: string;
  /** The variable that it sets. */
  readonly save?: string;
  readonly background?: boolean;
  readonly proof?: Proof;
  /** The selector of the rigs that it works on, if it does not work on all. */
  readonly needs?: string;
  readonly tools?: readonly Requirement[];
  readonly files?: readonly FileUse[];
  readonly renderer?: StepRenderer;
  perform(host: Host, context: StepContext): Promise<void>;
}

export type StepKind<Own = unknown, Section = object> = Kind<StepDescription, Own, Section>;

export interface Step extends StepDescription {
  readonly key: string;
  /** With short forms spelt out. */
  readonly written: object;
  readonly timeout: string;
}

export function performStep(host: Host, { key, run, timeout, perform }: Step, context: StepContext): Promise<void> {
  const what = run === undefined ? `The ${key} step` : `The command "${shortCommand(run)}"`;
  const fix = run === undefined ? '' : ', or for a server add "background: true"';
  const late = (): Error =>
    new ExperimentError(`${what} was not done after ${timeout}. If it needs longer, give it a timeout${fix}.`);
  return withDeadline(host, milliseconds(timeout), late, (limited) => perform(limited, context));
}

/** A step that does not render gives a failure, and does not hold up the rest. */
export async function renderSteps(host: Host, steps: readonly Step[], context: RenderContext): Promise<Rendering[]> {
  const renderings: Rendering[] = [];
  for (const step of steps) {
    try {
      if (step.renderer) renderings.push({ ...(await step.renderer.render(host, context, renderings)), step });
    } catch (failure) {
      if (host.signal.aborted || !(failure instanceof ExperimentError)) throw failure;
      renderings.push({ step, text: '', claims: [], failure });
    }
  }
  return renderings;
}
