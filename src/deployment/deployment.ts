import { ExperimentError } from '../errors';
import { exposedNames, type Values, type Variables } from '../settings/variables';
import type { Child } from '../system/child';
import type { CleanupCommand } from '../system/cleanup-list';
import { type CpuMeter, processGroupMeter } from '../system/cpu';
import type { Host } from '../system/host';
import type { Warning } from '../warnings';
import { keepArtifacts } from './artifacts';
import { type Installation, type Site, toolEnvironmentOf } from './installation';
import { explainedByCheckout, type Folders } from './missing-in-checkout';
import { plainContainerStates } from './plain-containers';
import { extended, Processes } from './processes';
import { SeenContainers } from './seen-containers';
import type { Query, Selection } from './selection';
import { performStep, type Step, type StepContext } from './step';

export interface DeploymentPlan extends Folders {
  /** Names the run, and its place under runs/ in the results. */
  readonly name: string;
  readonly site: Site;
  readonly variables: Variables;
  /** For its commands, in place of what they would inherit. */
  readonly environment?: Values;
  readonly expose?: Values;
  readonly installation?: Installation;
  /** What `setup` left running; absent for `setup` itself. */
  readonly shared?: Deployment;
  /** The deployment whose running system this one uses, where all sides have the same. */
  readonly system?: Deployment;
}

/** One fresh copy of the system, or what `setup` made: its variables, its processes and its part of the rig. */
export class Deployment implements StepContext {
  readonly name: string;
  /** The config's folder in this variant's checkout, where its steps run and write. */
  readonly folder: string;
  /** The config's folder in the working tree, where load scripts come from. */
  readonly configFolder: string;
  readonly installation: Installation | undefined;
  readonly isSetup: boolean;
  /** The one that started its processes and containers, which is usually itself. */
  readonly system: Deployment;
  readonly processes: Processes;
  readonly saved: Record<string, string> = {};
  /** By command, what its steps have printed, except those that are timed. */
  readonly stepOutputs = new Map<string, string>();
  readonly containers = new SeenContainers(async (host, logLines) => [
    ...((await this.installation?.containerStates(logLines)) ?? []),
    ...(await plainContainerStates(host, this.system.stepOutputs, this.variables.expandIfKnown, logLines)),
  ]);
  variables: Variables;
  /** No step has run since the system was last found ready. */
  isSettled = false;
  private log = '';
  /** What the steps have printed since `performAndRead` began. */
  private printed: string | undefined;

  constructor(private readonly plan: DeploymentPlan) {
    this.name = plan.name;
    this.folder = plan.folder;
    this.configFolder = plan.configFolder;
    this.installation = plan.installation;
    this.isSetup = plan.shared === undefined;
    this.variables = plan.variables;
    this.system = plan.system ?? this;
    this.processes = plan.system?.processes ?? new Processes();
  }

  /** Whether `setup` left something running, which every side may use. */
  get hasSharedBackend(): boolean {
    return this.plan.shared?.isRunning === true;
  }

  get sharedProcesses(): Processes | undefined {
    return this.plan.shared?.processes;
  }

  get isRunning(): boolean {
    return !this.processes.isEmpty || this.installation?.isRunning === true;
  }

  /** All of the system that it is known to have ends with the run. */
  get isThrownAway(): boolean {
    return this.system === this && this.isRunning && !this.hasSharedBackend;
  }

  /** The processes that its steps left running, or if there are none, those of `setup`. */
  get background(): Child[] {
    return this.processes.isEmpty ? (this.plan.shared?.background ?? []) : this.processes.alive;
  }

  /** Of its background processes and the daemons that they started, or if there are none, those of `setup`. */
  processGroups(host: Host): number[] {
    const own = this.ownGroups(host);
    return own.length > 0 ? own : (this.plan.shared?.processGroups(host) ?? []);
  }

  get toolEnvironment(): Values {
    return { ...toolEnvironmentOf(this.plan.site), ...this.installation?.environment };
  }

  /** For steps that are timed, or that come just before a timed request: nothing is waited for between them. */
  async perform(host: Host, steps: readonly Step[] = []): Promise<void> {
    for (const step of steps) {
      const wanted = this.exposedFor(step);
      if (Object.keys(wanted).length > 0) await this.settle(host, wanted);
      await performStep(host, step, this).catch((error: unknown) => {
        throw error === host.signal.reason ? error : explainedByCheckout(error, this);
      });
      this.isSettled = false;
    }
  }

  /** Gives what the steps printed. */
  async performAndRead(host: Host, steps: readonly Step[]): Promise<string> {
    this.printed = '';
    try {
      await this.perform(host, steps);
      return this.printed;
    } finally {
      this.printed = undefined;
    }
  }

  /** For steps that bring the system up: each waits for what it may need of the earlier ones. `onProgress` is called before and after each. */
  async prepare(host: Host, steps: readonly Step[], onProgress?: () => void): Promise<void> {
    const perform = async (step: Step): Promise<void> => {
      onProgress?.();
      await this.perform(host, [step]);
      onProgress?.();
    };
    if (this.installation) return this.installation.prepare(host, steps, perform);
    for (const step of steps) await perform(step);
  }

  /** Waits until the system is ready to be measured. */
  async settle(host: Host, expose = this.isSetup ? {} : this.plan.expose): Promise<void> {
    this.checkProcesses();
    const exposed = await this.installation?.settle(host, this.variables.expand(expose ?? {}));
    this.variables = this.variables.with(exposed ?? {});
    this.isSettled = true;
  }

  /** A process or container that has ended since the system settled. */
  async incident(excusesDeletion = false): Promise<ExperimentError | undefined> {
    return this.processIncident() ?? (await this.installation?.incident(excusesDeletion));
  }

  /** Takes the system as it is now to be in order, whatever has ended or restarted. */
  async acceptChanges(): Promise<void> {
    this.processes.ignoreEnded();
    this.plan.shared?.processes.ignoreEnded();
    await this.installation?.acceptChanges();
  }

  async cpuMeters(host: Host): Promise<CpuMeter[]> {
    const groups = this.ownGroups(host);
    const ofProcesses = groups.length > 0 ? [processGroupMeter(host, groups)] : [];
    return [...ofProcesses, ...((await this.installation?.cpuMeters(host)) ?? [])];
  }

  /** Ends its processes, and keeps what they and its steps wrote. */
  async end(host: Host): Promise<Warning[]> {
    if (this.system === this) {
      this.note(await this.processes.stop());
      await host.programs.stopOrphans(this.name);
      this.note((await this.installation?.log?.()) ?? '');
    }
    if (this.log !== '') host.keep(`${this.name}/steps.log`, this.log);
    return keepArtifacts(host, this.name).map((message) => ({ code: 'artifact-not-kept', message }));
  }

  async uninstall(host: Host): Promise<void> {
    await this.installation?.remove(host);
  }

  select(query: Query): Selection {
    if (!this.installation) throw new Error('A selector got past the config checks without a rig for it.');
    return this.installation.select(this.variables.expand(query));
  }

  save(name: string, value: string): void {
    this.saved[name] = value;
    this.variables = this.variables.with(this.saved);
  }

  note(text: string): void {
    this.log = extended(this.log, text);
    if (this.printed !== undefined) this.printed = extended(this.printed, text);
  }

  notePrinted(command: string, text: string): void {
    if (this.printed === undefined) this.stepOutputs.set(command, extended(this.stepOutputs.get(command) ?? '', text));
  }

  shellFor(command: string): Pick<CleanupCommand, 'program' | 'args' | 'cwd' | 'env'> {
    const env = { ...this.plan.environment, ...this.variables.environment(), ...this.toolEnvironment };
    return { program: 'bash', args: ['-eo', 'pipefail', '-c', command], cwd: this.folder, env };
  }

  startShell(host: Host, command: string): Child {
    host.signal.throwIfAborted();
    const { program, args, ...options } = this.shellFor(host.programs.marking(command));
    return host.programs.start(program, args, { ...options, owner: this.system.name });
  }

  async checkHealth(): Promise<void> {
    this.checkProcesses();
    await this.installation?.checkHealth();
  }

  private ownGroups({ programs }: Host): number[] {
    return [
      ...this.processes.alive.flatMap(({ process }) => process.pid ?? []),
      ...programs.detachedGroupsOf(this.system.name),
    ];
  }

  private processIncident(): ExperimentError | undefined {
    return this.processes.incident() ?? this.plan.shared?.processes.incident();
  }

  private checkProcesses(): void {
    const incident = this.processIncident();
    if (incident) throw explainedByCheckout(new ExperimentError(`${incident.message}.`, incident.output), this);
  }

  /** A step that names an exposed variable before the deploy is over needs the system to be up first. */
  private exposedFor({ written }: Step): Values {
    const lacked = this.variables.lackedBy(JSON.stringify(written));
    const entries = Object.entries(this.plan.expose ?? {});
    return Object.fromEntries(entries.filter(([name]) => exposedNames(name).some((each) => lacked.includes(each))));
  }
}
