import type { Command } from 'commander';
import { validate } from '../commands/validate';
import { loadConfig } from '../config/load';
import { parseAssignments } from '../config/overrides';
import { init } from '../init/init';
import { ConfigError, describeProblem, type Problem } from '../settings/problems';
import { listed, plural } from '../words';
import { CONFIG_HELP, hosted, type Terminal, varOption } from './options';

export function addInitCommand(program: Command, terminal: Terminal): void {
  program
    .command('init')
    .description('write a config and a workflow for this repository; nothing is overwritten')
    .argument('[folder]', 'where to look, and to put the config', '.')
    .action(async (path: string) => {
      terminal.print(`${(await hosted(terminal, (host) => init(host, path, terminal.ask))).join('\n')}\n`);
    });
}

export function addValidateCommand(program: Command, terminal: Terminal): void {
  program
    .command('validate')
    .description('check the config, its files, the tools and the rendered chart; secrets need not be set')
    .argument('[config]', CONFIG_HELP, '.')
    .addOption(varOption())
    .action(async (path: string, flags: { var?: string[] }) => {
      const config = loadConfig(path, { vars: parseAssignments(flags.var ?? [], '--var') }, undefined);
      const { tools, errors, warnings, unchecked } = await hosted(terminal, (host) => validate(host, config));
      const described = (problems: readonly Problem[]): string[] => [
        ...new Set(problems.map(config.locate).map(describeProblem)),
      ];
      for (const text of [...tools, ...described(warnings)]) terminal.print(`Warning: ${text}\n`);
      for (const text of described(unchecked)) terminal.print(`Not checked: ${text}\n`);
      if (errors.length > 0) throw new ConfigError(errors.map(config.locate));
      const counts = [
        plural(config.columns.length, 'variant'),
        plural(config.benchmarks.length, 'benchmark'),
        plural(new Set(config.metrics.map(({ label }) => label)).size, 'metric'),
      ];
      const caveat = warnings.length > 0 ? ' But read the warnings above.' : '';
      terminal.print(`${config.file} is valid: ${listed(counts)}.${caveat}\n`);
    });
}
