import { containersIn, type KubeObject } from '../rigs/kubernetes/client/objects';
import { type Choices, few, ranked, scoreOf } from './choices';
import { hasWord, wordsIn } from './names';

/** A setting that may be a feature gate. */
export interface Switch {
  /** As the chart or the container names it. */
  readonly key: string;
  readonly variable: string;
  readonly values: readonly [off: unknown, on: unknown];
  readonly isOn: boolean;
  /** Its name says that it is a gate. */
  readonly isNamedSo: boolean;
  readonly score: number;
}

const POSITIONS: readonly (readonly [unknown, unknown])[] = [
  [false, true],
  ['false', 'true'],
  ['0', '1'],
  ['off', 'on'],
  ['disabled', 'enabled'],
];
const GATE_WORD = /^(features?|gates?|ff|experiments?|experimental|toggles?)$/;
const SPEED_WORD =
  /^(cach(e|ing)|pool(ing)?|batch(ing)?|async|lazy|fast|parallel|prefetch|compress(ion)?|stream(ing)?|new|v2)$/;
/** Switches of the deployment, or of its diagnostics, rather than of the program's work. */
const PLUMBING =
  /^(ingress|gateway|istio|openshift|nodeport|psp|keda|autoscaling|hpa|vpa|rbac|account|persistence|metrics|monitor(ing)?|prometheus|grafana|dashboards?|pdb|disruption|polic(y|ies)|security|privileged|probes?|tls|ssl|insecure|certs?|certificate|host|crds?|create|install|hooks?|jobs?|debug|verbose|logs?|logging|pprof|profil(er|ing)|coverage|tracing|analytics|telemetry|tests?|faults?|auth|authentication|election|daemon|postgres(ql)?|mysql|mariadb|mongo(db)?|redis|influxdb)$/;
const CALLED_A_GATE =
  /\b(feature[ -](gate|flag)|gates|experimental|alpha|beta|opts?[ -]in(to)?|opts\b.*\binto|off by\W+default|RFC|KEP)\b/i;
const MOST_TRIED = 8;

/** The likeliest first. `commentOn` gives the words written above a key. */
export function switchesAmong(
  settings: Iterable<readonly [string, unknown]>,
  commentOn: (key: string) => string | undefined = () => '',
): Switch[] {
  const found = [...settings].flatMap(([key, value]) => {
    const values = POSITIONS.find((pair) => pair.includes(value));
    if (!values) return [];
    const subject = key.replace(/\.(enabled?|mode)$/i, '');
    const [isOn, isNamedSo] = [value === values[1], hasWord(key, GATE_WORD)];
    const isPlumbing = hasWord(key, PLUMBING) || /(http|grpc)Route\b|(^|\.)service\./i.test(key);
    const mayBeACount = values[0] === '0' && !hasWord(key, /^(enabled?|use)$/);
    if (!isNamedSo && (isOn || isPlumbing || mayBeACount)) return [];
    const score = scoreOf(
      [6, isNamedSo],
      [3, CALLED_A_GATE.test(`${commentOn(key)} ${commentOn(subject)}`)],
      [2, hasWord(subject, SPEED_WORD)],
      [1, subject !== key || hasWord(key, /^(enabled?|use)$/)],
      [-1, hasWord(key, /^(disabled?|skip|no)$/)],
      [-3, isOn],
      [-2, isPlumbing],
    );
    return [{ key, variable: variableFor(subject), values, isOn, isNamedSo: isNamedSo && !isPlumbing, score }];
  });
  return ranked(found);
}

/** Flips the likeliest in a trial rendering. A gate changes what the programs are told, and adds no workload. */
export async function provedByRendering(
  switches: readonly Switch[],
  before: readonly KubeObject[],
  render: (key: string, value: string) => Promise<readonly KubeObject[]>,
): Promise<Switch[]> {
  const tried = switches.slice(0, MOST_TRIED).map(async (each) => {
    const after = await render(each.key, String(each.values[each.isOn ? 0 : 1]));
    if (JSON.stringify(after) === JSON.stringify(before)) return [];
    const isTold = after.length > 0 && settingsIn(after) !== settingsIn(before);
    const addsPods = after.flatMap(containersIn).length > before.flatMap(containersIn).length;
    const score = each.score + scoreOf([isTold ? 2 : -2, true], [-2, addsPods]);
    return [{ ...each, score, isNamedSo: each.isNamedSo && after.length > 0 }];
  });
  return ranked([...(await Promise.all(tried)).flat(), ...switches.slice(MOST_TRIED)]);
}

/** Secrets are left out, since charts fill them with random text. */
function settingsIn(objects: readonly KubeObject[]): string {
  const ofContainers = objects.flatMap(containersIn).map((container) => {
    const { command, args, env } = container as { command?: unknown; args?: unknown; env?: unknown };
    return [command, args, env];
  });
  return JSON.stringify([ofContainers, objects.filter(({ kind }) => kind === 'ConfigMap')]);
}

/** A wrong gate makes two equal sides, which pass every guard. So one is taken unasked only if it is the one named a gate. */
export async function chooseGate(switches: readonly Switch[], choices: Choices): Promise<Switch | undefined> {
  const named = switches.filter(({ isNamedSo, isOn }) => isNamedSo && !isOn);
  if (named.length === 1 || switches.length === 0) return named[0];
  const picked = await choices.pick<{ label: string; gate?: Switch }>('What should be compared?', [
    { label: 'each change with its base' },
    ...switches.map((gate) => ({ label: `${gate.key}, off and on`, gate })),
  ]);
  const keys = switches.map(({ key }) => key);
  if (!picked)
    choices.doubt(
      `To compare a feature gate instead, see "variants" in the config. Possible gates, best first: ${few(keys)}.`,
    );
  return picked?.gate;
}

/** features.routeCache gives GATE_ROUTE_CACHE, which cannot be a variable that a shell already has. */
function variableFor(subject: string): string {
  return ['GATE', ...wordsIn(subject.split('.').at(-1) ?? '')].join('_').toUpperCase();
}
