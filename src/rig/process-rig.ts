import { type LocalImage, provideImage } from './images';
import type { Rig } from './rig';

/** `cluster: none`: the steps start whatever runs. */
export function processRig(images: readonly LocalImage[]): Rig {
  return {
    isDisposable: false,
    async start(host) {
      for (const image of images) await provideImage(host, image);
      return 'plain processes';
    },
    async finishSetup() {},
    leftovers: async () => [],
    install: () => undefined,
    async stop() {},
  };
}
