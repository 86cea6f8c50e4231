/** Colour is never the only sign: lines also differ in dash and marker, and the failing side of a bar is hatched. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --card: #f6f8fa; --ink: #1f2328; --faint: #59636e; --rule: #d1d9e0;
  --bad: #cf222e; --warn: #9a6700; --s0: #59636e; --s1: #0969da; --s2: #bc4c00; --s3: #8250df; --s4: #1a7f37; --s5: #bf3989;
  --good: #1a7f37; --frame: #e6eaef; --hot: #ff7b72; --cold: #6cb6ff; --found: #f2cc60; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #0d1117; --card: #151b23; --ink: #f0f6fc; --faint: #9198a1; --rule: #3d444d;
    --bad: #ff7b72; --warn: #d29922; --s0: #9198a1; --s1: #58a6ff; --s2: #ffa657; --s3: #d2a8ff; --s4: #56d364; --s5: #f778ba;
    --good: #56d364; --frame: #2f3742; --hot: #c9302c; --cold: #1f6feb; --found: #8a6100; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 68rem; padding: 1.25rem 1rem 3rem; background: var(--paper); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header { --tone: var(--faint); padding: 1.1rem 1.25rem; border-left: 6px solid var(--tone); border-radius: 8px;
  background: color-mix(in srgb, var(--tone) 10%, var(--paper)); }
header.pass { --tone: var(--good); } header.fail, header.error { --tone: var(--bad); } header.inconclusive { --tone: var(--warn); }
h1 { margin: 0; font-size: 1.5rem; line-height: 1.25; }
h2 { margin: 2.5rem 0 0.6rem; padding-bottom: 0.3rem; border-bottom: 1px solid var(--rule); font-size: 1.25rem; }
h3 { margin: 1.5rem 0 0.2rem; font-size: 1rem; }
nav { display: flex; flex-wrap: wrap; gap: 0.3rem 1.25rem; margin: 0.8rem 0; }
a { color: var(--s1); }
nav a { text-decoration: none; font-weight: 600; }
.hint { margin: 0 0 0.7rem; color: var(--faint); }
.warning { padding: 0.4rem 0.8rem; border-left: 4px solid var(--warn); background: var(--card); }
.scroll { margin: 1rem 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; font-variant-numeric: tabular-nums; }
th, td { padding: 0.4rem 0.8rem; border-bottom: 1px solid var(--rule); text-align: left; }
th { white-space: nowrap; }
.r { text-align: right; }
.moved { font-weight: 600; }
.change { width: 11.6rem; }
.worse { color: var(--bad); } .better { color: var(--good); }
.controls { display: flex; flex-wrap: wrap; gap: 0.5rem; margin: 0.5rem 0; }
input, select { padding: 0.3rem 0.5rem; border: 1px solid var(--rule); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
.profile + .profile { margin-top: 1rem; }
.profile .hint, output { font-size: 0.875rem; }
output { display: block; min-height: 1.5em; margin-top: 0.4rem; }
.graph { max-height: 36rem; overflow: hidden auto; scrollbar-gutter: stable; }
.graph rect { stroke: var(--paper); cursor: pointer; }
.graph .fade { opacity: 0.6; }
.d3-flame-graph-label { padding: 0 4px; overflow: hidden; color: var(--ink); font-size: 12px; line-height: 20px; white-space: nowrap;
  text-overflow: ellipsis; cursor: pointer; }
.cards tr > :first-child { min-width: 9rem; }
.cards tr > :last-child { position: sticky; right: 0; background: var(--paper); }
pre { padding: 0.8rem; border-radius: 6px; background: var(--card); overflow-x: auto; }
details { margin-top: 1rem; }
summary { cursor: pointer; font-weight: 600; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); gap: 0.8rem; }
.charts.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr)); }
figure { margin: 0; padding: 0.7rem; border: 1px solid var(--rule); border-radius: 6px; break-inside: avoid; }
figcaption { margin-bottom: 0.4rem; }
figcaption b { display: block; }
figcaption, .legend { font-size: 0.875rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; }
.legend svg { display: inline; width: 30px; height: 12px; margin-right: 0.3rem; }
svg { display: block; width: 100%; font-size: 11px; }
svg text { fill: var(--faint); }
svg text.strong { fill: var(--ink); font-weight: 600; }
.grid { stroke: var(--rule); }
.zero { stroke: var(--faint); stroke-dasharray: 2 3; }
.step { stroke: var(--warn); }
.band { fill: var(--s1); opacity: 0.18; }
.limit, .hatch { stroke: var(--bad); }
.limit { stroke-width: 2; }
.hatch { opacity: 0.35; fill: none; }
.whisker { stroke: var(--ink); stroke-width: 2; fill: none; }
.estimate { fill: var(--ink); }
.line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.mark { fill: currentColor; }
.s0 { color: var(--s0); } .s1 { color: var(--s1); } .s2 { color: var(--s2); }
.s3 { color: var(--s3); } .s4 { color: var(--s4); } .s5 { color: var(--s5); }
@media (min-width: 60rem) { .r { white-space: nowrap; } }
@media (max-width: 40rem) {
  .cards thead, .change { display: none; }
  .cards, .cards tbody, .cards tr { display: block; }
  .cards tr { padding: 0.5rem 0; border-bottom: 1px solid var(--rule); }
  .cards td { display: flex; justify-content: space-between; gap: 1rem; padding: 0; border: 0; white-space: normal; }
  .cards td:empty { display: none; }
  .cards td::before { content: attr(data-head); color: var(--faint); flex: none; }
  .cards td:first-child { font-weight: 600; }
  .cards td:first-child::before { content: none; }
}
`;
