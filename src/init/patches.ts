import { type ContainerSpec, containersIn, type KubeObject, WORKLOAD_KINDS } from '../rigs/kubernetes/client/objects';
import { podSpecOf } from '../rigs/kubernetes/pod-images';
import { namespaceFlag, quoted } from './workloads';

/** What one container gets on each side. */
export interface Change {
  readonly object: KubeObject;
  readonly container: ContainerSpec;
  readonly image?: string;
  readonly env?: readonly [name: string, variable: string];
}

/** Without this the first pods stay until the new ones are ready, and fail the run if their image cannot be pulled. */
const REPLACE_AT_ONCE = 'strategy: {type: Recreate, rollingUpdate: null}, ';

/** Only workloads can be changed once they exist, and only plain names are safe in a command. */
export function canPatch({ object, container, env }: Change): boolean {
  return (
    WORKLOAD_KINDS.includes(object.kind) && [container.name, env?.[0] ?? 'a'].every((name) => /^[\w.-]+$/.test(name))
  );
}

/** The manifests stay as they are. Workloads that get the same patch share a command. */
export function patchesFor(changes: readonly Change[]): string[] {
  const namesByCommand = new Map<string, string[]>();
  for (const object of new Set(changes.map((change) => change.object))) {
    const entriesOf = (containers: readonly ContainerSpec[] | undefined): string[] =>
      (containers ?? []).flatMap(({ name }) => {
        const own = changes.filter((change) => change.object === object && change.container.name === name);
        const fields = own.flatMap(({ image, env }) => [
          ...(image ? [`image: '${image}'`, 'imagePullPolicy: IfNotPresent'] : []),
          ...(env ? [`env: [{name: '${env[0]}', value: '$${env[1]}'}]`] : []),
        ]);
        return fields.length > 0 ? [`\n    {name: '${name}', ${fields.join(', ')}}`] : [];
      });
    const lists = Object.entries({ containers: containersIn(object), initContainers: podSpecOf(object).initContainers })
      .map(([list, containers]) => [list, entriesOf(containers)] as const)
      .flatMap(([list, entries]) => (entries.length > 0 ? `${list}: [${entries.join(',')}]` : []));
    const strategy = object.kind === 'Deployment' ? REPLACE_AT_ONCE : '';
    const patch = `\n  spec: {${strategy}template: {spec: {${lists.join(', ')}}}}`;
    const command = `kubectl patch ${object.kind.toLowerCase()} \0${namespaceFlag(object)} --patch "${patch}"\n`;
    namesByCommand.set(command, [...(namesByCommand.get(command) ?? []), quoted(object.metadata.name)]);
  }
  return [...namesByCommand].map(([command, names]) => command.replace('\0', () => names.join(' ')));
}
