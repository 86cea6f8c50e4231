import { provideImage } from './images';
import type { RigKind } from './rig';

export const processRig: RigKind = {
  name: 'none',
  summary: 'plain processes',
  create: ({ images }) => ({
    async start(host) {
      for (const image of images) await provideImage(host, image);
      return 'plain processes';
    },
  }),
};
