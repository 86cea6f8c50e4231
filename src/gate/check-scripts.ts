import { resolve } from 'node:path';
import { definedNames } from '../config/check-definitions';
import type { Benchmark, Config } from '../config/config';
import type { Problem } from '../config/problems';
import { scriptText, variablesReadBy } from '../drivers/k6/script-text';
import { k6Meaning } from '../formats/tools/k6';
import { referencesIn } from '../metrics/formula';
import { REQUEST_FIELD_NAMES } from '../metrics/requests';
import type { Programs } from '../system/programs';
import { nearestName, suggestion } from '../words';

/** Where a k6 script and the config seem not to fit. Only a run can be sure. */
export function scriptDoubts(config: Config, programs: Programs): Problem[] {
  return config.benchmarks.flatMap((benchmark) => {
    const text = benchmark.k6 && scriptText(resolve(config.folder, benchmark.k6.script));
    return text
      ? [...unsetVariables(config, benchmark, text, programs), ...unknownFields(config, benchmark, text)]
      : [];
  });
}

/** A script that reads no variable of the gate's sends its load wherever it has always sent it. */
function unsetVariables(config: Config, { name, k6 }: Benchmark, text: string, programs: Programs): Problem[] {
  const { script, env = {}, args } = k6 ?? {};
  const { names, mayReadOthers } = variablesReadBy(text);
  const known = [...definedNames(config), ...Object.keys(env)];
  const strays = names.filter((each) => !known.includes(each) && !programs.inherits(each));
  const path = ['benchmarks', name, 'k6'];
  const [exposed] = Object.keys(config.expose);
  if (exposed && !mayReadOthers && strays.length === names.length && !args) {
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

function unknownFields({ metrics }: Config, { name, k6, collect = {} }: Benchmark, text: string): Problem[] {
  const isKnown = (field: string): boolean => {
    const [metric = ''] = field.split(/[.{]/);
    const isBuiltIn = k6Meaning(field).unit !== undefined || /^(vus|ws_|grpc_|browser_)/.test(metric);
    return isBuiltIn || metric in collect || text.includes(metric);
  };
  return metrics.flatMap(({ label, formula }) =>
    referencesIn(formula)
      .filter((reference) => reference.benchmark === name && !isKnown(reference.name))
      .map((reference) => ({
        path: ['metrics', label, 'value'],
        message: `k6 has no "${reference.name}", and ${k6?.script} does not name it. ${suggestion(reference.name, REQUEST_FIELD_NAMES)}`,
      })),
  );
}
