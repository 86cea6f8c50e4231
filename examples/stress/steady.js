import http from 'k6/http';

const source = open('handler.py');

export const options = {
  scenarios: { steady: { executor: 'constant-arrival-rate', rate: 300, duration: __ENV.TIME, preAllocatedVUs: 40 } },
};

export function setup() {
  const url = `${__ENV.URL}/functions/steady`;
  http.put(url, source);
  return { url };
}

export default function ({ url }) {
  http.post(url, JSON.stringify({ name: 'steady' }));
}
