/** A program for the page, bundled with its libraries by scripts/browser-script.js. */
declare module '*?script' {
  const script: { readonly source: string; readonly sha256: string };
  export default script;
}
