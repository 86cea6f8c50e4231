import http from 'k6/http';

export const options = { vus: 4, duration: '3s' };

export default function () {
  const shop = 99_990 + (__ITER % 10);
  http.get(`${__ENV.URL}/shops/${shop}/orders`);
}
