import type { Survey } from './survey';

const ROUTE = /\.(?:Handle|HandleFunc|Mount|PathPrefix|Get|Post|GET|POST)\(\s*"(?:[A-Z]+ )?(\/[^"]*)"/g;
const OF_OPERATIONS = /^\/(debug|metrics|health|ready|live)/;

/** Whether a Go file serves pprof beside the system's own routes, and so on the port that gets the load. */
export function servesPprof({ files, read }: Survey): boolean {
  return files
    .filter((path) => path.endsWith('.go') && !path.endsWith('_test.go'))
    .some((path) => {
      const text = read(path);
      if (!/"net\/http\/pprof"|middleware\.Profiler\(/.test(text)) return false;
      const routes = [...text.matchAll(ROUTE)].map(([, route = '']) => route);
      const listeners = text.match(/ListenAndServe\(.*/g) ?? [];
      const isMounted = routes.some((route) => route.startsWith('/debug'));
      // Importing the package adds its routes to the default mux, which a nil handler stands for.
      const isOnTheDefaultMux = /\bhttp\.Handle/.test(text) && listeners.some((line) => /, *nil\)/.test(line));
      return (
        listeners.length < 2 && (isMounted || isOnTheDefaultMux) && routes.some((route) => !OF_OPERATIONS.test(route))
      );
    });
}
