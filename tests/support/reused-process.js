import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

// Loading the bundle takes far longer than most commands do, so a process that has loaded it runs the next one too.

const SERVER = fileURLToPath(new URL('./command-server.js', import.meta.url));
/** Work that a command gave up on may still print after it. */
const END = /\0exit (\d+)\0[^\0]*$/;
const STREAMS = ['stdout', 'stderr'];
const idle = [];

function setKeepsAlive(child, keeps) {
  for (const handle of [child, child.channel, child.stdout, child.stderr]) handle?.[keeps ? 'ref' : 'unref']();
}

function startServer() {
  const child = spawn(process.execPath, [SERVER], { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  return child.once('exit', () => {
    if (idle.includes(child)) throw new Error('A command threw, or ended its process, after it had finished.');
  });
}

/** As running `node script ...args` to its end. A test that sends a signal needs a process of its own. */
export function runInReusedProcess(script, args, { cwd, env, clockSpeed }) {
  const child = idle.pop() ?? startServer();
  const output = { stdout: '', stderr: '' };
  const codes = {};
  setKeepsAlive(child, true);
  return new Promise((resolve) => {
    const finish = (code) => {
      const [stdout, stderr] = STREAMS.map((stream) => output[stream].replace(END, ''));
      resolve({ code, stdout, stderr, all: stdout + stderr });
    };
    child.once('close', finish);
    for (const stream of STREAMS) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text;
        codes[stream] ??= END.exec(output[stream].slice(-20 - text.length))?.[1];
        const [code, other] = STREAMS.map((each) => codes[each]);
        if (code === undefined || other === undefined) return;
        child.off('close', finish);
        for (const each of STREAMS) child[each].removeAllListeners('data');
        setKeepsAlive(child, false);
        idle.push(child);
        finish(Number(code));
      });
    }
    child.send({ script, args, cwd, clockSpeed, env: { ...process.env, ...env } });
  });
}
