import type { Deployed } from '../drivers/driver';
import { type LoadProfile, type ProfileRecord, samplesIn } from '../measure/profile';
import type { BenchmarkResult } from '../measure/readings';
import type { Host } from '../system/host';
import type { BenchmarkRunner } from './benchmark-runner';
import type { Round } from './events';

/** A light load gives too few samples to tell a function from noise, so a short one is repeated. */
const ENOUGH = { samples: 1000, msForEachSide: 12_000, loads: 3 };

/** What the profile round has found so far. */
export class Profiles {
  private readonly taken = new Map<string, Map<string, LoadProfile | string>>();

  async take(host: Host, runner: BenchmarkRunner, sides: readonly Deployed[], round: Round): Promise<void> {
    const { name, profile } = runner.benchmark;
    const bySide = this.taken.get(name) ?? new Map<string, LoadProfile | string>();
    this.taken.set(name, bySide);
    const start = performance.now();
    for (let load = 1; load <= (profile?.isTimed ? ENOUGH.loads : 1); load++) {
      const all = [...(await runner.run(host, sides, round))].map(([variant, result]) => {
        const [earlier, latest] = [bySide.get(variant), profileOf(result)];
        bySide.set(variant, typeof earlier === 'object' ? joined(earlier, latest) : latest);
        return typeof latest === 'string' ? latest : bySide.get(variant);
      });
      const wantsMore = all.every((each) => typeof each === 'object' && samplesIn(each) < ENOUGH.samples);
      if (!wantsMore || performance.now() - start > ENOUGH.msForEachSide * sides.length) return;
    }
  }

  /** Of the first and the last of `variants`. `failure` is what ended the round early. */
  records(benchmarks: readonly string[], variants: readonly string[], failure: string | undefined): ProfileRecord[] {
    return benchmarks.map((benchmark) => {
      const bySide = this.taken.get(benchmark);
      const byVariant = new Map<string, LoadProfile>();
      const ran = failure === undefined ? variants.filter((variant) => bySide?.has(variant)) : variants;
      for (const variant of [...ran.slice(0, 1), ...ran.slice(1).slice(-1)]) {
        const profile = bySide?.get(variant);
        if (typeof profile !== 'object')
          return { benchmark, byVariant, failure: profile ? `on ${variant}, ${profile}` : failure };
        byVariant.set(variant, profile);
      }
      return { benchmark, byVariant };
    });
  }
}

/** Or why there is none. A load that mostly failed shows only the code that handles errors. */
function profileOf({ profile = { missing: 'nothing ran' }, attempts, flaw }: BenchmarkResult): LoadProfile | string {
  if ('missing' in profile) return profile.missing;
  return flaw ?? (attempts.some(({ total, failed }) => failed * 2 > total) ? 'most of the load failed' : profile);
}

function joined(earlier: LoadProfile, later: LoadProfile | string): LoadProfile {
  if (typeof later === 'string') return earlier;
  return { ...earlier, stacks: [...earlier.stacks, ...later.stacks], requests: earlier.requests + later.requests };
}
