import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { messageOf, UsageError } from '../errors';
import { type Host, unlessStopped } from '../system/host';
import { type Ask, Choices } from './choices';
import { deploymentOf } from './deployment';
import { type Draft, draftConfig, draftForCommand, draftWorkflow } from './draft';
import { chooseLoad } from './load';
import { servesPprof } from './profile';
import { scriptsIn } from './scripts';
import { repositoryOf, survey } from './survey';

/** Writes whichever of the config and the workflow is not there yet, and gives the lines that tell what it did. */
export async function init(host: Host, path: string, ask: Ask | undefined): Promise<string[]> {
  const folder = resolve(path);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${path} is not a folder. Give the one that holds your Dockerfile or chart.`);
  const root = repositoryOf(folder);
  const config = join(folder, existsSync(join(folder, 'perf-gate.yaml')) ? 'perf-gate.yaml' : 'perf-gate.yml');
  const choices = new Choices(ask && ((prompt) => unlessStopped(host, ask(prompt))));
  const { text, summary } = existsSync(config) ? { text: '', summary: [] } : await draft(host, folder, choices);
  if (text.includes('ref: base') && !existsSync(join(root, '.git')))
    choices.doubt('"ref: base" needs a git repository with a commit on main.');
  const where = path === '.' ? '' : ` ${path}`;
  return [
    create(config, text),
    create(join(root, '.github/workflows/perf.yml'), draftWorkflow(relative(root, config))),
    ...summary,
    ...choices.doubts.map((doubt) => `Check: ${doubt}`),
    `Next: read the config, then "perf-gate validate${where}" and "perf-gate run${where}".`,
  ];
}

async function draft(host: Host, folder: string, choices: Choices): Promise<Draft> {
  const found = survey(folder);
  const deployment = await deploymentOf(host, found, choices);
  if (deployment)
    return draftConfig(
      deployment,
      await chooseLoad(scriptsIn(found), deployment.endpoint, choices),
      servesPprof(found),
    );
  choices.doubt('No Dockerfile, chart, manifest or compose file was found. Put the command to time under benchmarks.');
  return draftForCommand();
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
