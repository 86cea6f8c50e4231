// What a name or a path says about its owner.

const AUXILIARY =
  /^(examples?|samples?|demos?|docs?|testdata|fixtures?|tests?|testing|integrationtests?|e2e|hack|tools?|scripts?|contrib|benchmarks?|devcontainer|ci)$/;
const STOCK_SOFTWARE =
  /^(postgres(ql)?|pgbouncer|mysql|mariadb|mssql|mongo(db)?|redis|valkey|memcached|rabbitmq|kafka|zookeeper|nats|etcd|minio|clickhouse|cassandra|elasticsearch|opensearch|influxdb|prometheus|grafana|alloy|loki|tempo|jaeger(tracing)?|zipkin|otel|opentelemetry|fluent(bit|d)?|exporter|busybox|alpine|kubectl|keycloak|mailhog|localstack)$/;

/** routeCache.max_size gives route, cache, max and size. */
export function wordsIn(text: string): string[] {
  return (
    text
      .replace(/([a-z\d])([A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, '$1$3 $2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

export function hasWord(text: string, pattern: RegExp): boolean {
  return wordsIn(text).some((word) => pattern.test(word));
}

/** 3 for the same name, 2 if `name` ends with `other`, 1 if it holds it, and else 0. */
export function likeness(name: string, other: string): number {
  const [words, wanted] = [wordsIn(name), wordsIn(other).join('')];
  let best = 0;
  for (let start = 0; start < words.length; start++)
    for (let end = start + 1; end <= words.length; end++)
      if (words.slice(start, end).join('') === wanted)
        best = Math.max(best, end < words.length ? 1 : start > 0 ? 2 : 3);
  return best;
}

/** Whether a folder is for examples, tests or tooling rather than for the system. */
export function isAuxiliary(folder: string): boolean {
  return folder.split('/').some((part) => AUXILIARY.test(part.toLowerCase().replace(/^[._]+|[-_]/g, '')));
}

/** Whether an image is of a well-known database, agent or tool. */
export function isStock(repository: string): boolean {
  const name = repository.split('/').at(-1) ?? '';
  return hasWord(name, STOCK_SOFTWARE) || /(^|\/)(jaegertracing|otel|prom|fluent)\//.test(repository);
}

/** Fit for an image and for a Service. */
export function asName(text: unknown): string {
  const plain = String(text ?? '')
    .toLowerCase()
    .replace(/[_. ]/g, '-');
  return /[a-z][a-z0-9-]{0,48}[a-z0-9]/.exec(plain)?.[0] ?? 'app';
}
