import { listed, showSpan } from '../words';
import { type Choices, few, ranked, scoreOf } from './choices';
import type { Endpoint } from './endpoint';
import { LONG_SECONDS, type Script } from './scripts';

/** How the first config makes its load. */
export interface Load {
  /** The variable to expose. */
  readonly variable: string;
  /** Steps to end the deploy with. */
  readonly waits: readonly object[];
  readonly driver: object;
  /** Its pauses set its throughput. */
  readonly sleeps?: boolean;
  readonly choice: string;
  readonly comment: string;
}

export async function chooseLoad(scripts: readonly Script[], endpoint: Endpoint, choices: Choices): Promise<Load> {
  const usable = scripts
    .filter(({ obstacle }) => !obstacle)
    .map((script) => ({
      value: script,
      label: script.path,
      score: script.score + scoreOf([2, endpoint.ports.includes(Number(script.fallback?.port))]),
    }));
  const script = await choices.choose({ prompt: 'Which k6 script makes the load?', subject: 'The k6 script' }, usable);
  if (script) return fromScript(script, endpoint, choices);

  const [best] = ranked(scripts);
  if (best)
    choices.doubt(`${best.path} is not used: ${best.obstacle}. To use a script, write "k6: PATH" under benchmarks.`);
  const path = endpoint.probedPath?.replace(/^\/?/, '/') ?? '/';
  const what = path === '/' ? 'a guess' : 'only the readiness check';
  choices.doubt(
    `GET ${path} is ${what}, and a change to other requests will not show. Point "url" under benchmarks at real work.`,
  );
  const url = `$URL${escaped(path)}`;
  return {
    variable: 'URL',
    waits: [{ wait: url }],
    driver: { http: { url, concurrency: 4, duration: '3s' } },
    choice: `GET ${path}, from the built-in generator`,
    comment: 'Point this at a request that does real work.',
  };
}

function fromScript(script: Script, { target: service }: Endpoint, choices: Choices): Load {
  const { path, target, wantsHost, fallback, otherVariables, requiredVariables, seconds } = script;
  const port = wantsHost ? otherVariables.find((name) => /PORT$/.test(name)) : undefined;
  const ofHost = port
    ? { [target]: '$ORIGIN_HOST', [port]: '$ORIGIN_PORT' }
    : { [target]: '$ORIGIN_HOST:$ORIGIN_PORT' };
  // The script counts on whatever follows the host in its default, even a lone slash.
  const rest = fallback?.rest ?? '';
  const env = wantsHost ? ofHost : rest !== '' && { [target]: `$ORIGIN${escaped(rest)}` };
  const unset = requiredVariables.filter((name) => name !== port);
  if (unset.length > 0) choices.doubt(`${path} also reads ${few(unset)}. Put what it needs under vars or secrets.`);
  if (script.wantsWholeUrl && rest === '')
    choices.doubt(
      `${path} requests ${target} as it is, which is the root of ${service}. For another path, set ${target} under the benchmark's "env".`,
    );
  const faults = [
    seconds > LONG_SECONDS && `takes about ${showSpan([seconds])} each time`,
    script.sleeps && 'sleeps, so its throughput says little',
  ];
  if (faults.some(Boolean))
    choices.doubt(
      `${path} ${listed(faults.flatMap((fault) => fault || []))}. A few seconds of requests with no pause decide sooner.`,
    );
  return {
    variable: env ? 'ORIGIN' : target,
    waits: [],
    sleeps: script.sleeps,
    driver: { k6: env ? { script: path, env } : path },
    choice: `${path}, which takes its address from ${target}`,
    comment: 'It runs once for each side in each round, so keep it short.',
  };
}

function escaped(text: string): string {
  return text.replaceAll('$', '$$$$');
}
