import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import packageFile from '../../package.json' with { type: 'json' };
import { mergeShards } from '../analysis/merge';
import { RESULTS_FILE, readResults } from '../analysis/saved-results';
import { judgeSaved } from '../commands/judge';
import { describePlan, planOf } from '../commands/plan';
import { ResultsFolder } from '../commands/results-folder';
import { type GateRequest, runGate } from '../commands/run';
import { exitCodeOfFailure } from '../commands/signals';
import type { Overrides } from '../config/config';
import { loadConfig } from '../config/load';
import { parseAssignments, parseCount, parseShard, parseSweep } from '../config/overrides';
import { UsageError } from '../errors';
import { PAIRING_NAMES } from '../pairings/pairings';
import { renderJson } from '../report/json';
import type { ReportFormat } from '../report/renderers';
import { tryLock } from '../system/locks';
import { Secrets } from '../system/secrets';
import { addBisectCommand } from './bisect-command';
import { addCompareCommand } from './compare-command';
import { addInitCommand, addValidateCommand } from './config-commands';
import { addHistoryCommand } from './history-command';
import { CONFIG_HELP, collect, conclude, formatOption, signalFor, type Terminal, varOption } from './options';
import { addWatchdogCommand, startWatchdog } from './watchdog';

const DEFAULT_RESULTS_FOLDER = 'perf-gate-results';

interface RunFlags {
  readonly out: string;
  readonly format: ReportFormat;
  readonly var?: string[];
  readonly sweep?: string[];
  readonly eachGate?: boolean;
  readonly shard?: string;
  readonly base?: string;
  readonly benchmark?: string[];
  readonly rounds?: string;
  readonly pairing?: string;
  readonly nodeImage?: string;
  readonly clusterName?: string;
  readonly keepCluster?: boolean;
  readonly profile?: boolean;
}

/** The config, and the flags that change which experiment it describes. */
function withExperimentOptions(command: Command): Command {
  return command
    .argument('[config]', CONFIG_HELP, '.')
    .addOption(varOption())
    .option('--sweep <NAME=a,b>', 'set the values of an axis, or sweep a variable; may be repeated', collect)
    .option('--each-gate', 'add a variant for each gate alone')
    .option('--shard <I/N>', 'take only this part of the cells')
    .option('--base <ref>', 'what "ref: base" is (default: where HEAD left the main branch)')
    .option('--rounds <n>', 'run exactly this many rounds')
    .addOption(new Option('--pairing <pairing>', "instead of the config's").choices(PAIRING_NAMES))
    .option(
      '--benchmark <name>',
      'run only this benchmark, and say that the report is partial; may be repeated',
      collect,
    );
}

function overridesOf(flags: RunFlags): Overrides {
  return {
    vars: parseAssignments(flags.var ?? [], '--var'),
    sweep: parseSweep(flags.sweep ?? [], '--sweep'),
    eachGate: flags.eachGate,
    shard: parseShard(flags.shard, '--shard'),
    base: flags.base ? { ref: flags.base } : undefined,
    rounds: parseCount(flags.rounds, '--rounds'),
    pairing: flags.pairing,
    benchmarks: flags.benchmark,
    nodeImage: flags.nodeImage || undefined,
    clusterName: flags.clusterName,
    profile: flags.profile,
  };
}

export function commandLine(terminal: Terminal): Command {
  const program = new Command('perf-gate')
    .description(packageFile.description)
    .version(packageFile.version)
    .configureOutput({ writeOut: terminal.print })
    .exitOverride();

  addInitCommand(program, terminal);
  addValidateCommand(program, terminal);

  const experiments = {
    run: 'measure the variants and judge the bars',
    calibrate: "measure the baseline against itself, to see this machine's noise",
  };
  for (const command of ['run', 'calibrate'] as const) {
    withExperimentOptions(program.command(command))
      .description(experiments[command])
      .option('--out <folder>', 'where to write the results', DEFAULT_RESULTS_FOLDER)
      .addOption(new Option('--node-image <image>', "kind's node image").env('PERF_GATE_NODE_IMAGE'))
      .option('--cluster-name <name>', 'use this running kind cluster instead of making one')
      .option('--profile', 'take profiles even if nothing blocks or moves')
      .option('--keep-cluster', 'keep the kind cluster, with its last run deployed')
      .addOption(formatOption())
      .action((path: string, flags: RunFlags) => run(command, path, flags, terminal));
  }

  withExperimentOptions(program.command('plan'))
    .description('list the cells and runs, and estimate the time')
    .addOption(new Option('--format <format>', 'how to print it').choices(['text', 'json']).default('text'))
    .action((path: string, flags: RunFlags) => {
      const plan = planOf(loadConfig(path, overridesOf(flags), undefined));
      terminal.print(flags.format === 'json' ? renderJson(plan) : describePlan(plan));
    });

  addCompareCommand(program, terminal);

  program
    .command('report')
    .description('print saved results again, and exit as the run did')
    .argument('[results]', 'a results.json, or its folder', DEFAULT_RESULTS_FOLDER)
    .addOption(formatOption())
    .action((path: string, { format }: Pick<RunFlags, 'format'>) => {
      const results = readResults(path);
      conclude(results, format, terminal);
    });

  program
    .command('judge')
    .description("work out a config's metrics and bars from saved results, without running anything")
    .argument('<results>', 'a results folder, or its results.json')
    .argument('[config]', CONFIG_HELP, '.')
    .addOption(formatOption())
    .action((path: string, config: string, { format }: Pick<RunFlags, 'format'>) =>
      conclude(judgeSaved(path, config), format, terminal),
    );

  addHistoryCommand(program, terminal);
  addBisectCommand(program, terminal);

  program
    .command('merge')
    .description('join the results of all the shards, and exit as one run would')
    .argument('<results...>', 'each results.json, or its folder')
    .option('--out <folder>', 'where to write the results', DEFAULT_RESULTS_FOLDER)
    .addOption(formatOption())
    .action((paths: string[], { out, format }: Pick<RunFlags, 'out' | 'format'>) => {
      const own = paths.find((path) => [resolve(out), resolve(out, RESULTS_FILE)].includes(resolve(path)));
      if (own) throw new UsageError(`The merged results would overwrite ${own}. Choose another folder with --out.`);
      const results = mergeShards(paths.map((path) => ({ path, results: readResults(path) })));
      new ResultsFolder(out).save(results);
      conclude(results, format, terminal);
    });
  addWatchdogCommand(program, terminal);
  return program;
}

async function run(command: GateRequest['command'], path: string, flags: RunFlags, terminal: Terminal): Promise<void> {
  const { environment, display } = terminal;
  const overrides = overridesOf(flags);
  const config = loadConfig(path, overrides, environment);
  if (flags.clusterName && config.cluster.rig.name !== 'kind') {
    throw new UsageError(`--cluster-name needs "cluster: kind", and ${config.file} says "${config.cluster.rig.name}".`);
  }
  const signal = signalFor(terminal);
  const tools = { mirror: environment.PERF_GATE_TOOL_MIRROR };
  const request: GateRequest = {
    command,
    config,
    overrides,
    folder: new ResultsFolder(flags.out),
    tools,
    clusterEnding: flags.keepCluster ? 'keep' : 'delete',
  };
  const release = await tryLock(realpathSync(request.folder.path));
  if (!release)
    throw new UsageError(`Another gate is writing to ${flags.out}. Give this one its own folder with --out.`);
  const results = await runGate(request, {
    environment,
    display,
    signal,
    secrets: new Secrets(),
    deferCleanup: startWatchdog,
  }).finally(release);
  conclude(results, flags.format, terminal);
  if (signal.aborted) terminal.setExitCode(exitCodeOfFailure(signal.reason));
}
