// npm run bench -- [NAME] [--OPTION VALUE ...]. It measures dist/, so bundle first, and run nothing else meanwhile.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const NEED_TOOLS = ['http-driver', 'benchstat', 'pairing', 'steadiness', 'paced', 'deploys', 'time-to-verdict'];
const BENCHMARKS = [
  ...[
    'simulation',
    'switch-simulation',
    'endpoints',
    'history',
    'profiles',
    'switch',
    'small-change',
    'judge',
    'bisect',
  ],
  ...['capacity', 'large-inputs', 'large-sweep', ...NEED_TOOLS],
];
const [name, ...args] = process.argv.slice(2);
const here = fileURLToPath(import.meta.url);

if (name === undefined) {
  for (const each of BENCHMARKS)
    process.exitCode ||= spawnSync(process.execPath, [here, each], { stdio: 'inherit' }).status ?? 1;
} else if (!BENCHMARKS.includes(name)) {
  console.error(`There is no benchmark "${name}". Use ${BENCHMARKS.join(', ')}.`);
  process.exitCode = 2;
} else if (!process.env.PERF_GATE_TOOLS_READY && NEED_TOOLS.includes(name)) {
  const withTools = fileURLToPath(new URL('../tests/with-tools', import.meta.url));
  process.exitCode = spawnSync(withTools, [process.execPath, here, name, ...args], { stdio: 'inherit' }).status ?? 1;
} else {
  const { options, run } = await import(`./${name}.js`);
  const flags = Object.entries(options).map(([flag, value]) => [flag, { type: 'string', default: value }]);
  await run(parseArgs({ args, options: Object.fromEntries(flags) }).values);
}
