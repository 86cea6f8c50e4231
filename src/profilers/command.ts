import { shortCommand } from '../deployment/processes';
import { ExperimentError } from '../errors';
import { readFolded } from '../formats/profiles/folded';
import { filledText } from '../settings/values';
import { describeExit } from '../system/child';
import { waitFor } from '../system/run-tool';
import { lastLines } from '../words';
import type { ProfilerKind } from './profiler';

export const commandProfiler: ProfilerKind<string> = {
  key: 'run',
  schema: filledText.describe(
    'A command that profiles `$PROFILE_PID` for `$PROFILE_SECONDS`, and prints folded stacks.',
  ),
  describe: (command) => ({
    extension: 'folded',
    isTimed: true,
    templates: { run: ':' },
    async start(host, deployment, seconds) {
      const pid = deployment.background.at(-1)?.process.pid ?? '';
      const child = deployment.startShell(host, `export PROFILE_SECONDS=${seconds} PROFILE_PID=${pid}; ${command}`);
      host.signal.addEventListener('abort', () => void child.stop());
      return {
        async stop() {
          const exit = await waitFor(host, child);
          if (exit.code !== 0)
            throw new ExperimentError(
              `"${shortCommand(command)}" ${describeExit(exit)}: ${lastLines(child.outputTail(), 1)}`,
            );
          const raw = child.read('stdout');
          return [{ ...readFolded(raw, seconds), raw }];
        },
      };
    },
  }),
};
