import type { Image } from '../config/schema';
import { provideImage } from './images';
import type { Rig } from './rig';

/** `cluster: none`: the steps start whatever runs. */
export function processRig(images: readonly Image[], folder: string): Rig {
  return {
    isDisposable: false,
    async start(host) {
      for (const image of images) await provideImage(host, image, folder);
      return 'plain processes';
    },
    install: () => undefined,
    async stop() {},
  };
}
