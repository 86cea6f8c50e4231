import { Option } from 'commander';
import { RENDERERS } from '../report/renderers';

export interface Terminal {
  readonly environment: NodeJS.ProcessEnv;
  readonly print: (text: string) => void;
  readonly log: (message: string) => void;
  readonly setExitCode: (code: number) => void;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print the report').choices(Object.keys(RENDERERS)).default('text');
}
