import type { Config } from '../config/config';
import type { Deployed } from '../drivers/driver';
import { ExperimentError } from '../errors';
import type { Host } from '../system/host';
import { inStage } from './journal';

/** Each side must still be itself. Where both read their gate from one place, the later deploy changes the earlier. */
export async function recheckProofs(
  host: Host,
  config: Config,
  sides: readonly Deployed[],
  when: string,
  phase: 'deploy' | 'switch' = 'deploy',
): Promise<void> {
  const ofOneSide = ['VARIANT', 'REVISION', ...config.variants.flatMap(({ vars }) => Object.keys(vars))];
  for (const { variant, deployment } of sides) {
    for (const proof of config[phase].flatMap((step) => step.proof ?? [])) {
      // Other text, such as "queue=0", may rightly have changed.
      if (!ofOneSide.some((name) => deployment.variables.namesBehind(proof.text).has(name))) continue;
      await inStage(`${phase} ${phase === 'deploy' ? 'of' : 'to'} ${variant}`, async () => {
        const own = deployment.variables.expand(proof.text);
        // "pool=1" is part of "pool=16".
        const longer = config.variants
          .map(({ vars }) => deployment.variables.withTemplates(vars).expand(proof.text))
          .filter((text) => text !== own && text.includes(own));
        const found = await proof.recheck(host, deployment, longer);
        if (found === undefined) return;
        const other = longer.find((text) => found.includes(text));
        if (other)
          throw new ExperimentError(
            `The wait step found "${own}" only as a part of "${other}", so ${variant} had the other side's value. Check how the gate reaches the system.`,
            found,
          );
        const fix =
          sides.length > 1
            ? 'Give each side its own source of flags, or use "pairing: flip".'
            : 'Find out what changes it.';
        throw new ExperimentError(
          `The wait step's text was there after the ${phase}, and gone ${when}, so ${variant} may have had the other side's value. ${fix}`,
          found,
        );
      });
    }
  }
}
