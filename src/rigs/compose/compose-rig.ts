import { filledText, templateLike } from '../../settings/values';
import { runCleanup } from '../../system/run-tool';
import { provideImages } from '../images';
import type { Rig, RigKind, RigPlan } from '../rig';
import { requireCompose } from './cli';
import { composeStep } from './compose-step';
import { parseTarget } from './model';
import { type ComposeGate, Project } from './project';
import { removalOf } from './removal';
import { checkBuildsRun, validateServices } from './validate';

export const composeRig: RigKind = {
  name: 'compose',
  summary: 'Docker Compose',
  selector: {
    key: 'service',
    schema: filledText.describe('The containers of this Compose service.'),
    noun: 'container',
    platform: 'Docker Compose',
  },
  steps: [composeStep],
  exposed: templateLike(
    (written) => parseTarget(written) !== undefined,
    'a service and port. Write service:port, with the port inside the container',
  ),
  tools: () => ['docker'],
  validate: validateServices,
  checkReach: checkBuildsRun,
  create,
};

/** Each site is a project. */
function create({ name, sites, system, images }: RigPlan): Rig {
  const projects = sites.map(({ namespace }) => namespace);
  const gate: ComposeGate = { name, setupProject: projects[0] ?? '', expose: system.expose, builds: new Map() };
  const removal = removalOf(projects, name);
  return {
    async start(host) {
      const { version } = await requireCompose(host);
      await provideImages(host, images);
      host.cleanupList.add(removal);
      return `Docker Compose ${version}`;
    },
    addImages: provideImages,
    install: (host, { namespace }) => new Project(host, namespace, gate),
    stop: (host) => runCleanup(host, removal),
  };
}
