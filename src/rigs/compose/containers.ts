import { type Address, isLocalNetwork } from '../../deployment/address';
import type { Replica } from '../../deployment/selection';
import { ExperimentError } from '../../errors';
import type { Host } from '../../system/host';
import { runTool, tryTool } from '../../system/run-tool';
import { PROJECT_LABEL } from './removal';

/** What we read of `docker inspect`. */
interface Inspected {
  readonly Id: string;
  readonly RestartCount: number;
  readonly Config: { readonly Labels: Readonly<Record<string, string>> };
  readonly State: {
    readonly Status: string;
    readonly ExitCode: number;
    readonly OOMKilled: boolean;
    readonly StartedAt: string;
    readonly Health?: {
      readonly Status: string;
      readonly FailingStreak?: number;
      readonly Log: readonly { readonly Output: string }[] | null;
    };
  };
  readonly HostConfig: { NetworkMode: string; NanoCpus: number; CpuQuota: number; CpuPeriod: number };
  readonly NetworkSettings: {
    readonly Ports: Readonly<Record<string, readonly { readonly HostPort: string }[] | null>> | null;
    readonly Networks: Readonly<Record<string, { readonly IPAddress: string; readonly Gateway: string }>> | null;
  };
}

export interface Container extends Replica {
  readonly project: string;
  readonly service: string;
  readonly hasEnded: boolean;
  readonly inspected: Inspected;
}

const DEFAULT_CPU_PERIOD = 100_000;
const PROXY_HANG_UP_MS = 200;

/** The containers of some projects, without those of `compose run`. */
export class Containers {
  /** Docker counts only the restarts that it decides on itself. */
  private readonly starts = new Map<string, Set<string>>();

  constructor(
    private readonly host: Host,
    private readonly projects: readonly string[],
  ) {}

  async list(mayRetry = true): Promise<Container[]> {
    const format = `{{.ID}} {{.Label "${PROJECT_LABEL}"}}`;
    const filter = 'label=com.docker.compose.oneoff=False';
    const lines = (await runTool(this.host, 'docker', ['ps', '--all', '--filter', filter, '--format', format])).split(
      '\n',
    );
    const ids = lines
      .map((line) => line.split(' '))
      .flatMap(([id = '', project = '']) => (this.projects.includes(project) ? id : []));
    if (ids.length === 0) return [];
    // One may be removed between the two commands.
    const json = await (mayRetry ? tryTool : runTool)(this.host, 'docker', ['inspect', ...ids]);
    if (json === undefined) return this.list(false);
    return (JSON.parse(json) as Inspected[]).map((each) => this.containerOf(each));
  }

  /** Both of its streams. */
  log({ id, name }: Container, args: readonly string[]): Promise<string> {
    return runTool(this.host, 'bash', ['-c', 'docker logs "$@" 2>&1', 'logs', ...args, id], {
      what: `Reading the log of ${name}`,
    });
  }

  lastLines(container: Container, count: number): Promise<string> {
    return this.log(container, ['--tail', String(count)]).catch(() => '');
  }

  /** Its own address where this machine can reach that, since Docker's proxy adds time and CPU of its own. */
  async addressOf({ name, inspected }: Container, port: number): Promise<Address> {
    const { HostConfig, NetworkSettings } = inspected;
    if (HostConfig.NetworkMode === 'host') return { host: '127.0.0.1', port };
    const owner = /^container:(.+)/.exec(HostConfig.NetworkMode)?.[1];
    const sharer = owner && (await this.list()).find(({ id }) => id === owner);
    if (sharer) return this.addressOf(sharer, port);
    const direct = Object.values(NetworkSettings.Networks ?? {}).find(({ Gateway }) => isLocalNetwork(Gateway));
    if (direct) return { host: direct.IPAddress, port };
    const published = NetworkSettings.Ports?.[`${port}/tcp`]?.[0]?.HostPort;
    if (published) return { host: '127.0.0.1', port: Number(published), hangUpMs: PROXY_HANG_UP_MS };
    throw new ExperimentError(
      `Port ${port} of ${name} is out of this machine's reach. List it under the service's "ports", on a network that is not internal.`,
    );
  }

  private containerOf(inspected: Inspected): Container {
    const { Id: id, Config, State, HostConfig, RestartCount } = inspected;
    const service = Config.Labels['com.docker.compose.service'] ?? '';
    const name = `${service}-${Config.Labels['com.docker.compose.container-number']}`;
    const starts = this.starts.get(id) ?? new Set();
    if (State.Status === 'running') this.starts.set(id, starts.add(State.StartedAt));
    const quota = Math.max(0, HostConfig.CpuQuota) / (HostConfig.CpuPeriod || DEFAULT_CPU_PERIOD);
    return {
      inspected,
      id,
      name,
      service,
      project: Config.Labels[PROJECT_LABEL] ?? '',
      containers: [name],
      restarts: Math.max(RestartCount, starts.size - 1),
      hasEnded: /exited|dead|removing/.test(State.Status),
      state: State.Status === 'running' ? 'running' : 'starting',
      isReady: State.Status === 'running' && (State.Health?.Status ?? 'healthy') === 'healthy',
      limitCores: HostConfig.NanoCpus / 1e9 || quota || Number.NaN,
    };
  }
}
