#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);
import {
  cleanUpAfter
} from "./chunk-CRLVCSWM.js";
import {
  Client,
  Notices,
  OPEN,
  log,
  readReportingInputs,
  readState,
  stepEnvironment,
  warnIfAny,
  workflowRunOf
} from "./chunk-RKHO5SWW.js";
import "./chunk-TWSWNB45.js";
import "./chunk-FROGARBU.js";
import "./chunk-IJWKZKME.js";
import {
  messageOf
} from "./chunk-SUFVDB2M.js";
import "./chunk-EX25CSQC.js";
import "./chunk-PKGYMFMD.js";
import "./chunk-UT6RLPZF.js";
import "./chunk-CPFHWEQP.js";

// src/action/post.ts
var run = workflowRunOf(process.env);
var inputs = readReportingInputs();
var notices = new Notices(inputs.token ? new Client(inputs.token, run) : void 0, run, inputs);
var outcomes = await Promise.allSettled([
  readState("comment") === OPEN ? notices.abandonComment() : void 0,
  readState("status") === OPEN ? notices.abandonStatus() : void 0,
  cleanUpAfter(readState("scratch"), { environment: stepEnvironment(), log })
]);
for (const outcome of outcomes)
  for (const warning of [outcome.status === "fulfilled" ? outcome.value : messageOf(outcome.reason)].flat())
    warnIfAny(warning);
