#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);
import {
  checkInvariant,
  impliedUnit,
  readAlternatives,
  resolveBar
} from "./chunk-6AJRLEW7.js";
import {
  FEWEST_ROUNDS_FOR_AN_INTERVAL,
  bestOf,
  centreOf,
  decideBar,
  deltaOf
} from "./chunk-FROGARBU.js";
import "./chunk-SUFVDB2M.js";
import "./chunk-CPFHWEQP.js";

// src/analysis/judge.ts
function judge(input) {
  return bestOf(
    readAlternatives(input.bar).map((words) => judgeAlone(input, words)),
    (each) => each
  );
}
function judgeAlone(input, words) {
  const { baseline, candidate, better, maxRounds = Math.max(1, candidate.length), bars = 1 } = input;
  const unit = impliedUnit(words);
  const bar = resolveBar(words, { unit, better });
  for (const [name, value] of Object.entries({ maxRounds, bars })) {
    if (!Number.isInteger(value) || value < 1) throw new RangeError(`${name} must be a whole number from 1.`);
  }
  if (baseline.length !== candidate.length && (bar.scale !== "absolute" || baseline.length > 0)) {
    throw new RangeError(`Rounds are paired, but baseline has ${baseline.length} and candidate ${candidate.length}.`);
  }
  const numbers = [...baseline, ...candidate];
  if (candidate.length === 0) return unanswered("There are no rounds.");
  if (!numbers.every(Number.isFinite)) return unanswered("A round is missing or not a finite number.");
  if (bar.scale === "relative" && numbers.some((value) => value < 0)) {
    return unanswered('A relative bar cannot judge negative values. Use a difference, such as "at most 5 higher".');
  }
  const isMeantAsAShare = unit === "%" && bar.limits.every(({ at }) => at <= 1);
  if (isMeantAsAShare && numbers.some((value) => value > 1))
    return unanswered("The bar takes the values for fractions, and one is above 1. Divide percentages by 100.");
  if (bar.everyRun) {
    const rounds2 = candidate.slice(0, maxRounds);
    const firstBreach = rounds2.findIndex((value) => !checkInvariant(bar, [value]).holds);
    const blocking2 = firstBreach >= 0;
    const used = blocking2 ? firstBreach + 1 : rounds2.length;
    return { verdict: blocking2 ? "fail" : "pass", blocking: blocking2, delta: null, interval: null, rounds: used, reason: null };
  }
  const pairs = candidate.map((value, index) => ({ baseline: baseline[index] ?? Number.NaN, candidate: value }));
  const { verdict, blocking, interval, rounds, analysis } = decideBar(bar, unit === "%", pairs, {
    minRounds: FEWEST_ROUNDS_FOR_AN_INTERVAL,
    maxRounds,
    bars: bars + bar.limits.length - 1,
    onInconclusive: "auto"
  });
  const delta = deltaOf(centreOf(baseline, analysis), centreOf(candidate, analysis));
  return { verdict, blocking, delta, interval, rounds, reason: null };
}
function unanswered(reason) {
  return { verdict: "error", blocking: true, delta: null, interval: null, rounds: 0, reason };
}
export {
  judge
};
