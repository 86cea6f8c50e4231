import { sha512 } from 'k6/crypto';
import http from 'k6/http';

const source = open('handler.py');

export const options = {
  stages: [
    { duration: '500ms', target: 200 },
    { duration: __ENV.TIME, target: 200 },
  ],
};

export function setup() {
  const url = `${__ENV.URL}/functions/ramp`;
  http.put(url, source);
  return { url };
}

// Signing is work for the load generator, which shares its machine with the server.
export default function ({ url }) {
  const signature = sha512(source.repeat(2000), 'hex');
  http.post(url, JSON.stringify({ name: 'ramp' }), { headers: { signature } });
}
