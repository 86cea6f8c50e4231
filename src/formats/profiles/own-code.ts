// A profile does not say whose code a frame is, but each language keeps its runtime and libraries in places of their own.

const GO_STANDARD_LIBRARY = new RegExp(
  `^(${[
    'archive|bufio|bytes|cmp|compress|container|context|crypto|database|debug|embed|encoding|errors|expvar|flag|fmt|go|hash',
    'html|image|index|internal|io|iter|log|maps|math|mime|net|os|path|plugin|reflect|regexp|runtime|slices|sort|strconv',
    'strings|structs|sync|syscall|testing|text|time|unicode|unique|unsafe|vendor|weak',
  ].join('|')})(/|\\.[^/]*$|\\.[^/]*\\[)`,
);
const LIBRARY_FILE =
  /(^|\/)(vendor|node_modules|site-packages|dist-packages|gems|\.cargo|rustc|lib\/python[\d.]*)\/|@v\d|^node:|^<|\.s$/;
/** py-spy leaves out the folder. These are the modules under which a server's threads run and wait. */
const PYTHON_STANDARD_LIBRARY =
  /^((threading|selectors|socketserver|socket|ssl|queue|runpy)\.py$|(asyncio|concurrent|json|logging|http)\/)/;
const LIBRARY_NAME = /^(javax?|jdk|sun|kotlin|scala)[./]|^<?(std|core|alloc|tokio|v8|node)::|^_|^\[|_\[k\]$/;

export function isOwnCode(name: string, file: string | undefined): boolean {
  if (file === undefined) return !LIBRARY_NAME.test(name) && !GO_STANDARD_LIBRARY.test(name);
  if (file.endsWith('.py') && PYTHON_STANDARD_LIBRARY.test(file)) return false;
  return file !== '' && !LIBRARY_FILE.test(file) && !(file.endsWith('.go') && GO_STANDARD_LIBRARY.test(name));
}
