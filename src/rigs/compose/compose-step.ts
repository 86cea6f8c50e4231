import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import type { RenderContext, StepKind } from '../../deployment/step';
import { filledText, listOf, SCALAR, section } from '../../settings/values';
import type { Host } from '../../system/host';
import type { ToolOptions } from '../../system/run-tool';
import { runCompose } from './cli';
import { claimsOf, writableFoldersOf } from './isolate';
import { buildsOf, definitionsOf, type Model, pathsOf, withOptionalServices } from './model';
import { Project } from './project';

const composeSchema = section({
  files: listOf(filledText)
    .refine((files) => files.length > 0, 'This is empty. Name a compose file.')
    .describe('The compose files. Later ones override earlier ones.'),
  services: listOf(filledText).optional().describe('Start only these, and what they depend on.'),
}).meta({ id: 'compose' });

type ComposeSettings = z.output<typeof composeSchema>;

export const composeStep: StepKind<ComposeSettings> = {
  key: 'compose',
  schema: z
    .preprocess(
      (value) => (typeof value === 'string' || Array.isArray(value) ? { files: value } : value),
      composeSchema,
    )
    .meta({ or: [SCALAR, { type: 'array', items: SCALAR }] })
    .describe('A compose file to build and start, or a list of them.'),
  describe: (settings) => ({
    defaultTimeout: '30m',
    installs: true,
    needs: 'service',
    tools: ['docker'],
    files: settings.files.map((name, index) => ({ path: ['files', index], name })),
    renderer: {
      source: 'the compose file',
      async render(host, context) {
        const model = await readModel(host, settings, context);
        return {
          text: JSON.stringify(model, null, 1),
          claims: claimsOf(model),
          writableFolders: writableFoldersOf(model),
          builds: buildsOf(model),
          paths: pathsOf(model),
          definitions: definitionsOf(model),
        };
      },
      isSureToFail: (_, { output }) => output !== '',
    },
    async perform(host, context) {
      const { installation } = context;
      if (!(installation instanceof Project))
        throw new Error('A compose step got past the config checks without its rig.');
      const [active, all] = await Promise.all([
        readModel(host, settings, context),
        // A service in another profile may need a file or a variable that this run lacks.
        settings.services ? undefined : readModel(host, settings, context, ['--profile', '*']).catch(() => undefined),
      ]);
      context.note(await installation.up(host, withOptionalServices(active, all), optionsFor(context)));
    },
  }),
};

/** The files as Compose reads them with a run's variables. */
async function readModel(
  host: Host,
  settings: ComposeSettings,
  context: RenderContext,
  flags: readonly string[] = [],
): Promise<Model> {
  const { files, services = [] } = context.variables.expand(settings);
  const args = [
    ...['--project-name', context.variables.expand('$NAMESPACE')],
    ...untrackedEnvFile(files[0] ?? '', context),
    ...files.flatMap((file) => ['--file', file]),
    ...flags,
    ...['config', '--format', 'json', ...services],
  ];
  return JSON.parse(await runCompose(host, args, { ...optionsFor(context), what: 'docker compose config' }));
}

function optionsFor({ folder, variables }: RenderContext): ToolOptions {
  // In a compose file ${PORT:-8000} is the system's own setting, and `expose` counts on its default.
  const { PORT: _, ...env } = variables.environment();
  return { cwd: folder, env };
}

/** A checkout of the base lacks a .env that git ignores, and would run with other settings than the head. */
function untrackedEnvFile(file: string, { folder, variables }: RenderContext): string[] {
  const name = join(dirname(file), '.env');
  const ofWorkingTree = resolve(variables.environment().WORKTREE ?? folder, name);
  return !existsSync(resolve(folder, name)) && existsSync(ofWorkingTree) ? ['--env-file', ofWorkingTree] : [];
}
