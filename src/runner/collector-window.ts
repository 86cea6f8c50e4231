import type { Collection } from '../collectors/collection';
import { NO_WINDOW, type Window } from '../drivers/driver';

/** A benchmark's collectors alone, over a load that only checks the pairing. */
export function collectorWindow(collection: Collection): Window {
  let isOpen = false;
  const close = async (): Promise<void> => {
    if (!isOpen) return;
    isOpen = false;
    await collection.close();
  };
  return {
    ...NO_WINDOW,
    isWatched: true,
    async open() {
      if (isOpen) return;
      isOpen = true;
      await collection.open();
    },
    close,
    finish: close,
    collected: (activeMs) => collection.figures(activeMs),
  };
}
