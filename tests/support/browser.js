import { chromium } from 'playwright-core';
import { findChromium } from './machine.js';

export function launchBrowser() {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  return chromium.launch({ executablePath: findChromium(), args });
}
