import { missingFiles } from '../config/check-uses';
import type { Config } from '../config/config';
import { Deployment } from '../deployment/deployment';
import { ExperimentError } from '../errors';
import { describeProblem } from '../settings/problems';
import { followedBy, type Host } from '../system/host';
import type { Checkout } from './checkouts';
import { inStage, type Journal } from './journal';
import { artifactsVariable, type Layout, sourceVariables } from './layout';
import { buildOutputs, requireOwnBuilds } from './shared-builds';

/** Runs the config's `build` in each checkout that a variant uses. Gives the layout with what it saved. */
export async function buildRevisions(host: Host, config: Config, layout: Layout, journal: Journal): Promise<Layout> {
  if (config.build.length === 0) return layout;
  let isFirst = true;
  const build = async (checkout: Checkout, ref: string | undefined, number: number): Promise<Checkout> => {
    const name = `build/${number}-${checkout.revision}`;
    const { folder } = checkout;
    const deployment = new Deployment({
      name,
      folder,
      environment: checkout.environment,
      configFolder: config.folder,
      site: layout.setupSite,
      variables: layout.variables.with({ ...sourceVariables(checkout), ...artifactsVariable(host, config, name) }),
    });
    host.log(`Building ${ref ?? 'the working tree'}`);
    const before = isFirst ? undefined : await buildOutputs(host, config, layout);
    isFirst = false;
    await inStage(`build of ${ref ?? 'the working tree'}`, () =>
      followedBy(
        host,
        () => deployment.perform(host, config.build),
        async (later) => journal.warnOfEach(await deployment.end(later)),
      ),
    );
    if (before) await inStage('build', () => requireOwnBuilds(host, config, layout, before));
    return { ...checkout, saved: deployment.saved };
  };

  let { workingTree } = layout.checkouts;
  if (config.variants.some(({ ref }) => ref === undefined)) {
    workingTree = await build(workingTree, undefined, 1);
    await inStage('build', async () => requireFiles(config));
  }
  const byRef = new Map<string, Checkout>();
  for (const [ref, checkout] of layout.checkouts.byRef) byRef.set(ref, await build(checkout, ref, byRef.size + 2));
  return { ...layout, checkouts: { workingTree, byRef } };
}

/** Now, so that a mistyped path costs no cluster. */
function requireFiles(config: Config): void {
  const missing = new Set(missingFiles(config).map((problem) => describeProblem(config.locate(problem))));
  if (missing.size > 0)
    throw new ExperimentError('The config names files that build did not make.', [...missing].join('\n'));
}
