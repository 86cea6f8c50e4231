import { urlOf } from '../../deployment/address';
import type {
  ContainerUsage,
  LogPart,
  MemoryReading,
  PortConnection,
  Selection,
  UsageSource,
} from '../../deployment/selection';
import { ExperimentError } from '../../errors';
import { countOf } from '../../settings/quantities';
import { type Cgroup, type ContainerProcess, findCgroups } from '../../system/cgroups';
import type { Host } from '../../system/host';
import type { Container, Containers } from './containers';

export class ServiceSelection implements Selection<Container> {
  readonly subject: string;

  constructor(
    private readonly containers: Containers,
    private readonly project: string,
    private readonly service: string,
  ) {
    this.subject = `container of the service ${service} in the project ${project}`;
  }

  async alive(): Promise<Container[]> {
    return (await this.all()).filter(({ hasEnded }) => !hasEnded);
  }

  async ended(): Promise<Map<string, string>> {
    const ended = (await this.all()).filter(({ hasEnded }) => hasEnded);
    return new Map(ended.map(({ id, name, inspected }) => [`${id} ${inspected.State.StartedAt}`, name]));
  }

  usage(memory: MemoryReading): CgroupUsage {
    return new CgroupUsage(memory, this.containers);
  }

  async logLines(container: Container, _name: string, part: LogPart): Promise<string[]> {
    const since = typeof part === 'object' && part.since ? ['--since', part.since] : [];
    const log = await this.containers.log(container, ['--timestamps', ...(part === 'last' ? ['--tail', '1'] : since)]);
    const lines = log.split('\n').filter(Boolean);
    return part === 'first' ? lines.slice(0, 1) : lines;
  }

  async connect(_host: Host, container: Container, port: string): Promise<PortConnection> {
    return { url: urlOf(await this.containers.addressOf(container, countOf(port))) };
  }

  private async all(): Promise<Container[]> {
    const all = await this.containers.list();
    return all.filter(({ project, service }) => project === this.project && service === this.service);
  }
}

/** `docker stats` rounds its figures and takes seconds, so the kernel's own counters are read. */
export class CgroupUsage implements UsageSource<Container> {
  readonly isCurrent = true;
  private readonly cgroups = new Map<string, Cgroup>();

  constructor(
    private readonly memory: MemoryReading,
    private readonly all: Containers,
  ) {}

  processes(): ContainerProcess[] {
    return [...this.cgroups.values()].flatMap((cgroup) => cgroup.processes());
  }

  /** False where Docker runs in a virtual machine. */
  async canRead(host: Host, containers: readonly Container[]): Promise<boolean> {
    const unknown = containers.map(({ id }) => id).filter((id) => !this.cgroups.has(id));
    if (unknown.length > 0) for (const [id, cgroup] of await findCgroups(host, unknown)) this.cgroups.set(id, cgroup);
    return containers.length === 0 || this.cgroups.size > 0;
  }

  async read(host: Host, containers: readonly Container[]): Promise<ContainerUsage[]> {
    // One that has just ended has no counters either, so the others decide.
    const running = async (): Promise<Container[]> =>
      (await this.all.list()).filter(({ state }) => state === 'running');
    if (!(await this.canRead(host, containers)) && !(await this.canRead(host, await running())))
      throw new ExperimentError(
        "the containers' counters are not on this machine, as under Docker Desktop; run on Linux",
      );
    return containers.flatMap(({ id, name, service, limitCores }) => {
      const cgroup = this.cgroups.get(id);
      const [seconds, bytes] = [cgroup?.seconds(), cgroup?.[this.memory]()];
      if (seconds === undefined || bytes === undefined) return [];
      return [
        {
          name,
          replica: name,
          role: service,
          seconds,
          bytes,
          at: performance.now(),
          limitCores: limitCores || undefined,
        },
      ];
    });
  }

  fresh(host: Host, containers: readonly Container[]): Promise<ContainerUsage[]> {
    return this.read(host, containers);
  }
}
