import type { Host } from '../system/host';
import type { ContainerState } from './installation';
import type { Step } from './step';

export const LOG_LINES = 20_000;
const MAY_REMOVE = /\b(kubectl|helm|docker)\b.*\b(delete|uninstall|rm|down)\b|\.(ba)?sh\b/s;

/** A run's containers, with those that a step has removed after the load, such as a Job's. */
export class SeenContainers {
  private readonly earlier = new Map<string, ContainerState>();

  constructor(private readonly read: (host: Host, logLines: number) => Promise<ContainerState[]>) {}

  async keepBefore(host: Host, steps: readonly Step[] = []): Promise<void> {
    if (!steps.some(({ run = '' }) => MAY_REMOVE.test(run))) return;
    // The steps clean up, and must run even if the rig does not answer.
    for (const each of await this.read(host, LOG_LINES).catch(() => [])) this.earlier.set(each.id, each);
  }

  async states(host: Host): Promise<ContainerState[]> {
    const now = await this.read(host, LOG_LINES);
    const gone = [...this.earlier.values()].filter(({ id }) => !now.some((each) => each.id === id));
    const hasEnded = ({ state }: ContainerState): boolean => state === 'done' || state === 'failed';
    return [...now, ...gone.map((each) => (hasEnded(each) ? each : { ...each, state: 'idle' as const, restarts: 0 }))];
  }
}
