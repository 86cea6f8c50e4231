// Two servers that do the same: each request calls 30 functions. $WORK has the turns of each one's loop.

export const FUNCTIONS = Array.from({ length: 30 }, (_, index) => `step${index}`);

export const NODE_SERVER = `const work = process.env.WORK.split(',').map(Number);
${FUNCTIONS.map(
  (name, index) =>
    `function ${name}(x) { for (let i = 0; i < work[${index}]; i++) x = Math.imul(x ^ (x >>> 13), 31 + ${2 * index}); return x; }`,
).join('\n')}
function handle(request, response) {
  let x = 1;
  ${FUNCTIONS.map((name) => `x = ${name}(x);`).join(' ')}
  response.end(String(x & 1));
}
require('node:http').createServer(handle).listen(process.env.PORT, '127.0.0.1');
`;

export const GO_SERVER = `package main

import ("fmt"; "net/http"; _ "net/http/pprof"; "os"; "strconv"; "strings")

var work []int
${FUNCTIONS.map(
  (name, index) =>
    `func ${name}(x uint32) uint32 { for i := 0; i < work[${index}]; i++ { x = (x ^ (x >> 13)) * ${31 + 2 * index} }; return x }`,
).join('\n')}
func handle(w http.ResponseWriter, _ *http.Request) {
	x := uint32(1)
	${FUNCTIONS.map((name) => `x = ${name}(x)`).join('; ')}
	fmt.Fprint(w, x&1)
}
func main() {
	for _, text := range strings.Split(os.Getenv("WORK"), ",") { turns, _ := strconv.Atoi(text); work = append(work, turns) }
	http.HandleFunc("/", handle)
	http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), nil)
}
`;
