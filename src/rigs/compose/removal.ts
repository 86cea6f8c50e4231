import type { CleanupCommand } from '../../system/cleanup-list';

export const PROJECT_LABEL = 'com.docker.compose.project';
export const IMAGE_LABEL = 'perf-gate';

// By label, since "compose down" waits for each container to stop and needs the files.
// It looks again after each pass: the engine may still be making what an interrupted "up" asked for.
const SCRIPT = `
images=$1; shift
remove() { local ids; ids=$(docker $1 --quiet --filter "label=$3" | sort -u); [[ -z $ids ]] || { found=1; docker $2 $ids >/dev/null || true; }; }
for pass in 1 2 3 4 5; do
  found=
  for project; do
    remove 'ps --all' 'rm --force --volumes' "${PROJECT_LABEL}=$project"
    remove 'network ls' 'network rm' "${PROJECT_LABEL}=$project"
    remove 'volume ls' 'volume rm' "${PROJECT_LABEL}=$project"
  done
  [[ -z $images ]] || remove images 'rmi --force' "${IMAGE_LABEL}=$images"
  [[ -n $found ]] || exit 0
  ((pass == 1)) || sleep 1
done
exit 1`;

/** Of these projects' containers, networks and volumes, and with `gate` of the images that it built. */
export function removalOf(projects: readonly string[], gate = ''): CleanupCommand {
  return {
    what: `Removing the Compose project ${gate ? `${gate}-*` : projects.join(', ')}`,
    program: 'bash',
    args: ['-eo', 'pipefail', '-c', SCRIPT, 'remove', gate, ...projects],
  };
}
