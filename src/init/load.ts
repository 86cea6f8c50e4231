import { listed } from '../words';
import type { Script } from './survey';

/** How the first config makes its load. */
export interface Load {
  /** The variable to expose. */
  readonly variable: string;
  /** Steps to end the deploy with. */
  readonly waits: readonly object[];
  readonly driver: object;
  readonly choice: string;
  readonly comment: string;
  readonly doubts: readonly string[];
}

/** A script that cannot be told its target is not used: it would load whatever address it holds. */
export function loadFor(scripts: readonly Script[], path: string): Load {
  const script = scripts.find(({ target }) => target);
  if (!script?.target) {
    const url = `$URL${path.replaceAll('$', '$$$$')}`;
    return {
      variable: 'URL',
      waits: [{ wait: url }],
      driver: { http: { url, concurrency: 4, duration: '3s' } },
      choice: `GET ${path}, from the built-in generator`,
      comment: 'Point this at a request that does real work.',
      doubts: scripts
        .slice(0, 1)
        .map(
          ({ path: file }) =>
            `${file} is not used: it must take its address from __ENV.URL. Then write "k6: ${file}" under benchmarks.`,
        ),
    };
  }
  const { target, wantsHost, otherVariables } = script;
  const unused = scripts.filter((each) => each !== script).map((each) => each.path);
  const port = otherVariables.find((name) => /PORT$/.test(name));
  const env = port ? { [target]: '$ORIGIN_HOST', [port]: '$ORIGIN_PORT' } : { [target]: '$ORIGIN_HOST:$ORIGIN_PORT' };
  const unset = otherVariables.filter((name) => !wantsHost || name !== port);
  return {
    variable: wantsHost ? 'ORIGIN' : target,
    waits: [],
    driver: { k6: wantsHost ? { script: script.path, env } : script.path },
    choice: `${script.path}, which takes its address from ${target}`,
    comment: `It runs once for each side in each round, so keep it short.${unused.length > 0 ? ` Other scripts: ${listed(unused)}.` : ''}`,
    doubts:
      unset.length > 0 ? [`${script.path} also reads ${listed(unset)}. Put what it needs under vars or secrets.`] : [],
  };
}
