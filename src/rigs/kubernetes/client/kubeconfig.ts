import { readFileSync, writeFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { ExperimentError } from '../../../errors';
import type { Host } from '../../../system/host';
import { runTool } from '../../../system/run-tool';

interface Kubeconfig {
  readonly 'current-context': string;
  readonly contexts: readonly { readonly context: object }[];
}

/** Copies the user's current context, so that no step can change the original. Gives the context's name. */
export async function copyCurrentContext(host: Host, file: string): Promise<string> {
  try {
    const text = await runTool(host, 'kubectl', ['config', 'view', '--minify', '--flatten', '--raw']);
    writeFileSync(file, text, { mode: 0o600 });
    return (parse(text) as Kubeconfig)['current-context'];
  } catch (error) {
    if (!(error instanceof ExperimentError)) throw error;
    throw new ExperimentError(
      '"cluster: existing" needs a current kubectl context. Choose one with kubectl config use-context.',
      error.output,
    );
  }
}

export function writeWithNamespace(source: string, file: string, namespace: string): void {
  const config = parse(readFileSync(source, 'utf8')) as Kubeconfig;
  const contexts = config.contexts.map((entry) => ({ ...entry, context: { ...entry.context, namespace } }));
  writeFileSync(file, stringify({ ...config, contexts }), { mode: 0o600 });
}
