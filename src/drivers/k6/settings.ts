import type * as z from 'zod';
import { filledText, listOf, section, text, textMap } from '../../settings/values';
import { cached, type Host } from '../../system/host';
import { PINNED_VERSIONS } from '../../system/releases';
import { versionOnPath } from '../../system/tools';
import { type Placement, placement } from '../placement';

export const k6Schema = section({
  script: filledText.describe('An ordinary k6 script. Variables are in `__ENV`.'),
  env: textMap.optional().describe('More variables for it.'),
  args: listOf(text).optional().describe('More arguments for `k6 run`.'),
  ...placement,
}).meta({ id: 'k6' });

export type K6Settings = z.output<typeof k6Schema>;

/** The pods run the k6 that makes their archive, since another may lack a module or read an option differently. */
export async function k6Image(host: Host, { image }: Placement): Promise<string> {
  return image ?? `grafana/k6:${(await cached(host, runnersVersion)).slice(1)}`;
}

async function runnersVersion(host: Host): Promise<string> {
  return (await versionOnPath(host, 'k6')) ?? PINNED_VERSIONS.k6;
}
