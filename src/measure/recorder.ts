import type { Series } from './series';

const MOST_EXACT_SAMPLES = 2 ** 20;
const BUCKETS_PER_E_FOLD = 2000;

/** Collects any number of samples in bounded memory: exactly up to about a million, then to within 0.03%. */
export class Recorder {
  private samples = new Float64Array(1024);
  private length = 0;
  private readonly buckets = new Map<number, number>();
  private least = Number.POSITIVE_INFINITY;
  private most = Number.NEGATIVE_INFINITY;

  add(value: number): void {
    if (this.length === this.samples.length) this.makeRoom();
    this.samples[this.length++] = value;
  }

  series(): Series {
    if (this.buckets.size === 0) return { values: this.samples.subarray(0, this.length) };
    this.fold();
    const values = Float64Array.from(this.buckets.keys()).sort();
    const weights = values.map((value) => this.buckets.get(value) ?? 0);
    // The extremes are asked for by name, so they stay exact.
    values[0] = this.least;
    values[values.length - 1] = this.most;
    return { values, weights };
  }

  private makeRoom(): void {
    if (this.length >= MOST_EXACT_SAMPLES) {
      this.fold();
      // Short batches from here on keep each later pause far below a request's latency.
      this.samples = new Float64Array(1024);
    } else if (this.buckets.size > 0) {
      this.fold();
    } else {
      const larger = new Float64Array(this.length * 2);
      larger.set(this.samples);
      this.samples = larger;
    }
  }

  private fold(): void {
    for (const value of this.samples.subarray(0, this.length)) {
      const step = Math.round(Math.log(Math.abs(value)) * BUCKETS_PER_E_FOLD);
      const bucket = Math.sign(value) * Math.exp(step / BUCKETS_PER_E_FOLD);
      this.buckets.set(bucket, (this.buckets.get(bucket) ?? 0) + 1);
      this.least = Math.min(this.least, value);
      this.most = Math.max(this.most, value);
    }
    this.length = 0;
  }
}
