import { readPprof } from '../formats/profiles/pprof';
import { selectorIn } from '../rigs/rigs';
import type { ProfilerKind } from './profiler';
import { fetchBytes, type Target, targetSchema, urlsOf } from './target';

const USUAL_PATH = '/debug/pprof';

export const pprofProfiler: ProfilerKind<Target> = {
  key: 'pprof',
  schema: targetSchema.describe("Go's `net/http/pprof`, such as `$URL/debug/pprof`, or `{pods, port}`."),
  describe: (target) => ({
    extension: 'pprof',
    isTimed: true,
    needs: selectorIn(target),
    templates: { pprof: target },
    async start(host, deployment, seconds) {
      const urls = await urlsOf(host, deployment, target, USUAL_PATH);
      const answers = Promise.all(urls.map((url) => fetchBytes(host, profileUrl(url, seconds))));
      // It is thrown by stop().
      answers.catch(() => {});
      return { stop: async () => (await answers).map((raw) => ({ ...readPprof(raw), raw })) };
    },
  }),
};

function profileUrl(base: string, seconds: number): URL {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/(\/profile)?\/?$/, '') || USUAL_PATH}/profile`;
  url.searchParams.set('seconds', String(seconds));
  return url;
}
