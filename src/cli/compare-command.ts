import { type Command, Option } from 'commander';
import { type Comparison, compareFiles } from '../commands/compare';
import { ResultsFolder } from '../commands/results-folder';
import { UsageError } from '../errors';
import { FORMAT_NAMES } from '../formats/formats';
import { parseShare } from '../measure/units';
import type { ReportFormat } from '../report/renderers';
import { collect, conclude, formatOption, type Terminal } from './options';

interface CompareFlags extends Omit<Comparison, 'bars' | 'metrics'> {
  readonly bar?: string[];
  readonly metric?: string[];
  readonly out?: string;
  readonly format: ReportFormat;
}

export function addCompareCommand(program: Command, terminal: Terminal): void {
  program
    .command('compare')
    .description("judge other tools' saved output; one file is one round")
    .requiredOption('--baseline <files...>', "the baseline's rounds")
    .requiredOption('--candidate <files...>', "the candidate's, in the same order")
    .option('--bar <formula: bar>', "such as 'p99: under 10% higher'; may be repeated", collect)
    .option('--metric <formula>', 'report it without a bar; may be repeated', collect)
    .addOption(new Option('--parse <format>', "the files' format").choices(FORMAT_NAMES).default('auto'))
    .option('--by <dimension>', 'a row for each name, endpoint or k6 tag in the files')
    .option('--unit <unit>', 'of values whose file does not tell')
    .addOption(new Option('--better <way>', 'for values whose file does not tell').choices(['lower', 'higher']))
    .option('--max-errors <share>', 'the failed requests that a file may have (default: 1%)')
    .option('--out <folder>', 'also write the results there')
    .addOption(formatOption())
    .action(({ bar = [], metric = [], out, format, ...rest }: CompareFlags) => {
      if (rest.maxErrors !== undefined && parseShare(rest.maxErrors) === undefined)
        throw new UsageError(`--max-errors takes a share such as 5% or 0.05, not "${rest.maxErrors}".`);
      const results = compareFiles({ ...rest, bars: bar, metrics: metric });
      if (out !== undefined) new ResultsFolder(out).save(results);
      conclude(results, format, terminal);
    });
}
