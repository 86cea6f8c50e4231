#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);
import {
  SCRATCH_PREFIX,
  SETUP,
  markedProcesses,
  readCleanupState,
  removeScratch,
  withHost
} from "./chunk-TWSWNB45.js";
import {
  endAll,
  groupOf,
  hasProc,
  membersOf,
  runTool,
  signal,
  startTimeOf
} from "./chunk-IJWKZKME.js";
import {
  messageOf
} from "./chunk-SUFVDB2M.js";

// src/commands/clean-up.ts
import { basename } from "node:path";
async function cleanUpAfter(scratch, { environment, log }) {
  const state = basename(scratch).startsWith(SCRATCH_PREFIX) ? readCleanupState(scratch) : void 0;
  if (!state) return [];
  const warnings = [];
  await endAll(remainingProcesses(state, SETUP));
  await withHost({ environment: { ...environment, PATH: state.path ?? environment.PATH }, log }, async (host) => {
    for (const cleanup of state.commands.toReversed()) {
      log(cleanup.what);
      await runTool(host, cleanup.program, cleanup.args, cleanup).catch(
        (error) => warnings.push(`${messageOf(error)} Something may be left behind.`)
      );
    }
  });
  await endAll(remainingProcesses(state));
  removeScratch(scratch);
  return warnings;
}
function remainingProcesses({ marker, groups }, except) {
  const recorded = groups.filter(({ id, owner, startedAt }) => owner !== except && [void 0, startedAt].includes(startTimeOf(id))).map(({ id }) => id);
  if (!hasProc()) return () => recorded.map((id) => -id).filter((group) => signal(group, 0));
  const own = [...recorded, ...markedProcesses(marker, { except }).flatMap((id) => groupOf(id) ?? [])];
  return () => [.../* @__PURE__ */ new Set([...membersOf(own).map(Number), ...markedProcesses(marker, { except })])];
}

export {
  cleanUpAfter
};
