import { resolve } from 'node:path';
import type { Problem } from '../../../settings/problems';
import { nearestName } from '../../../words';
import type { RenderedSide } from '../../rig';
import { valuesOf } from '../steps/chart-files';
import { helmSettingsOf } from '../steps/helm-settings';

/** Helm takes any key in silence, and a chart need not list all of its own. So only near misses are named. */
export function unknownValues({ system: { deploy, folder } }: RenderedSide): Problem[] {
  return deploy.map(helmSettingsOf).flatMap((helm, index) => {
    const known = helm ? [...valuesOf(resolve(folder, helm.chart)).keys()] : [];
    return (['set', 'set-string'] as const).flatMap((flag) =>
      Object.keys(helm?.[flag] ?? {}).flatMap((key) => {
        const isKnown = known.some((each) => `${key}.`.startsWith(`${each}.`) || key.startsWith(`${each}[`));
        const meant = isKnown ? undefined : nearestName(key, known);
        const message = `The chart's values have no "${key}". Did you mean "${meant}"?`;
        return meant ? [{ path: ['deploy', index, 'helm', flag, key], atKey: true, message }] : [];
      }),
    );
  });
}

/** To a template "off" is as true as "on". */
export function textForBooleans({ system: { deploy, folder }, variables }: RenderedSide): Problem[] {
  return deploy.map(helmSettingsOf).flatMap((helm, index) => {
    const defaults = helm?.set ? valuesOf(resolve(folder, helm.chart)) : new Map();
    return Object.entries(helm?.set ?? {}).flatMap(([key, written]) => {
      const value = variables.lackedBy(written).length === 0 ? variables.expand(written) : 'true';
      const message = `The chart has true or false for ${key}, and "${value}" is text. Use [false, true].`;
      const isOdd = typeof defaults.get(key) === 'boolean' && !/^(true|false|null)$/i.test(value);
      return isOdd ? [{ path: ['deploy', index, 'helm', 'set', key], message }] : [];
    });
  });
}
