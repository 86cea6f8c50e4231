import { type Command, Option } from 'commander';
import { exitCodeOf } from '../analysis/outcome';
import { bisect } from '../commands/bisect';
import { ResultsFolder } from '../commands/results-folder';
import { parseAssignments, parseSweep } from '../config/overrides';
import { renderJson } from '../report/json';
import { renderText } from '../report/text';
import { Secrets } from '../system/secrets';
import { CONFIG_HELP, collect, signalFor, type Terminal, varOption } from './options';
import { startWatchdog } from './watchdog';

interface BisectFlags {
  readonly config: string;
  readonly format: 'text' | 'json';
  readonly metric?: string;
  readonly var?: string[];
  readonly sweep?: string[];
  readonly out?: string;
  readonly nodeImage?: string;
  readonly clusterName?: string;
}

export function addBisectCommand(program: Command, terminal: Terminal): void {
  program
    .command('bisect')
    .description('find the first commit that fails a bar against a good one')
    .argument('<good>', 'a git ref from before the slowdown')
    .argument('[bad]', 'one from after it', 'HEAD')
    .option('--metric <label>', 'go by this metric alone')
    .option('--config <path>', CONFIG_HELP, '.')
    .addOption(varOption())
    .option('--sweep <NAME=value>', 'choose the cell of a sweep; may be repeated', collect)
    .option('--out <folder>', 'also write the results there, with the flame graph')
    .addOption(new Option('--node-image <image>', "kind's node image").env('PERF_GATE_NODE_IMAGE'))
    .option('--cluster-name <name>', 'use this running kind cluster instead of making one')
    .addOption(new Option('--format <format>', 'how to print it').choices(['text', 'json']).default('text'))
    .action((good: string, bad: string, flags: BisectFlags) => run(good, bad, flags, terminal));
}

async function run(good: string, bad: string, flags: BisectFlags, terminal: Terminal): Promise<void> {
  const { environment, display } = terminal;
  const overrides = {
    vars: parseAssignments(flags.var ?? [], '--var'),
    sweep: parseSweep(flags.sweep ?? [], '--sweep'),
    nodeImage: flags.nodeImage || undefined,
    clusterName: flags.clusterName,
  };
  const folder = flags.out === undefined ? undefined : new ResultsFolder(flags.out);
  const tools = { mirror: environment.PERF_GATE_TOOL_MIRROR };
  const results = await bisect(
    { path: flags.config, good, bad, metric: flags.metric, overrides, folder, tools, clusterEnding: 'delete' },
    { environment, display, signal: signalFor(terminal), secrets: new Secrets(), deferCleanup: startWatchdog },
  );
  const { bisection, ...last } = results;
  terminal.print(
    flags.format === 'json' ? renderJson({ ...bisection, results: last }) : renderText(results, terminal.columns),
  );
  folder?.save(results);
  terminal.setExitCode(exitCodeOf(results));
}
