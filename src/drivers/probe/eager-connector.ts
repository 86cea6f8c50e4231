import { connect, type Socket } from 'node:net';
import { buildConnector } from 'undici';

// While nothing is behind a Service, a first packet may be dropped and not refused. The kernel sends it again
// only after seconds, and a probe that waited for that would time the kernel.

const NEW_ATTEMPT_MS = 20;
/** The first is always kept, for an address that is slower to reach than these last. */
const MOST_ATTEMPTS = 25;

/** Starts more attempts to connect while none has an outcome, and takes the first outcome. */
export function eagerConnector(signal: AbortSignal): buildConnector.connector {
  const secure = buildConnector({});
  return (options, callback) => {
    const isSecure = options.protocol === 'https:';
    const attempts: Socket[] = [];
    const end = (kept?: Socket): void => {
      clearInterval(timer);
      signal.removeEventListener('abort', abort);
      for (const socket of attempts) if (socket !== kept) socket.destroy();
    };
    const fail = (error: Error): void => {
      end();
      callback(error, null);
    };
    const abort = (): void => fail(new Error('no connection'));
    const attempt = (): void => {
      if (attempts.length >= MOST_ATTEMPTS) attempts.splice(1, 1)[0]?.destroy();
      const socket = connect({
        host: options.hostname,
        port: Number(options.port || (isSecure ? 443 : 80)),
        noDelay: true,
      });
      attempts.push(socket.once('error', fail));
      socket.once('connect', () => {
        end(socket.off('error', fail));
        if (isSecure) secure({ ...options, httpSocket: socket }, callback);
        else callback(null, socket);
      });
    };
    const timer = setInterval(attempt, NEW_ATTEMPT_MS);
    signal.addEventListener('abort', abort);
    if (signal.aborted) abort();
    else attempt();
  };
}
