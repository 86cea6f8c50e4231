import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { messageOf, UsageError } from '../errors';
import type { Host } from '../system/host';
import { deploymentOf } from './deployment';
import { draftConfig, draftWorkflow } from './draft';
import { repositoryOf, survey } from './survey';

/** Writes whichever of the config and the workflow is not there yet, and gives the lines that tell what it did. */
export async function init(host: Host, path: string): Promise<string[]> {
  const folder = resolve(path);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${path} is not a folder. Give the one that holds your Dockerfile or chart.`);
  const root = repositoryOf(folder);
  const config = join(folder, existsSync(join(folder, 'perf-gate.yaml')) ? 'perf-gate.yaml' : 'perf-gate.yml');
  const hadConfig = existsSync(config);
  const found = survey(folder);
  const { text, choices, doubts } = draftConfig(found, await deploymentOf(host, found));
  const needsGit = text.includes('ref: base') && !existsSync(join(root, '.git'));
  const checks = [...doubts, ...(needsGit ? ['"ref: base" needs a git repository with a commit on main.'] : [])];
  const where = path === '.' ? '' : ` ${path}`;
  return [
    create(config, text),
    create(join(root, '.github/workflows/perf.yml'), draftWorkflow(relative(root, config))),
    ...(hadConfig ? [] : [...choices, ...checks.map((check) => `Check: ${check}`)]),
    `Next: read the config, then "perf-gate validate${where}" and "perf-gate run${where}".`,
  ];
}

function create(file: string, text: string): string {
  const name = relative('.', file);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    return `Wrote ${name}`;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return `Left ${name} as it is. To get a new one, move it away first.`;
    throw new UsageError(`${name} cannot be written: ${messageOf(error)}`);
  }
}
