import flamegraph, { type Drawn } from 'd3-flame-graph';
import { select } from 'd3-selection';

interface Data {
  readonly frames: readonly (readonly [parent: number, name: string, baseline: number, candidate: number])[];
  readonly unit: string;
}

interface Frame {
  readonly name: string;
  readonly value: number;
  readonly baseline: number;
  readonly candidate: number;
  readonly children: Frame[];
}

/** The library draws in a transition, even one of no length. */
const DRAWING_MS = 100;

function treeOf({ frames }: Data, isOfBaseline: boolean): Frame | undefined {
  const all: Frame[] = [];
  for (const [parent, name, baseline, candidate] of frames) {
    const frame = { name, baseline, candidate, value: isOfBaseline ? baseline : candidate, children: [] };
    all.push(frame);
    if (frame.value > 0) all[parent]?.children.push(frame);
  }
  return all[0];
}

/** A frame of a sample or two changes by chance, so a thin one stays pale. */
function colorOf({ data: { baseline, candidate }, highlight }: Drawn<Frame>, total: number): string {
  if (highlight) return 'var(--found)';
  const change = (candidate - baseline) / (Math.max(baseline, candidate) + 0.04 * total);
  return `color-mix(in srgb, var(${change > 0 ? '--hot' : '--cold'}) ${Math.round(Math.abs(change) * 100)}%, var(--frame))`;
}

/** A server's stacks are deep, and its own code is far down in them. */
function scrollToMatch(graph: Element): void {
  const boxes = [...graph.querySelectorAll('rect[fill="var(--found)"]')].map((each) => each.getBoundingClientRect());
  const [widest] = boxes.sort((left, right) => right.width - left.width);
  if (widest) graph.scrollTop += widest.top - graph.getBoundingClientRect().top - graph.clientHeight / 2;
}

function setUp(figure: HTMLElement): void {
  const data: Data = JSON.parse(figure.dataset.profile ?? '');
  const [graph, output] = [figure.querySelector('.graph'), figure.querySelector('output')];
  const [input, widths] = [figure.querySelector('input'), figure.querySelector('select')];
  if (!graph || !output || !input || !widths) return;
  const shown = (amount: number): string => amount.toLocaleString('en-US', { maximumSignificantDigits: 3 });
  const draw = (): void => {
    const chart = flamegraph<Frame>()
      .width(graph.clientWidth)
      .cellHeight(20)
      .minFrameSize(2)
      .transitionDuration(0)
      .inverted(true)
      .setColorMapper((frame) => colorOf(frame, data.frames[0]?.[3] ?? 0))
      .setLabelHandler(
        ({ data: frame }) => `${frame.name}: from ${shown(frame.baseline)} to ${shown(frame.candidate)} ${data.unit}`,
      )
      .setDetailsElement(output)
      .setSearchMatch(({ data: { name } }, term) => term !== '' && name.toLowerCase().includes(term.toLowerCase()))
      .setSearchHandler((_, sum, total) => {
        output.textContent =
          input.value && `The frames that match hold ${shown((100 * sum) / total)}% of the CPU time.`;
      });
    graph.replaceChildren();
    select(graph)
      .datum(treeOf(data, widths.selectedIndex === 1))
      .call(chart);
    input.oninput = () => {
      chart.search(input.value);
      setTimeout(scrollToMatch, DRAWING_MS, graph);
    };
    if (input.value) input.dispatchEvent(new Event('input'));
  };
  widths.onchange = draw;
  addEventListener('resize', draw);
  draw();
}

for (const figure of document.querySelectorAll<HTMLElement>('[data-profile]')) setUp(figure);
