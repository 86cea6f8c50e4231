import type { Platform, Tool } from './releases';

type Download = `${Tool} v${string} ${Platform['os']}-${Platform['arch']}`;

/** The SHA-256 of the pinned downloads. docs/tools.md says where they come from. */
export const CHECKSUMS: Readonly<Record<string, string | undefined>> = {
  'kind v0.33.0 linux-amd64': 'aee6151561422756b764a4ae28e7f44cda5af5a9eead3cc9985112b1de8d8e0d',
  'kind v0.33.0 linux-arm64': '20022bee6cfcd5086cb7234d218e3454e6090022f2a8f55d1fa7fcf42c3867a2',
  'kubectl v1.37.0 linux-amd64': '6129359f4e1f3848a5572ccb0b26cf28b8ca08cef38c95a765b2f64a2c961a2f',
  'kubectl v1.37.0 linux-arm64': '922df28df248cc00a9e025f947704f1d1482de64ece54cfe57e61f19eaf1eef3',
  'helm v4.2.0 linux-amd64': '97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096',
  'helm v4.2.0 linux-arm64': '1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670',
  'k6 v2.2.0 linux-amd64': 'b5a8003c86f35f5cd5ceef1490312c48e587696c94d998cefc6d7b3b4cb1597d',
  'k6 v2.2.0 linux-arm64': '4ecd64cadcc792402d16293836115480419c4447c032858f564852d98f1bf54c',
} satisfies Record<Download, string>;
