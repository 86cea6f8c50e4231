import { Option } from 'commander';
import { exitCodeOf } from '../analysis/outcome';
import type { Display } from '../commands/progress';
import { abortOnSignals } from '../commands/signals';
import { RENDERERS, type ReportFormat } from '../report/renderers';
import type { Results } from '../results/schema';
import type { Host } from '../system/host';
import { withHost } from '../system/with-host';

export interface Terminal {
  readonly environment: NodeJS.ProcessEnv;
  readonly print: (text: string) => void;
  /** The width of stdout, if that is a terminal. */
  readonly columns: number | undefined;
  /** Prints a prompt and gives the line typed, or nothing once the input has ended. Only on a terminal. */
  readonly ask?: (prompt: string) => Promise<string | undefined>;
  readonly display: Display;
  readonly setExitCode: (code: number) => void;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export const CONFIG_HELP = 'a config file, or a folder with a perf-gate.yml';

export function varOption(): Option {
  return new Option('--var <NAME=value>', 'set a variable; may be repeated').argParser(collect);
}

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print the report').choices(Object.keys(RENDERERS)).default('text');
}

/** Prints the report, and sets the exit code by the verdict. */
export function conclude(results: Results, format: ReportFormat, terminal: Terminal): void {
  terminal.print(format === 'text' ? RENDERERS.text(results, terminal.columns) : RENDERERS[format](results));
  terminal.setExitCode(exitCodeOf(results));
}

export function signalFor({ environment, display }: Terminal): AbortSignal {
  return abortOnSignals((message) => display.log(message), Boolean(environment.GITHUB_ACTIONS));
}

export function hosted<T>(terminal: Terminal, work: (host: Host) => Promise<T>): Promise<T> {
  const { environment, display } = terminal;
  return withHost({ environment, log: (message) => display.log(message), signal: signalFor(terminal) }, work);
}
