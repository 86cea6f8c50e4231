import type * as z from 'zod';
import type { Diagnostics } from '../../settings/diagnostics';
import { filledText, section, templateLike } from '../../settings/values';
import { mentions } from '../../settings/variables';
import type { Requirement } from '../../system/releases';
import type { RenderedSide, RigKind } from '../rig';
import { ClusterRig } from './cluster-rig';
import { applyStep } from './steps/apply';
import { helmStep } from './steps/helm';
import { restartStep } from './steps/restart';
import { checkBuildsRun, checkPodImages } from './validate/images';
import { checkExposed, checkSelectors } from './validate/services';
import { checkSettingsAreRead } from './validate/settings';
import { textForBooleans, unknownValues } from './validate/values';

const KUBERNETES = {
  selector: {
    key: 'pods',
    schema: filledText.describe('The pods with these labels.'),
    beside: { namespace: filledText.optional().describe("Of the pods. Default: the variant's own.") },
    noun: 'pod',
    platform: 'a cluster',
  },
  steps: [helmStep, applyStep, restartStep],
  exposed: templateLike(
    (written) => /^([a-z0-9-]+\/)?[a-z0-9-]+:[a-z0-9-]+$/.test(written),
    'a Service and port. Write service:port or namespace/service:port',
  ),
} satisfies Partial<RigKind>;

const kindOptions = section({
  config: filledText.optional().describe('A kind config file.'),
  'node-image': filledText.optional().describe("kind's node image."),
}).meta({ id: 'kind' });

function clientsFor(commands: string): Requirement[] {
  return mentions(commands, 'helm') ? ['kubectl', 'helm'] : ['kubectl'];
}

function checkReachOn(side: RenderedSide, found: Diagnostics, isKind: boolean): void {
  checkBuildsRun(side, found, isKind);
  checkSettingsAreRead(side, found);
}

function validateOn(side: RenderedSide, found: Diagnostics, isKind: boolean): void {
  checkExposed(side, found);
  checkSelectors(side, found);
  checkPodImages(side, found, isKind);
  checkReachOn(side, found, isKind);
  found.warnings.push(...textForBooleans(side), ...unknownValues(side));
}

export const kindRig: RigKind<z.output<typeof kindOptions>> = {
  ...KUBERNETES,
  name: 'kind',
  summary: 'the default',
  options: kindOptions,
  tools: (commands) => ['docker', 'kind', ...clientsFor(commands)],
  files: (options) => [{ path: ['config'], name: options?.config }],
  validate: (side, found) => validateOn(side, found, true),
  checkReach: (side, found) => checkReachOn(side, found, true),
  create: ({ options, nodeImage, ...plan }) =>
    new ClusterRig(plan, { configFile: options?.config, nodeImage: nodeImage ?? options?.['node-image'] }),
};

export const existingRig: RigKind = {
  ...KUBERNETES,
  name: 'existing',
  summary: 'the current kubectl context',
  isRemote: true,
  tools: clientsFor,
  validate: (side, found) => validateOn(side, found, false),
  checkReach: (side, found) => checkReachOn(side, found, false),
  create: (plan) => new ClusterRig(plan, undefined),
};
