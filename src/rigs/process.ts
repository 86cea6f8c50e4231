import { provideImages } from './images';
import type { RigKind } from './rig';

export const processRig: RigKind = {
  name: 'none',
  summary: 'plain processes',
  create: ({ images }) => ({
    async start(host) {
      await provideImages(host, images);
      return 'plain processes';
    },
    addImages: provideImages,
  }),
};
