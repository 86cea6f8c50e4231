import { TAG } from './chart-images';
import { type Choices, few, scoreOf } from './choices';
import { type ComposeFile, type ComposeService, isStockImage } from './compose-files';
import { chooseDockerfile, type Dockerfile } from './dockerfiles';
import type { Deployment } from './draft';
import { FRONT, INTERNAL } from './endpoint';
import { chooseGate, switchesAmong } from './gates';
import { asName, hasWord, likeness } from './names';
import type { Survey } from './survey';

const USUAL_PORTS = [80, 3000, 5000, 8000, 8080];
/** Of debuggers and live reloading. */
const TOOL_PORTS = [2345, 5005, 5678, 6060, 9229, 35729];

/** Undefined without a compose file. */
export async function fromCompose(
  found: Survey,
  files: readonly ComposeFile[],
  dockerfiles: readonly Dockerfile[],
  choices: Choices,
): Promise<Deployment | undefined> {
  const file = await choices.choose(
    { prompt: 'Which compose file runs the system?', subject: 'The compose file' },
    files.map((value) => ({ value, label: value.paths.join(' with '), score: value.score })),
  );
  const portsOf = ({ ports, dockerfile }: ComposeService): readonly number[] =>
    ports.length > 0 ? ports : (dockerfiles.find(({ path }) => path === dockerfile)?.ports ?? []);
  const service = file && (await chooseService(file.services, portsOf, found.names, choices));
  if (!file || !service) return undefined;
  const { paths, services } = file;
  const port = await choosePort(service, portsOf(service), choices);

  const name = asName(found.names[0]);
  const built = services.flatMap(({ dockerfile }) => dockerfile ?? []);
  const variable = built.length === 0 ? service.imageVariable : undefined;
  const dockerfile = variable ? await chooseDockerfile(dockerfiles, choices) : undefined;
  for (const doubt of dockerfile?.doubts ?? []) choices.doubt(doubt);
  const published = services.filter(
    (each) => !each.dockerfile && !isStockImage(each.image) && !(dockerfile && each.imageVariable === variable),
  );
  if (published.length > 0 && (built.length === 0 || published.includes(service) || dockerfiles.length > built.length))
    choices.doubt(
      `Both sides run the same published image for ${few(published.map((each) => each.name))}, so a change to that code will not be measured. Add "build" to the service in ${paths[0]}.`,
    );

  const settings = services.filter((each) => each === service || each.dockerfile).flatMap(({ defaults }) => defaults);
  const switches = switchesAmong(new Map(settings)).map((each) => ({ ...each, variable: each.key }));
  return {
    name,
    cluster: 'compose',
    source: `${paths.join(' with ')}${built.length > 0 ? `, which builds ${few([...new Set(built)])}` : ''}`,
    images: dockerfile ? [{ tag: `${name}:${TAG}`, dockerfile }] : [],
    vars: variable && dockerfile ? { [variable]: `${name}:${TAG}` } : undefined,
    steps: [{ compose: paths.length > 1 ? paths : paths[0] }],
    gate: await chooseGate(switches, choices),
    switches,
    endpoint: { target: `${service.name}:${port}`, ports: [port], probedPath: service.healthPath, steps: [] },
    canCoexist: !file.mayCollide,
  };
}

function chooseService(
  services: readonly ComposeService[],
  portsOf: (service: ComposeService) => readonly number[],
  names: readonly string[],
  choices: Choices,
): Promise<ComposeService | undefined> {
  const candidates = services.map((value) => {
    const { name, dockerfile, image, isPublished } = value;
    const score = scoreOf(
      [4, dockerfile],
      [-6, !dockerfile && isStockImage(image)],
      [-5, portsOf(value).length === 0],
      [3, isPublished],
      [2, hasWord(name, FRONT) || names.some((each) => likeness(name, each) === 3)],
      [-3, hasWord(name, INTERNAL)],
      [-1, services.some(({ dependsOn }) => dependsOn.includes(name))],
    );
    return { value, label: name, score };
  });
  return choices.choose(
    { prompt: 'Which service should get the load?', subject: 'The service that gets the load' },
    candidates,
  );
}

async function choosePort({ name }: ComposeService, ports: readonly number[], choices: Choices): Promise<number> {
  const port = await choices.choose(
    { prompt: 'Which port serves HTTP?', subject: 'The port' },
    ports.map((value) => ({
      value,
      label: String(value),
      score: scoreOf([1, USUAL_PORTS.includes(value)], [-3, TOOL_PORTS.includes(value)]),
    })),
  );
  if (port === undefined) choices.doubt(`${name} lists no port, so 8080 is a guess.`);
  return port ?? 8080;
}
