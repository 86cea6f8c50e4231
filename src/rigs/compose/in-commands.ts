import type { RenderContext } from '../../deployment/step';
import type { Host } from '../../system/host';
import { tryTool } from '../../system/run-tool';
import { buildsOf } from './model';

const STARTS_SERVICES = /\bdocker[ -]compose((?: +-\S+(?: +[^\s-]\S*)??)*) +(?:up|run|create)\b/g;
const BUILDS = /\bdocker[ -]compose\b.*(?: (?:--)?build\b| --rmi\b)/;

/** The images that Compose builds for these commands only if it does not find them. */
export async function imagesBuiltOnce(host: Host, commands: string, context: RenderContext): Promise<string[]> {
  if (BUILDS.test(commands)) return [];
  const { folder: cwd, variables } = context;
  const env = { ...variables.environment(), ...context.toolEnvironment };
  const images: string[] = [];
  for (const flags of new Set(Array.from(commands.matchAll(STARTS_SERVICES), ([, each = '']) => each))) {
    const args = (flags.match(/[^\s"']+/g) ?? []).map(variables.expandIfKnown);
    const model = await tryTool(host, 'docker', ['compose', ...args, 'config', '--format', 'json'], { cwd, env });
    if (model) images.push(...buildsOf(JSON.parse(model)).map(({ image }) => image));
  }
  return images;
}
