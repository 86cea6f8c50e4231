import { statSync } from 'node:fs';
import type { Diagnostics } from '../../settings/diagnostics';
import { suggestion } from '../../words';
import { canonicalImage, unbuiltVersion } from '../image-reference';
import type { RenderedSide } from '../rig';
import { type Model, parseTarget, type Service } from './model';

/** Whether what is exposed, and what is built, is in the compose files. */
export function validateServices(side: RenderedSide, found: Diagnostics): void {
  const { system, variables, renderings, selectors } = side;
  if (renderings.some(({ failure }) => failure)) return;
  const names = servicesOf(side).map(([name]) => name);
  const excuse = callsDocker(side) ? 'A command may start it.' : undefined;
  for (const [name, target] of Object.entries(variables.expand(system.expose))) {
    const { service = '' } = parseTarget(target) ?? {};
    const fix = names.length > 0 ? suggestion(service, names) : 'Add a compose step to deploy.';
    if (!names.includes(service))
      found.fault({ path: ['expose', name], message: `No compose file has the service ${service}. ${fix}` }, excuse);
  }
  for (const { path, text } of selectors.filter((each) => names.length > 0 && !names.includes(each.text)))
    found.warnings.push({
      path,
      atKey: true,
      message: `No compose file has the service ${text}. ${suggestion(text, names)}`,
    });
  checkBuildsRun(side, found);
}

export function checkBuildsRun(side: RenderedSide, found: Diagnostics): void {
  const { system, variables, renderings, comparesCommits } = side;
  if (callsDocker(side) || renderings.some(({ failure }) => failure)) return;
  // A mount of a single file is a setting, and not the code.
  const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
  const hasOwnCode =
    system.images.some(({ build }) => build !== undefined) || renderings.some(({ paths }) => paths?.some(isFolder));
  if (comparesCommits && !hasOwnCode) {
    const message =
      'No service is built, so both sides run the same images. Add "build" to a service, unless your code is mounted into it.';
    found.warnings.push({ path: ['deploy'], atKey: true, message });
  }
  const used = servicesOf(side).flatMap(([, { image }]) => image ?? []);
  const built = [
    ...system.images.flatMap(({ tag, build }) => (build === undefined ? [] : variables.expandIfKnown(tag))),
    ...servicesOf(side).flatMap(([, { image, build }]) => (build && image) || []),
  ];
  for (const [index, { tag, build }] of system.images.entries()) {
    if (build === undefined || variables.lackedBy(tag).length > 0) continue;
    const message = used.map(canonicalImage).includes(canonicalImage(variables.expand(tag)))
      ? unbuiltVersion(variables.expand({ tag, revision: '$REVISION' }), built, used)
      : `No service runs ${variables.expand(tag)}, so a change to it may not be measured. Use it as a service's image.`;
    if (message) found.warnings.push({ path: ['images', index, 'tag'], message });
  }
}

function servicesOf({ renderings }: RenderedSide): [string, Service][] {
  return renderings.flatMap(({ text }) => Object.entries((JSON.parse(text) as Model).services ?? {}));
}

function callsDocker({ commands }: RenderedSide): boolean {
  return commands.some((command) => /\bdocker\b/.test(command));
}
