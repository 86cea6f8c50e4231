#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);

// src/errors.ts
var UsageError = class extends Error {
};
var ExperimentError = class extends Error {
  constructor(message, output = "") {
    super(message);
    this.output = output;
  }
  output;
};
var Interrupted = class extends Error {
  constructor(signal) {
    super(`Interrupted by ${signal}.`);
    this.signal = signal;
  }
  signal;
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  UsageError,
  ExperimentError,
  Interrupted,
  messageOf
};
