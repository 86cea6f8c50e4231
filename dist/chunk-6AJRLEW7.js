#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);
import {
  UsageError
} from "./chunk-SUFVDB2M.js";

// src/measure/units.ts
var NS_PER_MS = 1e6;
var TIME = { ns: 1e-6, us: 1e-3, \u00B5s: 1e-3, \u03BCs: 1e-3, "\uFFFDs": 1e-3, ms: 1, s: 1e3, min: 6e4, h: 36e5 };
var SIZE = { B: 1, bytes: 1, kB: 1e3, KB: 1e3, MB: 1e6, GB: 1e9, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };
var QUANTITY = { Ki: SIZE.KiB, Mi: SIZE.MiB, Gi: SIZE.GiB };
var KNOWN = new Map([
  ...Object.entries(TIME).map(([name, factor]) => [name, { base: "ms", factor }]),
  ...Object.entries({ ...SIZE, ...QUANTITY }).map(([name, factor]) => [
    name,
    { base: "bytes", factor }
  ]),
  ["rps", { base: "req/s", factor: 1 }]
]);
function parseUnit(name) {
  return KNOWN.get(name) ?? { base: name, factor: 1 };
}
function betterFor(base) {
  if (base === "ms" || base === "bytes") return "lower";
  return base?.endsWith("/s") ? "higher" : void 0;
}
var DURATION_PART = /(\d+(?:\.\d+)?)\s*(ms|s|min|m|h)\s*/gy;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function parseDuration(text) {
  const parts = [...text.matchAll(DURATION_PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== text) return void 0;
  const total = parts.reduce(
    (sum, [, amount, unit = ""]) => sum + Number(amount) * parseUnit(unit === "m" ? "min" : unit).factor,
    0
  );
  return total <= LONGEST_TIMER_MS ? total : void 0;
}
function parseShare(text) {
  const match = /^(\d*\.?\d+)\s*(%?)$/.exec(text);
  if (!match) return void 0;
  const share = Number(match[1]) / (match[2] ? 100 : 1);
  return share <= 1 ? share : void 0;
}

// src/measure/bar.ts
var COMPARISONS = {
  "at least": "\u2265",
  "at most": "\u2264",
  under: "<",
  over: ">",
  exactly: "=",
  within: "\xB1",
  ">=": "\u2265",
  "<=": "\u2264",
  "\u2265": "\u2265",
  "\u2264": "\u2264",
  "<": "<",
  ">": ">",
  "=": "=",
  "\xB1": "\xB1",
  // As a file in Windows-1252 has it.
  "\uFFFD": "\xB1"
};
var NUMBER = String.raw`[-+]?(?:\d{1,3}(?:,\d{3})+|\d+)?(?:\.\d+)?(?:e[-+]?\d+)?`;
var DIRECTION = "lower|higher|better|worse|regression|of baseline";
var GRAMMAR = new RegExp(
  `^(${Object.keys(COMPARISONS).join("|")}) ?((${NUMBER}) ?([^\\s\\d,.]\\S*)??)(?: (${DIRECTION}))?$`,
  "i"
);
var DIRECTION_WORD = new RegExp(`^(${DIRECTION})$`, "i");
function readAlternatives(text) {
  const all = text.split(/\s+or\s+/i).map(readBarWords);
  const hasPercentage = all.some((words) => scaleOf(words) === "relative");
  return all.map((words) => hasPercentage && scaleOf(words) === "difference" ? { ...words, isFloor: true } : words);
}
function resolveAlternatives(all, context) {
  const [first, ...or] = all.map((words) => resolveBar(words, context));
  if (!first) throw new RangeError("A bar has no words.");
  return or.length > 0 ? { ...first, or } : first;
}
function alternativesOf(bar) {
  return [bar, ...bar.or ?? []];
}
function readBarWords(text) {
  const [, comparisonWord = "", quantity = "", digits = "", word = "", lastWord = ""] = GRAMMAR.exec(text.trim().replace(/\s+/g, " ")) ?? [];
  const comparison = COMPARISONS[comparisonWord.toLowerCase()];
  const amount = Number(digits.replaceAll(",", ""));
  if (!comparison || !/\d/.test(digits) || !Number.isFinite(amount)) {
    throw new UsageError(
      `The bar "${text}" cannot be read. Start with at least, at most, under, over, exactly or within, give a quantity, and end with lower, higher, better, worse, regression, of baseline or nothing: "under 10% higher", "under 200ms".`
    );
  }
  if (!lastWord && DIRECTION_WORD.test(word)) {
    return { text, comparison, quantity: digits, amount, unit: "", direction: word.toLowerCase() };
  }
  const unit = /^[×\uFFFD]$/.test(word) ? "x" : word;
  return { text, comparison, quantity: quantity.trim(), amount, unit, direction: lastWord.toLowerCase() };
}
function impliedUnit(words) {
  if (words.unit === "pp") return "%";
  return words.unit === "" || scaleOf(words) === "relative" ? void 0 : words.unit;
}
function resolveBar(words, context) {
  const scale = scaleOf(words);
  const limits = limitsOf(words, scale, context);
  if (scale !== "absolute" && context.everyRun) {
    throw new UsageError(`every-run needs an absolute bar such as "under 200ms", and "${words.text}" is a comparison.`);
  }
  const isPerfectShare = context.unit === "%" && limits.every(({ side, at }) => at === (side === 1 ? 0 : 1));
  const everyRun = scale === "absolute" && (words.comparison === "=" || isPerfectShare || context.everyRun === true);
  const implied = words.unit === "" && parseUnit(context.unit ?? "").factor !== 1 ? ` ${context.unit}` : "";
  const label = `${words.comparison}${words.quantity}${implied} ${words.direction}`.trim();
  return { text: words.text, label, scale, limits, everyRun, isFloor: words.isFloor };
}
var TOLERANCE = 1e-12;
function meets({ limits }, value) {
  return limits.every(
    ({ side, at, strict }) => Math.abs(value - at) <= TOLERANCE * Math.abs(at) ? !strict : side * (value - at) < 0
  );
}
function scaleOf({ comparison, direction, unit }) {
  if (direction === "" && comparison !== "\xB1") return "absolute";
  return unit === "%" || unit === "x" ? "relative" : "difference";
}
function limitsOf(words, scale, context) {
  const { text, comparison, direction, unit } = words;
  const amount = amountOf(words, scale, context);
  if (scale !== "absolute" && amount < 0) {
    throw new UsageError(`Write "${text}" without the minus sign: the words lower and higher give the direction.`);
  }
  if (comparison === "=" && scale !== "absolute") {
    throw new UsageError(`"${text}" can never be shown: no change is exact. Use "within 5%" or the like.`);
  }
  if (comparison === "=") return both(amount, amount);
  if (comparison === "\xB1") {
    if (unit === "x" || direction !== "" && direction !== "of baseline") {
      throw new UsageError(`"within" already looks both ways: write "within 5%" or "within 5ms", not "${text}".`);
    }
    return both(-amount, amount);
  }
  const side = comparison === "\u2264" || comparison === "<" ? 1 : -1;
  const strict = comparison === "<" || comparison === ">";
  if (scale === "absolute") return [{ side, strict, at: amount }];
  if (direction === "of baseline") {
    if (scale !== "relative") throw new UsageError(`In "${text}", give a share or a factor: 50% or 2x of baseline.`);
    return [{ side, strict, at: amount - 1 }];
  }
  if (unit === "x" && amount < 1) throw new UsageError(`Write "${text}" as a factor "of baseline".`);
  if (wayOf(words, context.better) === "higher") return [{ side, strict, at: unit === "x" ? amount - 1 : amount }];
  if (unit === "%" && amount > 1)
    throw new UsageError(`Nothing is over 100% lower. Use a factor, as in "at least 2x lower".`);
  return [{ side: side === 1 ? -1 : 1, strict, at: unit === "x" ? 1 / amount - 1 : 0 - amount }];
}
function both(least, most) {
  return [
    { side: 1, strict: false, at: most },
    { side: -1, strict: false, at: least }
  ];
}
function wayOf({ text, direction }, better) {
  if (direction === "lower" || direction === "higher") return direction;
  if (!better) {
    throw new UsageError(
      `"${text}" does not say which way is good. Add "better: lower" or "better: higher", or write lower or higher in the bar.`
    );
  }
  if (direction === "better") return better;
  return better === "lower" ? "higher" : "lower";
}
function amountOf({ text, amount, unit }, scale, context) {
  if (scale === "relative") return unit === "%" ? amount / 100 : amount;
  const ofMetric = parseUnit(context.unit ?? "");
  if (unit === "") {
    if (ofMetric.base === "%" && Math.abs(amount) > 1) throw new UsageError(`Add % or pp to the number in "${text}".`);
    return amount * ofMetric.factor;
  }
  if (scale === "absolute" && (unit === "pp" || unit === "x" && context.unit !== "x")) {
    throw new UsageError(`"${text}" needs a direction: add lower, higher${unit === "x" ? " or of baseline" : ""}.`);
  }
  const ofBar = unit === "%" || unit === "pp" ? { base: "%", factor: 1 } : parseUnit(unit);
  if (context.unit === void 0) {
    throw new UsageError(
      `The bar is in ${unit}, but the metric's unit is not known. Add "unit:" with the value's unit.`
    );
  }
  if (ofBar.base !== ofMetric.base) {
    const fix = ofBar.base === "%" ? "For a change, add lower or higher." : "Change one to match the other.";
    throw new UsageError(`"${text}" is in ${unit}, but the metric is in ${context.unit || "plain numbers"}. ${fix}`);
  }
  return ofBar.base === "%" ? amount / 100 : amount * ofBar.factor;
}

// src/analysis/invariant.ts
function checkInvariant(bar, values) {
  const excesses = values.map((value) => Math.max(...bar.limits.map(({ side, at }) => side * (value - at))));
  const holds = values.every((value) => meets(bar, value));
  return { holds, worst: excesses.indexOf(Math.max(...excesses)) };
}

export {
  NS_PER_MS,
  parseUnit,
  betterFor,
  parseDuration,
  parseShare,
  readAlternatives,
  resolveAlternatives,
  alternativesOf,
  readBarWords,
  impliedUnit,
  resolveBar,
  meets,
  checkInvariant
};
