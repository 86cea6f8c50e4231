import { type Benchmark, type Config, stepListsOf } from '../config/config';
import type { Proof } from '../deployment/step';
import type { Deployed } from '../drivers/driver';
import { ExperimentError } from '../errors';
import { type Host, poll, sleep } from '../system/host';
import { inStage, type Journal } from './journal';
import { isAffirmed, provenBy } from './proof-text';

const RECHECK = { ms: 1000, everyMs: 100 };
const UNDER_LOAD = { firstMs: 150, mostMs: 1000 };
/** Each request reaches one at random, so this misses a given one under 2% of the time. */
const TRIES_A_REPLICA = 4;
/** As in `cache=$CACHE state=ready`, or `"cache": $CACHE, "state": "ready"`. */
const BETWEEN_CLAUSES = /[,;]\s*|(?<![:=\s])\s+(?![:=\s])/;

const triesFor = (replicas: number): number => (replicas > 1 ? TRIES_A_REPLICA * replicas : 1);

/** The waits whose text shows that a gate took effect. */
export class Proofs {
  constructor(
    private readonly config: Config,
    private readonly journal: Journal,
  ) {}

  /** Each side must still be itself. Where both read their gate from one place, the later deploy changes the earlier. */
  async recheck(
    host: Host,
    sides: readonly Deployed[],
    when: string,
    phase: 'deploy' | 'switch' = 'deploy',
  ): Promise<void> {
    const fix =
      sides.length > 1
        ? 'Unless the system turned the gate off by itself, give each side its own source of flags, or use "pairing: flip".'
        : 'Find out what changes it.';
    for (const side of sides) {
      const { variant, deployment } = side;
      const gone = `The wait step's text was there after the ${phase}, and gone ${when}, so ${variant} may have had the other side's value. ${fix}`;
      for (const proof of this.config[phase].flatMap((step) => this.clausesOnGates(step.proof, side))) {
        const replicas = proof.replicas(deployment);
        for (let tries = triesFor(replicas); tries > 0; tries--)
          await inStage(`the check that ${variant} has its gate`, () => this.check(host, side, proof, gone, replicas));
      }
    }
  }

  /** A load may use up what its own steps waited for, so only the other side's text counts against it. */
  async recheckAfter(host: Host, benchmark: Benchmark, side: Deployed): Promise<void> {
    const lists = stepListsOf(benchmark).filter(({ path, steps }) => steps.length > 0 && path[0] !== 'after');
    // Steps within the load may flip the gate on purpose.
    if (lists.some(({ path, precedesLoad }) => !precedesLoad || path[0] === 'stages')) return;
    for (const proof of lists.flatMap(({ steps }) => steps).flatMap((step) => this.clausesOnGates(step.proof, side))) {
      for (let tries = triesFor(proof.replicas(side.deployment)); tries > 0; tries--) {
        const { own, other } = await this.ask(host, proof, side);
        if (other === undefined) continue;
        const message = `A wait step found "${own}" on ${side.variant} before the load, and after it the answer had the other side's "${other}". Find out what changes it. If the sides share their flags, use "pairing: flip", and if the load resets the gate, do that in "after".`;
        if (!benchmark.driver.mayCleanUp?.(side.deployment.configFolder)) throw new ExperimentError(message);
        this.journal.warn({ code: 'reach-unproved', message }, message);
      }
    }
  }

  /** A breaker may turn a gate off under load, and on again before the check after it. Asks until `host` is stopped. */
  async watch(host: Host, benchmark: Benchmark, side: Deployed): Promise<void> {
    const { driver } = benchmark;
    const { variant, deployment } = side;
    // Steps may flip the gate on purpose, and back again.
    const hasSteps = stepListsOf(benchmark).some(({ path, steps }) => path[0] !== 'before' && steps.length > 0);
    const isOnlyLoad = !hasSteps && (driver.from !== undefined || !driver.mayCleanUp?.(deployment.configFolder));
    const proofs = this.config.deploy.flatMap((step) => this.clausesOnGates(step.proof, side));
    if (!isOnlyLoad || deployment.system !== deployment || proofs.length === 0) return;
    for (let ms = UNDER_LOAD.firstMs; ; ms = Math.min(1.5 * ms, UNDER_LOAD.mostMs)) {
      await sleep(host, ms);
      for (const proof of proofs) {
        const { own, other } = await this.ask(host, proof, side);
        if (other !== undefined)
          throw new ExperimentError(
            `The wait step found "${own}" on ${variant} after the deploy, and under load the answer had the other side's "${other}". Find out what changes it, such as a circuit breaker.`,
          );
      }
    }
  }

  /** The texts that the deploy waited for, and that are gone without telling of the gate. */
  async lostTexts(host: Host, side: Deployed): Promise<string[]> {
    const lost: string[] = [];
    for (const proof of this.config.deploy.flatMap((step) => step.proof ?? [])) {
      if (this.clausesOnGates(proof, side)[0]?.text === proof.text) continue;
      const answer = await proof.answer(host, side.deployment);
      if (answer !== undefined && !isAffirmed(answer, side.deployment.variables.expand(proof.text)))
        lost.push(proof.text);
    }
    return lost;
  }

  /** Other text, such as "queue=0", may rightly have changed. */
  private clausesOnGates(proof: Proof | undefined, { deployment }: Deployed): Proof[] {
    if (!proof) return [];
    const ofOneSide = ['VARIANT', 'REVISION', ...this.config.variants.flatMap(({ vars }) => Object.keys(vars))];
    const clauses = proof.text
      .split(BETWEEN_CLAUSES)
      .filter((clause) => ofOneSide.some((name) => deployment.variables.namesBehind(clause).has(name)));
    return clauses.every((clause) => /\w\W*[:=]/.test(clause)) ? clauses.map((text) => ({ ...proof, text })) : [proof];
  }

  /** `other` is another side's text, if the answer has that in place of the side's own. */
  private async ask(host: Host, proof: Proof, side: Deployed): Promise<{ own: string; other?: string }> {
    const { own, others } = this.textsOf(proof, side);
    const { isOwn, other } = provenBy((await proof.answer(host, side.deployment)) ?? '', own, others);
    return { own, other: isOwn ? undefined : other };
  }

  private textsOf({ text }: Proof, { deployment: { variables } }: Deployed): { own: string; others: string[] } {
    const own = variables.expand(text);
    const all = this.config.variants.map(({ vars }) => variables.withTemplates(vars).expand(text));
    return { own, others: all.filter((each) => each !== own) };
  }

  private async check(host: Host, side: Deployed, proof: Proof, gone: string, replicas: number): Promise<void> {
    const { variant, deployment } = side;
    const { own, others } = this.textsOf(proof, side);
    let answer: string | undefined;
    // Among replicas, asking again would only find one that has it.
    const holds = await poll(host, { ...RECHECK, ...(replicas > 1 && { ms: 0 }) }, async () => {
      answer = await proof.answer(host, deployment);
      // A system that does not answer has other checks.
      return answer === undefined || provenBy(answer, own, others).isOwn;
    });
    const { other } = provenBy(answer ?? '', own, others);
    if (!holds) {
      const within = `The wait step found "${own}" only as a part of ${other?.includes(own) ? `"${other}"` : 'a longer name'}, so ${variant} had the other side's value. Check how the gate reaches the system.`;
      throw new ExperimentError(
        answer?.includes(own) ? within : gone,
        `It answered without "${own}": ${answer?.slice(0, 300)}`,
      );
    }
    if (other === undefined) return;
    const message = `The answer that proves "${own}" on ${variant} also has "${other}", so it would prove either side. Wait for a longer text, with the gate's name.`;
    this.journal.warn({ code: 'reach-unproved', message }, proof.text);
  }
}
