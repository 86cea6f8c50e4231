import { Command, Option } from 'commander';
import packageFile from '../../package.json' with { type: 'json' };
import type { Overrides } from '../config/config';
import { loadConfig } from '../config/load';
import { parseAssignments, parseRounds } from '../config/overrides';
import { PAIRINGS, type Pairing } from '../config/schema';
import { Interrupted, UsageError } from '../errors';
import { type GateRequest, runGate } from '../gate/run-gate';
import { abortOnSignals, exitCodeFor } from '../gate/signals';
import { RENDERERS, type ReportFormat } from '../report/renderers';
import { readResults } from '../results/folder';
import { exitCodeOf } from '../results/outcome';
import { Secrets } from '../system/secrets';
import { listed, plural } from '../words';
import { addCompareCommand } from './compare-command';
import { collect, formatOption, type Terminal } from './options';

interface RunFlags {
  readonly out: string;
  readonly format: ReportFormat;
  readonly var?: string[];
  readonly benchmark?: string[];
  readonly rounds?: string;
  readonly pairing?: Pairing;
  readonly nodeImage?: string;
  readonly clusterName?: string;
  readonly keepCluster?: boolean;
}

const CONFIG_HELP = 'a config file, or a folder with a perf-gate.yml';
const varOption = (): Option => new Option('--var <NAME=value>', 'set a variable; may be repeated').argParser(collect);

export function commandLine(terminal: Terminal): Command {
  const program = new Command('perf-gate')
    .description(packageFile.description)
    .version(packageFile.version)
    .configureOutput({ writeOut: terminal.print })
    .exitOverride();

  const experiments = {
    run: 'measure the variants and judge the bars',
    calibrate: "measure the baseline against itself, to see this machine's noise",
  };
  for (const command of ['run', 'calibrate'] as const) {
    program
      .command(command)
      .description(experiments[command])
      .argument('[config]', CONFIG_HELP, '.')
      .option('--out <folder>', 'where to write the results', 'perf-gate-results')
      .addOption(varOption())
      .option('--rounds <n>', 'run exactly this many rounds')
      .addOption(new Option('--pairing <pairing>', "instead of the config's").choices(PAIRINGS))
      .option('--benchmark <name>', 'run only this benchmark; may be repeated', collect)
      .addOption(new Option('--node-image <image>', "kind's node image").env('PERF_GATE_NODE_IMAGE'))
      .option('--cluster-name <name>', 'use this running kind cluster instead of making one')
      .option('--keep-cluster', 'do not delete the kind cluster')
      .addOption(formatOption())
      .action((path: string, flags: RunFlags) => run(command, path, flags, terminal));
  }

  addCompareCommand(program, terminal);

  program
    .command('validate')
    .description('check a config without running anything')
    .argument('[config]', CONFIG_HELP, '.')
    .addOption(varOption())
    .action((path: string, flags: Pick<RunFlags, 'var'>) => {
      const { file, columns, benchmarks, metrics } = loadConfig(
        path,
        { vars: parseAssignments(flags.var ?? [], '--var') },
        undefined,
      );
      const counts = [
        plural(columns.length, 'variant'),
        plural(benchmarks.length, 'benchmark'),
        plural(new Set(metrics.map(({ label }) => label)).size, 'metric'),
      ];
      terminal.print(`${file} is valid: ${listed(counts)}.\n`);
    });

  program
    .command('report')
    .description('print saved results again, and exit as the run did')
    .argument('<results>', 'a results.json, or its folder')
    .addOption(formatOption())
    .action((path: string, { format }: Pick<RunFlags, 'format'>) => {
      const results = readResults(path);
      terminal.print(RENDERERS[format](results));
      terminal.setExitCode(exitCodeOf(results));
    });
  return program;
}

async function run(command: GateRequest['command'], path: string, flags: RunFlags, terminal: Terminal): Promise<void> {
  const { environment, log } = terminal;
  const overrides: Overrides = {
    vars: parseAssignments(flags.var ?? [], '--var'),
    rounds: parseRounds(flags.rounds, '--rounds'),
    pairing: flags.pairing,
    benchmarks: flags.benchmark,
    nodeImage: flags.nodeImage || undefined,
    clusterName: flags.clusterName,
  };
  const config = loadConfig(path, overrides, environment);
  if (flags.clusterName && config.cluster.mode !== 'kind') {
    throw new UsageError(`--cluster-name needs "cluster: kind", and ${config.file} says "${config.cluster.mode}".`);
  }
  const signal = abortOnSignals(log);
  const tools = { mirror: environment.PERF_GATE_TOOL_MIRROR };
  const request = { command, config, overrides, out: flags.out, tools, keepCluster: flags.keepCluster ?? false };
  const results = await runGate(request, { environment, log, signal, secrets: new Secrets() });
  terminal.print(RENDERERS[flags.format](results));
  terminal.setExitCode(signal.reason instanceof Interrupted ? exitCodeFor(signal.reason) : exitCodeOf(results));
}
