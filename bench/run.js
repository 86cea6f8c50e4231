// npm run bench -- [NAME] [--OPTION VALUE ...]. It measures dist/, so bundle first, and run nothing else meanwhile.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const BENCHMARKS = [
  'simulation',
  'endpoints',
  'profiles',
  'http-driver',
  'verdicts',
  'pairing',
  'time-to-verdict',
  'capacity',
  'large-inputs',
  'large-sweep',
];
const [name, ...args] = process.argv.slice(2);
const here = fileURLToPath(import.meta.url);

if (name === undefined) {
  for (const each of BENCHMARKS)
    process.exitCode ||= spawnSync(process.execPath, [here, each], { stdio: 'inherit' }).status ?? 1;
} else if (!BENCHMARKS.includes(name)) {
  console.error(`There is no benchmark "${name}". Use ${BENCHMARKS.join(', ')}.`);
  process.exitCode = 2;
} else if (
  !process.env.PERF_GATE_TOOLS_READY &&
  !['simulation', 'endpoints', 'profiles', 'capacity', 'large-inputs', 'large-sweep'].includes(name)
) {
  const withTools = fileURLToPath(new URL('../tests/with-tools', import.meta.url));
  process.exitCode = spawnSync(withTools, [process.execPath, here, name, ...args], { stdio: 'inherit' }).status ?? 1;
} else {
  const { options, run } = await import(`./${name}.js`);
  const flags = Object.entries(options).map(([flag, value]) => [flag, { type: 'string', default: value }]);
  await run(parseArgs({ args, options: Object.fromEntries(flags) }).values);
}
