// The load generator needs no more of undici than this.
export { default as Client } from '../node_modules/undici/lib/dispatcher/client.js';
