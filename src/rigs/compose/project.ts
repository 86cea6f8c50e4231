import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepts, exposedVariables } from '../../deployment/address';
import { logFilesIn } from '../../deployment/container-log-files';
import type { ContainerState, Installation, StepEffect } from '../../deployment/installation';
import type { Query } from '../../deployment/selection';
import { ExperimentError } from '../../errors';
import type { Values } from '../../settings/variables';
import type { CpuMeter } from '../../system/cpu';
import { forCleanup, type Host, poll } from '../../system/host';
import { runCleanup, type ToolOptions } from '../../system/run-tool';
import { logWhileWaiting } from '../../system/waiting';
import { suggestion } from '../../words';
import { withOwnBases } from './base-images';
import { runCompose } from './cli';
import { type Container, Containers } from './containers';
import { Health, stateOf } from './health';
import { isolated } from './isolate';
import { againIfALayerIsLost } from './lost-layer';
import { type Model, parseTarget } from './model';
import { IMAGE_LABEL, removalOf } from './removal';
import { CgroupUsage, ServiceSelection } from './service-selection';

/** What the projects of one gate share. */
export interface ComposeGate {
  readonly name: string;
  readonly setupProject: string;
  readonly expose: Values;
  /** By project, what its images were last built from. */
  readonly builds: Map<string, string>;
}

const LISTENING = { ms: 2 * 60_000, everyMs: 100 };
const ENGINE_LAG_MS = 500;
const LINES_KEPT = 200;
const STEP_LIMITS_IT_MS = 24 * 3600_000;

/** The Compose project of one run, or of `setup`. */
export class Project implements Installation {
  environment: Values;
  private readonly containers: Containers;
  private readonly health: Health;
  private hasRunCommand = false;

  constructor(
    private readonly host: Host,
    private readonly name: string,
    private readonly gate: ComposeGate,
  ) {
    this.environment = { COMPOSE_PROJECT_NAME: name };
    this.containers = new Containers(forCleanup(host), [name, gate.setupProject]);
    this.health = new Health(this.containers);
  }

  get isRunning(): boolean {
    return this.own.length > 0;
  }

  get crashDelayMs(): number {
    return this.health.running.length > 0 ? ENGINE_LAG_MS : 0;
  }

  get hasCpuLimit(): boolean {
    return this.own.some(({ limitCores }) => limitCores > 0);
  }

  private get own(): Container[] {
    return this.health.running.filter(({ project }) => project === this.name);
  }

  async prepare<S extends StepEffect>(
    host: Host,
    steps: readonly S[],
    perform: (step: S) => Promise<void>,
  ): Promise<void> {
    for (const [index, step] of steps.entries()) {
      if (step.run !== undefined && steps[index - 1]?.installs) await this.health.settle(host);
      this.hasRunCommand ||= step.run !== undefined;
      await perform(step);
    }
  }

  /** Builds what the model builds, and starts it. Gives what Compose printed. */
  async up(host: Host, written: Model, options: ToolOptions): Promise<string> {
    const { name, gate } = this;
    const exposed = Object.values(gate.expose).flatMap((target) => parseTarget(target) ?? []);
    const own = isolated(written, { project: name, labels: { [IMAGE_LABEL]: gate.name }, exposed });
    const { model, bases } = withOwnBases(written, own, this.host.scratch);
    const file = join(this.host.scratch, `${name}.compose.json`);
    writeFileSync(file, JSON.stringify(model), { mode: 0o600 });
    this.environment = { ...this.environment, COMPOSE_FILE: file };
    const compose = (...args: string[]): Promise<string> =>
      runCompose(host, ['--project-name', name, '--file', file, ...args], {
        ...options,
        what: `docker compose ${args[0]}`,
        timeoutMs: STEP_LIMITS_IT_MS,
      });
    const builds = Object.entries(model.services ?? {}).flatMap(([service, { image, build, profiles }]) =>
      build && (!profiles || bases.includes(service)) ? { image, build } : [],
    );
    // A command may have changed a file that goes into an image.
    const isBuilt = builds.length === 0 || (gate.builds.get(name) === JSON.stringify(builds) && !this.hasRunCommand);
    let printed = '';
    for (const services of isBuilt ? [] : [...bases.map((base) => [base]), []])
      printed += await logWhileWaiting(
        host,
        () => 'docker compose build',
        () => againIfALayerIsLost(() => compose('build', ...services)),
      );
    gate.builds.set(name, JSON.stringify(builds));
    const start = (): Promise<string> => compose('up', '--detach', '--no-build');
    return (
      printed +
      (await logWhileWaiting(host, () => 'docker compose up', start).catch(async (error: unknown) => {
        // Compose says only that a dependency failed, and the container says why.
        if (!host.signal.aborted) await this.health.inspect();
        throw error;
      }))
    );
  }

  async settle(host: Host, expose: Values): Promise<Values> {
    await this.health.settle(host);
    const variables: Record<string, string> = {};
    for (const [name, target] of Object.entries(expose)) {
      const reach = async (): Promise<Values | undefined> => {
        const { container, port } = this.behind(target);
        const address = await this.containers.addressOf(container, port);
        if (await accepts(address)) return exposedVariables(name, address);
        await this.health.settle(host);
        return undefined;
      };
      const found = await logWhileWaiting(
        host,
        () => `${target} to accept connections`,
        () => poll(host, LISTENING, reach),
      );
      if (!found)
        throw new ExperimentError(
          `Nothing accepts connections at ${target}. Give the port inside the container, and have the server listen on 0.0.0.0.`,
          await this.containers.lastLines(this.behind(target).container, 20),
        );
      Object.assign(variables, found);
    }
    return variables;
  }

  checkHealth(): Promise<unknown> {
    return this.health.inspect();
  }

  incident(excusesDeletion: boolean): Promise<ExperimentError | undefined> {
    return this.health.incident(excusesDeletion);
  }

  acceptChanges(): Promise<void> {
    return this.health.acceptChanges();
  }

  select({ service }: Query): ServiceSelection {
    return new ServiceSelection(
      this.containers,
      this.runningOf(String(service))[0]?.project ?? this.name,
      String(service),
    );
  }

  async cpuMeters(host: Host): Promise<CpuMeter[]> {
    const own = (await this.containers.list()).filter(
      ({ project, state }) => project === this.name && state === 'running',
    );
    if (own.length === 0) return [];
    const usage = new CgroupUsage('peakBytes', this.containers);
    const isLive = await usage.canRead(host, own);
    return [
      {
        isLive,
        isInstant: isLive,
        read: async () => (isLive ? usage.read(host, own) : []),
        processes: () => usage.processes(),
        close: async () => {},
      },
    ];
  }

  async containerStates(logLines: number): Promise<ContainerState[]> {
    const all = await this.containers.list();
    return Promise.all(
      all.map(async (each) => ({
        id: each.id,
        role: each.service,
        isShared: each.project !== this.name,
        state: stateOf(each),
        restarts: each.restarts,
        log: await this.containers.log(each, ['--timestamps', '--tail', String(logLines)]).catch(() => ''),
        logFiles: (host: Host) => logFilesIn(host, each.id),
      })),
    );
  }

  async log(): Promise<string> {
    const logs = this.own.map(
      async (each) => `The end of the log of ${each.name}:\n${await this.containers.lastLines(each, LINES_KEPT)}`,
    );
    return (await Promise.all(logs)).join('');
  }

  remove(host: Host): Promise<void> {
    return runCleanup(host, removalOf([this.name]));
  }

  /** A service that the run does not have may be one of `setup`. */
  private runningOf(service: string): Container[] {
    const [own, all] = [this.own, this.health.running].map((some) => some.filter((each) => each.service === service));
    return (own?.length ? own : all) ?? [];
  }

  private behind(target: string): { container: Container; port: number } {
    const { service = '', port = 0 } = parseTarget(target) ?? {};
    const [container, other] = this.runningOf(service);
    const names = [...new Set(this.health.running.map((each) => each.service))];
    if (!container)
      throw new ExperimentError(
        `expose names ${target}, but no such service is running. ${names.length > 0 ? suggestion(service, names) : 'Start it with a compose step.'}`,
      );
    if (other)
      throw new ExperimentError(
        `${service} has several containers, and Compose does not spread load over them. Expose the proxy in front of them.`,
      );
    return { container, port };
  }
}
