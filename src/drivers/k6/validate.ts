import { resolve } from 'node:path';
import { k6Meaning } from '../../formats/tools/k6';
import { COST_FIELDS } from '../../measure/cost';
import { REQUEST_FIELD_NAMES } from '../../measure/requests';
import type { Problem } from '../../settings/problems';
import { nearestName, suggestion } from '../../words';
import type { Surroundings } from '../description';
import { scriptText, variablesReadBy } from './script-text';
import type { K6Settings } from './settings';

/** Where a k6 script and the config seem not to fit. */
export function validateScript(settings: K6Settings, around: Surroundings): Problem[] {
  const text = scriptText(resolve(around.folder, settings.script));
  return text ? [...unsetVariables(settings, around, text), ...unknownFields(settings, around, text)] : [];
}

/** A script that names a Service itself may well reach it, but one that falls back from an unset address seldom does. */
export function missedTarget(
  { script, env = {}, args }: K6Settings,
  around: Omit<Surroundings, 'benchmark' | 'fields'>,
): string | undefined {
  const { names, uncertainText } = variablesReadBy(scriptText(resolve(around.folder, script)) ?? '');
  const isSet = (name: string): boolean => around.variables.includes(name) || name in env || around.isInherited(name);
  const addresses = names.filter((name) => /URL|HOST|TARGET|ENDPOINT|ADDR/i.test(name));
  const [exposed] = around.exposed;
  const reaches = addresses.some(isSet) || names.some((name) => around.exposed.some((each) => name.startsWith(each)));
  return exposed && addresses.length > 0 && !reaches && !uncertainText && !args
    ? `${script} reads __ENV.${addresses[0]}, which is not set, and not __ENV.${exposed}, so its load may go to another copy of the system. Use one name in both.`
    : undefined;
}

/** A script that reads no variable of the gate's sends its load wherever it has always sent it. */
function unsetVariables({ script, env = {}, args }: K6Settings, around: Surroundings, text: string): Problem[] {
  const { names, uncertainText } = variablesReadBy(text);
  const known = [...around.variables, ...Object.keys(env)];
  const strays = names.filter((each) => !known.includes(each) && !around.isInherited(each));
  const path = ['benchmarks', around.benchmark, 'k6'];
  const [exposed] = around.exposed;
  if (exposed && !uncertainText && strays.length === names.length && !args) {
    const reads = strays.length > 0 ? `reads __ENV.${strays[0]} but not` : 'does not read';
    return [
      { path, message: `${script} ${reads} __ENV.${exposed}, so its load will miss the system. Use one name in both.` },
    ];
  }
  return strays.flatMap((stray) => {
    const meant = nearestName(stray, known);
    return meant ? [{ path, message: `${script} reads __ENV.${stray}, which is not set. Did you mean ${meant}?` }] : [];
  });
}

function unknownFields({ script }: K6Settings, { fields }: Surroundings, text: string): Problem[] {
  return fields.flatMap(({ name, path }) => {
    const [metric = ''] = name.split(/[.{]/);
    if (
      COST_FIELDS.has(name) ||
      k6Meaning(name).unit !== undefined ||
      /^(vus|ws_|grpc_|browser_)/.test(metric) ||
      text.includes(metric)
    )
      return [];
    return [
      {
        path,
        message: `k6 has no "${name}", and ${script} does not name it. ${suggestion(name, [...REQUEST_FIELD_NAMES, ...COST_FIELDS.keys()])}`,
      },
    ];
  });
}
