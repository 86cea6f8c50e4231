// The http driver inside a pod. It is bundled on its own, as dist/worker.js.
import { createInterface } from 'node:readline';
import { sleep } from '../../system/host';
import { ownerOfSlice } from '../order';
import type { SliceSchedule } from '../timing';
import { Generator } from './generator';
import { decode, encode, type LoadPlan, READY } from './worker-protocol';

/** Load balancers in front of an API server cut connections that fall silent. */
const HEARTBEAT_MS = 10_000;

const gateIsThere = new AbortController();
const input = createInterface({ input: process.stdin }).once('close', () => gateIsThere.abort());
const lines = input[Symbol.asyncIterator]();

const { target, schedule } = decode<LoadPlan>((await lines.next()).value);
const generator = new Generator(target);
setInterval(() => console.log(), HEARTBEAT_MS);
console.log(READY);
await lines.next();
await (schedule ? runInSlices(schedule) : generator.runUntil(gateIsThere, Number.POSITIVE_INFINITY));
console.log(encode(generator.result()));
// What is still under way when a command of `kubectl exec` ends can be lost, so the gate says when it has all of it.
await lines.next();
process.exit();

async function runInSlices({ side, sides, sliceMs }: SliceSchedule): Promise<void> {
  while (!generator.isDone) {
    const now = Date.now();
    const slice = Math.floor(now / sliceMs);
    const isOwn = (ahead: number): boolean => ownerOfSlice(slice + ahead, sides) === side;
    const leftMs = (slice + (isOwn(0) && isOwn(1) ? 2 : 1)) * sliceMs - now;
    await (isOwn(0) ? generator.runUntil(gateIsThere, generator.activeMs + leftMs) : sleep(gateIsThere, leftMs));
  }
}
