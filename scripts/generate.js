// Writes the JSON Schema, and fills the generated blocks of docs/. With --check it only names what is stale.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { parse } from 'yaml';
import { browserScripts } from './browser-script.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const read = (file) => readFileSync(file, 'utf8');
const code = (text) => `\`${text}\``;
const sentence = (text) => `${text.replace(/^(?!kind)./, (first) => first.toUpperCase())}`.replace(/\.?$/, '.');
const list = (entries) => entries.map(([name, meaning]) => `- ${name}: ${meaning}`).join('\n');

const { jsonSchema, commandLine } = await source();
const schema = jsonSchema();

const BLOCKS = {
  /** A section's keys: all of them, those named, or all but those named with a minus. */
  keys(section, ...names) {
    const { properties } = section === 'config' ? schema : schema.definitions[section];
    const isListed = (key) =>
      names[0]?.startsWith('-') ? !names.includes(`-${key}`) : !names[0] || names.includes(key);
    const rows = Object.entries(properties).filter(([key]) => isListed(key));
    return list(rows.map(([key, { description }]) => [code(key), description]));
  },
  action: (part) => described(parse(read('action.yml'))[part]),
  workflow: (part) => described(parse(read('.github/workflows/perf-gate.yml')).on.workflow_call[part]),
  commands() {
    const commands = commandLine({ print: () => {} }).commands.filter((command) => command.description());
    const flagsOf = ({ options }) => options.map(({ flags, description }) => flags + description).join();
    const sections = commands.map((command) => {
      const twin = commands.find((other) => flagsOf(other) === flagsOf(command));
      const help = command.createHelp();
      const rows = [
        ...command.registeredArguments.map((each) => [code(each.name()), sentence(help.argumentDescription(each))]),
        ...command.options.map((each) => [code(each.flags), sentence(help.optionDescription(each))]),
      ];
      const details = twin === command ? list(rows) : `It takes what ${code(twin.name())} does.`;
      return `### ${command.name()}\n\n${code(help.commandUsage(command))}: ${command.description()}.\n\n${details}`;
    });
    return sections.join('\n\n');
  },
};

function described(entries) {
  const rows = Object.entries(entries).map(([name, { description, default: otherwise }]) => [
    code(name),
    otherwise === undefined ? description : `${description} Default ${code(otherwise)}.`,
  ]);
  return list(rows);
}

async function source() {
  const outfile = 'node_modules/.cache/perf-gate/source.mjs';
  const contents = "export * from './src/config/json-schema'; export * from './src/cli/commands';";
  const options = { bundle: true, format: 'esm', platform: 'node', packages: 'external', plugins: [browserScripts()] };
  await build({ ...options, stdin: { contents, resolveDir: '.' }, outfile });
  return import(pathToFileURL(outfile));
}

function filled(page) {
  const input = read(page).replace(/(<!-- generated: (.+) -->)[\s\S]*?(<!-- end -->)/g, (_, start, what, end) => {
    const [block, ...args] = what.split(' ');
    return [start, BLOCKS[block](...args), end].join('\n\n');
  });
  return execFileSync('node_modules/.bin/biome', ['format', `--stdin-file-path=${page}`], { input, encoding: 'utf8' });
}

const withoutLinks = (key, value) => (key === 'description' ? value?.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1') : value);
const pages = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
const wanted = [
  ['perf-gate.schema.json', `${JSON.stringify(schema, withoutLinks, 2)}\n`],
  ...pages.filter((page) => read(page).includes('<!-- generated: ')).map((page) => [page, filled(page)]),
];
for (const [file, text] of wanted) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (read(file) !== text) {
    console.error(`${file} is stale. Run "npm run generate".`);
    process.exitCode = 1;
  }
}
