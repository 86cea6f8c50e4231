// Lets the source import a program for report.html as text: `import script from './file.ts?script'`.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const SCRIPT_SUFFIX = /\?script$/;

/** The module that stands for the import, and the files that went into it. */
export async function browserScript(path) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
    entryPoints: [path.replace(SCRIPT_SUFFIX, '')],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: 'none',
    // The page has its own styles for the graph, in both colour schemes.
    loader: { '.css': 'empty' },
  });
  const source = outputFiles[0].text;
  const sha256 = createHash('sha256').update(source).digest('base64');
  return { contents: `export default ${JSON.stringify({ source, sha256 })};`, inputs: Object.keys(metafile.inputs) };
}

/** The same as a plugin for esbuild. It adds to the list the files that went into the scripts. */
export function browserScripts(allInputs = []) {
  const load = async ({ path }) => {
    const { contents, inputs } = await browserScript(path);
    allInputs.push(...inputs);
    return { contents };
  };
  return { name: 'browser scripts', setup: (bundler) => bundler.onLoad({ filter: /html.browser.[^/]*ts$/ }, load) };
}
