import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { Child } from '../../src/system/child';
import { everyoneIn, hasProc, runsIn } from '../../src/system/proc';
import { hasProgram } from '../support/machine.js';

/** Forks a member of its group, whose parent then leaves the group and never reaps it. */
const LEAVES_A_MEMBER = `import os, sys, time
read, write = os.pipe()
if os.fork() == 0:
    if os.fork() == 0: os.execvp('sleep', ['sleep', '600'])
    os.setsid(); print(os.getpid(), flush=True); os.write(write, b'.'); time.sleep(600)
os.read(read, 1)`;

test.runIf(hasProc() && hasProgram('python3'))('a group with only unreaped processes has ended', async () => {
  const child = new Child('python3', ['-c', LEAVES_A_MEMBER], { env: process.env }, `${tmpdir()}/group-${process.pid}`);
  await child.exited;
  const [group, parent] = [child.process.pid, Number(child.read('stdout'))];
  child.discardOutput();
  onTestFinished(() => void process.kill(parent));
  expect(child.isAlive()).toBe(true);
  child.signal('SIGKILL');
  await expect.poll(() => everyoneIn(group).map((pid) => runsIn(group, pid)), { timeout: 60_000 }).toEqual([false]);
  expect([child.signal(0), child.isAlive()]).toEqual([true, false]);
});
