import { USAGE_FIELDS } from '../collectors/collector';
import type { Benchmark } from '../config/config';
import { splitField } from '../config/field-meanings';
import type { Deployment } from '../deployment/deployment';
import { withScripts } from '../deployment/scripts';
import type { Step } from '../deployment/step';
import type { Output } from '../drivers/driver';
import { COST_FIELDS } from '../measure/cost';
import type { Host } from '../system/host';
import { isServedOutside } from '../system/listeners';
import type { Warning } from '../warnings';

const STARTS_A_CONTAINER = /\bdocker\b[^\n;&|]* run\b/;
const STARTS_A_POD = /\bkubectl\b[^\n;&|]* (run|create job)\b/;
const IS_A_CLIENT = /\b(docker|podman|kubectl)\b[^\n;&|]* (run|exec)\b|\b(redis-cli|psql|mysql|mongosh|grpcurl|curl) /;
/** GNU time's figures for CPU and memory. */
const TIME_WITH_USAGE = /\btime +(-v\b|-[^\n;&|]*%[MPSU])/;
const DETACHES_A_CONTAINER = /\bdocker\b[^\n;&|]* run\b[^\n;&|]* (-[it]*d[it]*|--detach)\b/;
/** As the last thing that a command does, these return once the work has begun. */
const ONLY_STARTS_WORK = [
  /\b(docker|podman)\b[^;&|]* (run|exec)( +-\S+( +[^-\s]\S*)?)* +(-[it]*d[it]*|--detach)\b[^;&|]*$/,
  /\b(docker|podman)\b(?![^;&|]* --wait\b)[^;&|]* up\b[^;&|]* (-d|--detach)\b[^;&|]*$/,
  /\b(docker|podman)(?: container|[ -]compose(?: +-\S+(?: +[^-\s]\S*)?)*)? +(re)?start\b(?![^;&|]* (-a|-ai|--attach|--wait)\b)[^;&|]*$/,
  /\bkubectl\b[^;&|]* (create job|scale|rollout restart)\b[^;&|]*$/,
  /(?<!&)& *(disown)?["']?$|\bsetsid +(-f|--fork)\b[^;|]*$/,
];
const WAITS_FOR_IT = /\b(wait|attach|logs (-f|--follow)) "?\$\(/;

/** What the time, CPU and memory that metrics read leave out. */
export function costWarnings(
  host: Host,
  benchmark: Benchmark,
  wanted: readonly string[],
  deployment: Deployment,
  { work }: Output,
  deploy: readonly Step[],
): Warning[] {
  const { name, driver } = benchmark;
  const cost = wanted.find((field) => COST_FIELDS.has(field) && field !== 'response_bytes');
  const usage = cost ?? wanted.find((field) => isUsage(benchmark, field));
  const command = withScripts(driver.command ?? '', deployment.folder);
  const ofClient = wanted.find((field) => isOfAClient(command, field, deployment.folder));
  const all: (Warning | false)[] = [
    cost !== undefined &&
      deployment.hasSharedBackend && {
        code: 'shared-backend',
        message: `${name}.${cost} leaves out what setup started, so work that a change moves there is not counted. To count it, start it in deploy.`,
      },
    // A container that counts requests is the load tool, which is rightly left out.
    usage !== undefined &&
      !work?.requests &&
      (STARTS_A_CONTAINER.test(command) || STARTS_A_POD.test(command)) && {
        code: 'cost-left-out',
        message: `${name}.${usage} leaves out the container that the command runs. If that is what you measure, run the job with "exec" in a container that stays up.`,
      },
    wanted.includes('duration') &&
      onlyStartsWork(driver.command ?? '', deployment.folder) && {
        code: 'cost-left-out',
        message: `${name}.duration may be only the time that it takes to start the work, since the command ends by putting that in the background. Have it wait for the work.`,
      },
    ofClient !== undefined && {
      code: 'cost-left-out',
      message: `${name}.${ofClient} may be the CPU or memory of the client, which leaves out the container or server that does the work. Time the job where it runs, or use a collector.`,
    },
    cost !== undefined &&
      deploy.some((step) => startsAContainer(step, deployment.folder)) && {
        code: 'cost-left-out',
        message: `${name}.${cost} leaves out the container that a deploy step starts with "docker run". To count it, make it a service under "cluster: compose".`,
      },
    usage !== undefined &&
      isServedElsewhere(host, deployment) && {
        code: 'cost-left-out',
        message: `${name}.${usage} leaves out what serves $PORT, since that is not among the processes of the deploy steps. If it is a container, use "cluster: compose".`,
      },
  ];
  return all.filter((warning) => warning !== false);
}

/** Whether the field is the usage that a timer around a client reports. */
function isOfAClient(command: string, field: string, folder: string): boolean {
  const timers = /(^|\.)(user|system|memory)$/.test(field) ? [/\bhyperfine\b/, TIME_WITH_USAGE] : [TIME_WITH_USAGE];
  const timesAClient = (line: string): boolean =>
    timers.some((timer) => timer.test(line) && IS_A_CLIENT.test(withScripts(line.slice(line.search(timer)), folder)));
  return field !== 'duration' && command.split('\n').some(timesAClient);
}

function onlyStartsWork(command: string, folder: string): boolean {
  // The operators within a substitution do not end the command around it.
  const joined = (text: string): string =>
    text.replaceAll('\\\n', ' ').replace(/\$\([^()]*\)/g, (inner) => inner.replace(/[;&|]/g, ' '));
  const lastLineOf = (text: string): string => joined(text).trimEnd().split('\n').at(-1) ?? '';
  const own = lastLineOf(command).split(/;|&&/).at(-1) ?? '';
  return [own, lastLineOf(withScripts(own, folder))].some(
    (last) => ONLY_STARTS_WORK.some((each) => each.test(last)) && !WAITS_FOR_IT.test(last),
  );
}

/** One that stays up under the load, unlike a migration. */
function startsAContainer({ run = '', background }: Step, folder: string): boolean {
  return (background ? STARTS_A_CONTAINER : DETACHES_A_CONTAINER).test(withScripts(run, folder));
}

/** A launcher may start a container and then sit idle. */
function isServedElsewhere(host: Host, deployment: Deployment): boolean {
  const groups = deployment.installation ? [] : deployment.processGroups(host);
  return groups.length > 0 && isServedOutside(Number(deployment.variables.expand('$PORT')), groups);
}

function isUsage(benchmark: Benchmark, name: string): boolean {
  const { collector, field } = splitField(benchmark, name);
  return collector !== undefined && field in USAGE_FIELDS;
}
