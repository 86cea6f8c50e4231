import { type Command, Option } from 'commander';
import { DEFAULT_BRANCH, readHistory } from '../commands/history';
import { renderHistoryPage } from '../report/history/page';
import { composeHistory } from '../report/history/words';
import { renderJson } from '../report/json';
import { textOfDocument } from '../report/text';
import type { History } from '../results/history';
import { hosted, type Terminal } from './options';

export function addHistoryCommand(program: Command, terminal: Terminal): void {
  const renderers = {
    text: (history: History) => textOfDocument(composeHistory(history), terminal.columns),
    html: renderHistoryPage,
    json: renderJson,
  };
  program
    .command('history')
    .description('show the trend of every metric, and the commits at which it stepped')
    .argument('[results...]', 'each results.json, or its folder')
    .option('--branch <name>', `the branch that the action writes to (default without results: ${DEFAULT_BRANCH})`)
    .addOption(new Option('--format <format>', 'how to print it').choices(Object.keys(renderers)).default('text'))
    .action(async (paths: string[], { branch, format }: { branch?: string; format: keyof typeof renderers }) => {
      terminal.print(renderers[format](await hosted(terminal, (host) => readHistory(host, paths, branch))));
    });
}
