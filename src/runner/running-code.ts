import { basename, join } from 'node:path';
import { type Config, commandsIn } from '../config/config';
import type { Deployment } from '../deployment/deployment';
import { withScripts } from '../deployment/scripts';
import type { Deployed } from '../drivers/driver';
import { changedFiles, gitIn } from '../system/git';
import type { Host } from '../system/host';
import { programsIn } from '../system/running-programs';
import type { Warning } from '../warnings';
import { isWithin } from './checkout-environment';
import type { PlacedVariant } from './layout';
import { Preflight } from './preflight';
import { hashOf } from './shared-builds';

// Scripts may do anything with a path or a variable, but the processes that they start show what came of it.

const HAS_ANOTHER_START_IT = /\b(docker|podman|kubectl|helm|systemctl|supervisorctl|pm2|ssh|make)\b/;

/** Whether a side that has just been deployed runs with another side's gate or code. */
export async function runningCodeWarnings(
  host: Host,
  config: Config,
  sides: readonly PlacedVariant[],
  { variant, deployment }: Deployed,
): Promise<Warning[]> {
  const compared = sides.filter((side) => !side.variant.isRelease);
  const own = compared.find((side) => side.variant.label === variant);
  const others = compared.filter((side) => side !== own);
  if (!own) return [];
  const causes = [
    overriddenGate(config, own, others, deployment),
    await onlySetupRuns(host, config, compared, deployment),
  ];
  for (const other of others.filter(({ checkout }) => checkout.root !== own.checkout.root))
    causes.push(await codeOf(host, other, own, deployment));
  const message = causes.find(Boolean);
  return message ? [{ code: 'reach-unproved', message }] : [];
}

function overriddenGate(
  { gates }: Config,
  { variant }: PlacedVariant,
  others: readonly PlacedVariant[],
  { processes }: Deployment,
): string | undefined {
  for (const child of gates.length > 0 ? processes.alive : []) {
    const [command = '', programs] = [processes.commandOf(child), programsIn(child.process.pid ?? 0)];
    const has = (setting: string): boolean => programs.some(({ environment }) => environment.includes(setting));
    // A command may give a helper a fixed value on purpose.
    const setting = gates
      .filter((gate) => !new RegExp(`\\b${gate}=["']?\\w`).test(command) && !has(`${gate}=${variant.vars[gate]}`))
      .flatMap((gate) => others.map((other) => `${gate}=${other.variant.vars[gate]}`))
      .find(has);
    if (setting)
      return `On ${variant.label}, "${command}" runs with ${setting}, which is another side's value. Find what overrides the gate, such as an .env file.`;
  }
  return undefined;
}

/** Deploy may set a flag in a server that setup started, but then a wait's text can prove it. */
async function onlySetupRuns(
  host: Host,
  config: Config,
  sides: readonly PlacedVariant[],
  deployment: Deployment,
): Promise<string | undefined> {
  const { gates, deploy, benchmarks } = config;
  const mayStartMore =
    benchmarks.some(({ driver, before }) => !driver.from || before) ||
    HAS_ANOTHER_START_IT.test(withScripts(commandsIn(deploy).join('\n'), deployment.folder));
  if (deployment.installation || !deployment.hasSharedBackend || mayStartMore) return undefined;
  const preflight = new Preflight(config, sides, deployment.variables);
  if (preflight.waitsForText() || (await deployment.cpuMeters(host)).length > 0) return undefined;
  const reaches = await Promise.all(gates.map((gate) => preflight.reachOfGate(host, gate)));
  return reaches.includes('nothing') || sides.some(({ variant }) => variant.ref)
    ? 'Every side gets its answers from what setup started, since deploy leaves nothing running. Start the system in deploy, or prove that it changes with "wait: {url, contains}".'
    : undefined;
}

async function codeOf(
  host: Host,
  other: PlacedVariant,
  { variant, checkout }: PlacedVariant,
  deployment: Deployment,
): Promise<string | undefined> {
  const programs = deployment.isRunning ? deployment.processGroups(host).flatMap(programsIn) : [];
  if (programs.length === 0) return undefined;
  const { root, commit } = other.checkout;
  // One of the two may be the working tree, with edits that no commit has.
  const edited = [
    ...(await changedFiles(gitIn(host, root), checkout.commit, '--diff-filter=M')),
    ...(await changedFiles(gitIn(host, checkout.root), commit, '--diff-filter=M')),
  ].filter((name) => hashOf(join(root, name)) !== hashOf(join(checkout.root, name)));
  const isRun = (name: string): boolean =>
    programs.some(
      ({ folder, files }) =>
        (isWithin(root, folder) && !isWithin(checkout.root, folder) && isWithin(folder, join(root, name))) ||
        files.some((file) => basename(file) === basename(name) && hashOf(file) === hashOf(join(root, name))),
    );
  const file = edited.find(isRun);
  return (
    file &&
    `A process of ${variant.label} runs in the folder of ${other.variant.label}, or from its copy of ${file}. Start each side from its own checkout, which is $SOURCE.`
  );
}
