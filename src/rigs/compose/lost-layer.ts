import { ExperimentError } from '../../errors';

const LOST_LAYER = /(unable to find|no such) image:? "?sha256:/i;

/** Another gate that removes its images may take a layer away which the classic builder has just found in the cache. */
export function againIfALayerIsLost(build: () => Promise<string>): Promise<string> {
  return build().catch((error: unknown) => {
    if (error instanceof ExperimentError && LOST_LAYER.test(error.output)) return build();
    throw error;
  });
}
