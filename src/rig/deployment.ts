import type { Step } from '../config/step-schema';
import { ExperimentError } from '../errors';
import { exposedNames, type Values, type Variables } from '../plan/variables';
import type { Child } from '../system/child';
import type { CpuMeter } from '../system/cpu';
import { type Host, sleep, withStop } from '../system/host';
import type { Debt } from '../system/ledger';
import { keepArtifacts } from './artifacts';
import { explainedByCheckout } from './checkout-gaps';
import type { Installation } from './cluster/installation';
import { kubeEnvironmentOf } from './cluster/kubeconfig';
import { isReady, type KubeObject } from './cluster/objects';
import type { Rollouts } from './cluster/rollouts';
import { extended, Processes } from './processes';
import type { Site } from './rig';
import type { Charts } from './steps/charts';
import type { StepContext } from './steps/step';
import { performStep } from './steps/steps';

export interface DeploymentPlan {
  /** The folder for its raw output. */
  readonly name: string;
  /** Where its steps start: the config's folder in its own checkout. */
  readonly folder: string;
  /** The same in the working tree, where load scripts come from. */
  readonly configFolder: string;
  readonly site: Site;
  readonly variables: Variables;
  readonly expose: Values;
  readonly charts: Charts;
  readonly installation: Installation | undefined;
  /** What `setup` left running; absent for `setup` itself. */
  readonly shared?: Deployment;
}

const HOOK_CHECK_MS = 3000;

export function toolEnvironmentOf({ kubeconfig, namespace }: Site): Values {
  return { ...kubeEnvironmentOf(kubeconfig), HELM_NAMESPACE: namespace };
}

/** One fresh copy of the system, or what `setup` made: its variables, its processes and its part of the cluster. */
export class Deployment implements StepContext {
  readonly name: string;
  readonly folder: string;
  readonly configFolder: string;
  readonly charts: Charts;
  readonly isSetup: boolean;
  readonly toolEnvironment: Values;
  readonly processes = new Processes();
  readonly saved: Record<string, string> = {};
  variables: Variables;
  /** No step has run since the system was last found ready. */
  isSettled = false;
  private readonly plan: DeploymentPlan;
  private log = '';
  private rollouts: Rollouts | undefined;

  constructor(plan: DeploymentPlan) {
    this.plan = plan;
    this.name = plan.name;
    this.folder = plan.folder;
    this.configFolder = plan.configFolder;
    this.charts = plan.charts;
    this.isSetup = plan.shared === undefined;
    this.toolEnvironment = toolEnvironmentOf(plan.site);
    this.variables = plan.variables;
  }

  /** Whether anything of it is still running. */
  get isRunning(): boolean {
    return !this.processes.isEmpty || (this.plan.installation?.watch.pods.some(isReady) ?? false);
  }

  get hasPods(): boolean {
    return (this.plan.installation?.watch.pods.length ?? 0) > 0;
  }

  /** The processes that its steps left running, or if there are none, those of `setup`. */
  get background(): Child[] {
    return this.processes.isEmpty ? (this.plan.shared?.background ?? []) : this.processes.alive;
  }

  get isTunnelled(): boolean {
    return this.plan.installation?.isTunnelled ?? false;
  }

  get hasCpuLimit(): boolean {
    const containers = this.plan.installation?.ownPods.flatMap(({ spec }) => spec.containers ?? []);
    return containers?.some(({ resources }) => resources?.limits?.cpu !== undefined) ?? false;
  }

  get environment(): Values {
    return { ...this.variables.environment(), ...this.toolEnvironment };
  }

  /** 0 for a URL that is not an exposed one. */
  replicasBehind(url: string): number {
    return this.plan.installation?.replicasBehind(url) ?? 0;
  }

  /** For steps that are timed, or that come just before a timed request: nothing is waited for between them. */
  async perform(host: Host, steps: readonly Step[] = []): Promise<void> {
    for (const step of steps) {
      const wanted = this.exposedFor(step);
      if (Object.keys(wanted).length > 0) await this.settle(host, wanted);
      await (step.helm ? this.watchingHooks(host, step) : performStep(host, step, this)).catch((error: unknown) => {
        throw error === host.signal.reason ? error : explainedByCheckout(error, this);
      });
      this.isSettled = false;
    }
  }

  /** For steps that bring the system up: each waits for what it may need of the earlier ones. `onProgress` is called first, and after each. */
  async prepare(host: Host, steps: readonly Step[], onProgress?: () => void): Promise<void> {
    this.plan.installation?.removal.record(host);
    this.rollouts = this.plan.installation?.rollouts();
    onProgress?.();
    for (const step of steps) {
      if (step.run !== undefined) await this.rollouts?.beforeCommand(host);
      else if (step.helm ?? step.apply ?? step.restart) await this.rollouts?.beforeInstall(host);
      await this.perform(host, [step]);
      onProgress?.();
    }
    await this.rollouts?.beforeInstall(host);
    this.rollouts = undefined;
  }

  installed(objects: readonly KubeObject[], how: { isRelease: boolean }): void {
    this.cluster().include(objects);
    this.rollouts?.add(objects, how);
  }

  /** Waits until the system is ready to be measured. */
  async settle(host: Host, expose = this.isSetup ? {} : this.plan.expose): Promise<void> {
    this.checkProcesses();
    const exposed = await this.plan.installation?.settle(host, this.variables.expand(expose));
    this.variables = this.variables.with(exposed ?? {});
    this.isSettled = true;
  }

  /** A process or pod that has ended since the system settled. */
  async incident(excusesDeletion = false): Promise<ExperimentError | undefined> {
    return this.processIncident() ?? (await this.plan.installation?.watch.incident(excusesDeletion));
  }

  /** Takes the system as it is now to be in order, whatever has ended or restarted. */
  async acceptChanges(): Promise<void> {
    this.processes.forgive();
    this.plan.shared?.processes.forgive();
    await this.plan.installation?.watch.acceptChanges();
  }

  async cpuMeters(host: Host): Promise<CpuMeter[]> {
    const { installation } = this.plan;
    return [
      ...(this.processes.isEmpty ? [] : [this.processes.cpuMeter(host)]),
      ...(installation?.ownPods.length ? await installation.cpuMeters(host) : []),
    ];
  }

  /** Ends its processes, and keeps what they and its steps wrote. */
  async end(host: Host): Promise<{ code: string; message: string }[]> {
    this.note(await this.processes.stop());
    await host.programs.stopStrays(this.name);
    if (this.log !== '') host.keep(`${this.name}/steps.log`, this.log);
    return keepArtifacts(host, this.name).map((message) => ({ code: 'artifact-not-kept', message }));
  }

  async uninstall(host: Host): Promise<void> {
    await this.plan.installation?.remove(host);
  }

  cluster(): Installation {
    if (!this.plan.installation) throw new Error('A step that needs a cluster got past the config checks.');
    return this.plan.installation;
  }

  save(name: string, value: string): void {
    this.saved[name] = value;
    this.variables = this.variables.with(this.saved);
  }

  note(text: string): void {
    this.log = extended(this.log, text);
  }

  shellFor(command: string): Pick<Debt, 'program' | 'args' | 'cwd' | 'env'> {
    return { program: 'bash', args: ['-eo', 'pipefail', '-c', command], cwd: this.folder, env: this.environment };
  }

  startShell(host: Host, command: string): Child {
    host.signal.throwIfAborted();
    const { program, args, ...options } = this.shellFor(command);
    return host.programs.start(program, args, { ...options, owner: this.name });
  }

  async checkHealth(): Promise<void> {
    this.checkProcesses();
    await this.plan.installation?.watch.inspect();
  }

  private processIncident(): ExperimentError | undefined {
    return this.processes.incident() ?? this.plan.shared?.processes.incident();
  }

  private checkProcesses(): void {
    const incident = this.processIncident();
    if (incident) throw explainedByCheckout(new ExperimentError(`${incident.message}.`, incident.output), this);
  }

  /** A step that names an exposed variable before the deploy is over needs the system to be up first. */
  private exposedFor(step: Step): Values {
    const lacked = this.variables.lackedBy(JSON.stringify(step));
    const entries = Object.entries(this.plan.expose);
    return Object.fromEntries(entries.filter(([name]) => exposedNames(name).some((each) => lacked.includes(each))));
  }

  /** Helm waits for a chart's hooks in silence, even for one whose pod can never start. */
  private async watchingHooks(host: Host, step: Step): Promise<void> {
    await withStop(host, async (watched, stop) => {
      const watching = (async (): Promise<never> => {
        for (;;) {
          await sleep(watched, HOOK_CHECK_MS);
          await this.checkHealth();
        }
      })().catch(stop);
      try {
        await performStep(watched, step, this);
      } finally {
        stop(undefined);
        await watching;
      }
    });
  }
}
