/** As much of the library as the page uses. It has no types of its own. */
declare module 'd3-flame-graph' {
  export interface Drawn<T> {
    readonly data: T;
    readonly highlight?: boolean;
  }

  export interface Chart<T> {
    (selection: unknown): void;
    width(pixels: number): this;
    cellHeight(pixels: number): this;
    minFrameSize(pixels: number): this;
    transitionDuration(ms: number): this;
    inverted(isInverted: boolean): this;
    setColorMapper(colorOf: (frame: Drawn<T>) => string): this;
    setLabelHandler(labelOf: (frame: Drawn<T>) => string): this;
    setDetailsElement(element: Element): this;
    setSearchMatch(isMatch: (frame: Drawn<T>, term: string) => boolean): this;
    setSearchHandler(handle: (found: unknown[], sum: number, total: number) => void): this;
    search(term: string): void;
  }

  export default function flamegraph<T>(): Chart<T>;
}
