import { commandsIn } from '../config/config';
import type { ExperimentError } from '../errors';
import { parseImage } from '../rigs/image-reference';
import { pathOfStep, type RenderedSide, type System } from '../rigs/rig';
import type { Diagnostics } from '../settings/diagnostics';
import type { Variables } from '../settings/variables';
import type { Programs } from '../system/programs';
import { lastLines } from '../words';

const FORM = 'Write NAME:TAG, with the name in lower case and only letters, digits, "_", "." and "-" in the tag.';

/** Docker refuses such a name. `variables` has no stand-ins, so a name that draws on a secret is left alone. */
export function checkImageNames({ images }: System, variables: Variables, found: Diagnostics): void {
  for (const [index, { tag }] of images.entries()) {
    const path = ['images', index, 'tag'];
    const [lacked] = variables.lackedBy(tag);
    if (lacked) found.unchecked.push({ path, message: `This name, since only a run knows $${lacked}.` });
    else if (!parseImage(variables.expand(tag)))
      found.errors.push({ path, message: `"${variables.expand(tag)}" is not a valid image reference. ${FORM}` });
  }
}

/** Whether each step that can be rendered does render. */
export function checkRendering({ system, renderings }: RenderedSide, programs: Programs, found: Diagnostics): void {
  const { build, setup, deploy, folder } = system;
  for (const { step, failure } of renderings) {
    if (!failure) continue;
    const path = pathOfStep(system, step);
    const tool = step.tools?.find((each) => !programs.has(each));
    const lacksTool = tool !== undefined && failure.message.includes(tool);
    // Docker may be there without its Compose plugin.
    if (lacksTool || failure.message.includes('is not on PATH')) {
      const why = lacksTool ? `, since ${tool} is not on PATH.` : `. ${failure.message}`;
      found.unchecked.push({ path, message: `What this step makes${why}` });
      continue;
    }
    const isSure =
      build.length + setup.length + commandsIn(deploy).length === 0 &&
      deploy.includes(step) &&
      step.renderer?.isSureToFail?.(folder, failure);
    const message = `This step does not render: ${causeOf(failure)}. Fix ${step.renderer?.source}.`;
    found.fault(
      { path, message },
      isSure ? undefined : 'It may only need the cluster, the network or an earlier step.',
    );
  }
}

function causeOf({ output, message }: ExperimentError): string {
  const cause = /^Error: (.*(\n.+)*)/m.exec(output)?.[1] ?? (lastLines(output, 3) || message);
  return cause.replace(/\s+/g, ' ').replace(/\.$/, '');
}
