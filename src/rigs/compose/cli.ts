import { ExperimentError } from '../../errors';
import { cached, type Host } from '../../system/host';
import { runTool, type ToolOptions, tryTool } from '../../system/run-tool';

interface Compose {
  readonly program: string;
  readonly args: readonly string[];
  readonly version: string;
}

const FORMS = [
  { program: 'docker', args: ['compose'] },
  { program: 'docker-compose', args: [] },
];

async function findCompose(host: Host): Promise<Compose | undefined> {
  for (const { program, args } of FORMS.filter((form) => host.programs.has(form.program))) {
    const version = (await tryTool(host, program, [...args, 'version', '--short']))?.trim().replace(/^v/, '') ?? '';
    // Some builds call themselves "dev".
    if (version !== '' && !version.startsWith('1.')) return { program, args, version };
  }
  return undefined;
}

export async function requireCompose(host: Host): Promise<Compose> {
  const found = await cached(host, findCompose);
  if (found) return found;
  throw new ExperimentError('Version 2 or later of "docker compose" is needed, and is not on PATH. Install it.');
}

export async function runCompose(host: Host, args: readonly string[], options: ToolOptions): Promise<string> {
  const compose = await requireCompose(host);
  return runTool(host, compose.program, [...compose.args, '--ansi', 'never', ...args], options);
}
