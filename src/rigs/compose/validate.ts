import type { Diagnostics } from '../../settings/diagnostics';
import { suggestion } from '../../words';
import { canonicalImage } from '../image-reference';
import type { RenderedSide } from '../rig';
import { type Model, parseTarget } from './model';

/** Whether what is exposed, and what is built, is in the compose files. */
export function validateServices(
  { system, variables, renderings, commands, selectors, comparesCommits }: RenderedSide,
  found: Diagnostics,
): void {
  if (renderings.some(({ failure }) => failure)) return;
  const services = renderings.flatMap(({ text }) => Object.entries((JSON.parse(text) as Model).services ?? {}));
  const names = services.map(([name]) => name);
  const excuse = commands.some((command) => /\bdocker\b/.test(command)) ? 'A command may start it.' : undefined;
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
  const hasOwnCode = [...system.images, ...services.map(([, service]) => service)].some(
    ({ build }) => build !== undefined,
  );
  if (comparesCommits && !hasOwnCode && !excuse) {
    const message =
      'No service is built, so both sides run the same images. Add "build" to a service, unless your code is mounted into it.';
    found.warnings.push({ path: ['deploy'], atKey: true, message });
  }
  const used = JSON.stringify(services.map(([, { image = '' }]) => canonicalImage(image)));
  for (const [index, { tag, build }] of system.images.entries()) {
    if (build === undefined || excuse || variables.lackedBy(tag).length > 0) continue;
    const message = `No service runs ${variables.expand(tag)}, so a change to it may not be measured. Use it as a service's image.`;
    if (!used.includes(`"${canonicalImage(variables.expand(tag))}"`))
      found.warnings.push({ path: ['images', index, 'tag'], message });
  }
}
