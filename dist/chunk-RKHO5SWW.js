#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);
import {
  array,
  attempt,
  defused,
  gistOf,
  int,
  object,
  parseAssignments,
  parseCount,
  parseShard,
  parseSweep,
  renderMarkdownWithin,
  string,
  withMovement
} from "./chunk-TWSWNB45.js";
import {
  listed
} from "./chunk-IJWKZKME.js";
import {
  UsageError,
  messageOf
} from "./chunk-SUFVDB2M.js";
import {
  getOctokit
} from "./chunk-EX25CSQC.js";
import {
  error,
  getInput,
  getMultilineInput,
  getState,
  info,
  saveState,
  warning
} from "./chunk-PKGYMFMD.js";

// src/action/log.ts
function log(message) {
  info(defused(message));
}
function warnIfAny(message) {
  if (message) warning(defused(message));
}
function logError(message, place) {
  error(defused(message), place);
}

// src/github/client.ts
import { setTimeout as delay } from "node:timers/promises";
var ATTEMPTS = 3;
var REQUEST_TIMEOUT_MS = 12e3;
var LONGEST_PAUSE_SECONDS = 60;
var Client = class {
  octokit;
  /** Its last request got no answer at all, and so the next gets one attempt. */
  isSilent = false;
  constructor(token, { apiUrl }) {
    this.octokit = getOctokit(token, { baseUrl: apiUrl });
    this.octokit.hook.before("request", (options) => {
      options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
    this.octokit.hook.after("request", () => {
      this.isSilent = false;
    });
  }
  /** Repeats all of `work`, where Octokit's own plugin would send a POST twice. */
  async call(work) {
    for (let attempt2 = 1; ; attempt2++) {
      const wasSilent = this.isSilent;
      try {
        return await work(this.octokit);
      } catch (error2) {
        this.isSilent = /timeout/i.test(messageOf(error2)) && !error2.response;
        const pause = pauseBeforeRetry(error2, attempt2);
        if (pause === void 0 || attempt2 === ATTEMPTS || wasSilent && this.isSilent) throw error2;
        await delay(pause * 1e3);
      }
    }
  }
};
function isPassing(error2) {
  return pauseBeforeRetry(error2, 1) !== void 0;
}
function explain(error2, permission, otherFix = "") {
  const isForbidden = error2.status === 403 && !isPassing(error2) && !/rate limit/i.test(messageOf(error2));
  return isForbidden ? `the token may not write here. Give the job "${permission}: write"; a fork's run, and by default Dependabot's, has a read-only token${otherFix}` : messageOf(error2);
}
function pauseBeforeRetry({ status = 500, response, message = "" }, attempt2) {
  const {
    "retry-after": retryAfter,
    "x-ratelimit-remaining": remaining,
    "x-ratelimit-reset": reset
  } = response?.headers ?? {};
  if (status >= 500) return attempt2;
  if (status !== 403 && status !== 429) return void 0;
  const untilReset = remaining === "0" ? Number(reset) - Date.now() / 1e3 : void 0;
  const isLimited = status === 429 || /rate limit/i.test(message);
  const backedOff = isLimited ? LONGEST_PAUSE_SECONDS * 2 ** (attempt2 - 1) : void 0;
  const asked = retryAfter === void 0 ? untilReset ?? backedOff : Number(retryAfter);
  return asked !== void 0 && asked <= LONGEST_PAUSE_SECONDS ? Math.max(0, asked) : void 0;
}

// src/github/event.ts
import { readFileSync } from "node:fs";
var commit = object({ sha: string().optional() }).optional();
var event = object({
  pull_request: object({ number: int(), head: commit, base: commit, labels: array(object({ name: string() })).optional() }).optional(),
  merge_group: object({ head_sha: string(), base_sha: string(), head_ref: string() }).partial().optional(),
  before: string().optional(),
  repository: object({ default_branch: string().optional() }).optional(),
  workflow_run: object({
    id: int(),
    workflow_id: int(),
    event: string(),
    status: string(),
    head_sha: string(),
    head_branch: string().nullable(),
    head_repository: object({ full_name: string() }).nullable()
  }).optional()
});
function workflowRunOf(environment) {
  const { GITHUB_REPOSITORY = "", GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_API_URL, GITHUB_SHA } = environment;
  const server = environment.GITHUB_SERVER_URL || "https://github.com";
  const [owner = "", repo = ""] = GITHUB_REPOSITORY.split("/");
  const numbered = (id) => ({
    id,
    url: `${server}/${GITHUB_REPOSITORY}/actions/runs/${id}`
  });
  const {
    pull_request: pull,
    merge_group: group,
    before,
    repository,
    workflow_run: other
  } = eventIn(environment.GITHUB_EVENT_PATH);
  const run = {
    owner,
    repo,
    ...numbered(Number(GITHUB_RUN_ID) || 0),
    attempt: Number(GITHUB_RUN_ATTEMPT) || 1,
    apiUrl: GITHUB_API_URL || "https://api.github.com",
    event: environment.GITHUB_EVENT_NAME ?? "",
    serverUrl: server,
    branch: /^refs\/heads\/(.+)/.exec(environment.GITHUB_REF ?? "")?.[1],
    defaultBranch: repository?.default_branch,
    lacksArtifacts: whyNoArtifacts(server, environment),
    pullRequest: pull?.number,
    queued: Number(/\/pr-(\d+)-\w+$/.exec(group?.head_ref ?? "")?.[1]) || void 0,
    labels: pull?.labels?.map(({ name }) => name) ?? [],
    // For a pull request, GITHUB_SHA is the test merge commit.
    headSha: pull ? pull.head?.sha : group?.head_sha ?? GITHUB_SHA,
    // A branch's first push has only zeros before it.
    baseSha: pull ? pull.base?.sha : group?.base_sha ?? (/[^0]/.test(before ?? "") ? before : void 0)
  };
  if (!other) return run;
  const trigger = {
    run: { ...run, ...numbered(other.id), workflowId: other.workflow_id, headSha: other.head_sha },
    isPullRequest: other.event === "pull_request",
    hasEnded: other.status === "completed",
    headRepository: other.head_repository?.full_name ?? "",
    headBranch: other.head_branch ?? ""
  };
  return { ...run, trigger };
}
function whyNoArtifacts(server, { ACTIONS_RUNTIME_TOKEN }) {
  if (!/^github\.com$|\.(ghe\.com|localhost)$/.test(new URL(server).hostname))
    return "GitHub Enterprise Server does not take artifacts from this action";
  return ACTIONS_RUNTIME_TOKEN ? void 0 : "This runner has no artifact service";
}
function eventIn(file) {
  try {
    return event.safeParse(JSON.parse(readFileSync(file ?? "", "utf8"))).data ?? {};
  } catch {
    return {};
  }
}

// src/action/inputs.ts
import { normalize } from "node:path";

// src/github/artifact-name.ts
import { createHash } from "node:crypto";
var NAME = /^(perf-gate(?:-[\w-]*-[0-9a-f]{8})?)(?:\.shard-(\d+)-of-(\d+))?(?:\.attempt-(\d+))?$/;
var DEFAULT_GATE = "perf-gate.yml";
function stemOf(gate) {
  if (gate === DEFAULT_GATE) return "perf-gate";
  const readable = gate.replace(/\W+/g, "-").replace(/^-|-$/g, "").slice(0, 60);
  return `perf-gate-${readable}-${createHash("sha256").update(gate).digest("hex").slice(0, 8)}`;
}
function artifactName({ stem, shard, attempt: attempt2 }) {
  return `${stem}${shard ? `.shard-${shard.index}-of-${shard.count}` : ""}${attempt2 > 1 ? `.attempt-${attempt2}` : ""}`;
}
function labelOf(name) {
  const [, stem, index, count, attempt2 = 1] = NAME.exec(name) ?? [];
  if (stem === void 0) return void 0;
  return { stem, shard: index ? { index: Number(index), count: Number(count) } : void 0, attempt: Number(attempt2) };
}

// src/action/inputs.ts
var MODES = ["run", "plan", "merge", "publish", "bisect"];
var NEXT_AXIS = /\s*;\s*(?=[A-Za-z_]\w*=)/;
function optional(name) {
  return getInput(name) || void 0;
}
function lines(name) {
  return getMultilineInput(name).filter(Boolean);
}
function flag(name, otherwise) {
  const written = optional(name)?.toLowerCase() ?? String(otherwise);
  if (written !== "true" && written !== "false")
    throw new UsageError(`The input ${name} takes true or false, not "${written}".`);
  return written === "true";
}
function configPath() {
  return optional("config") ?? DEFAULT_GATE;
}
function readMode() {
  const mode = MODES.find((each) => each === (optional("mode") ?? "run"));
  if (!mode) throw new UsageError(`The input mode takes ${listed(MODES, "or")}, not "${optional("mode")}".`);
  return mode;
}
function readComment() {
  const written = optional("comment")?.toLowerCase() ?? "true";
  if (!["true", "false", "changes"].includes(written))
    throw new UsageError(`The input comment takes true or false, or changes, not "${written}".`);
  return written === "changes" ? written : written === "true";
}
function readBisectInputs() {
  const good = optional("base");
  if (!good) throw new UsageError('"mode: bisect" needs the input base, which is a commit from before the slowdown.');
  return { good, metric: optional("metric") };
}
function readReportingInputs() {
  const mistakes = [];
  const toggle = (name, otherwise) => attempt(mistakes, [], () => flag(name, otherwise)) ?? otherwise;
  const mode = attempt(mistakes, [], readMode) ?? "run";
  return {
    mode,
    gate: optional("name") ?? normalize(configPath()),
    token: optional("github-token"),
    comment: attempt(mistakes, [], readComment) ?? true,
    history: optional("history"),
    status: toggle("status", false),
    upload: toggle("upload", true),
    fail: toggle("fail", true),
    acceptLabel: optional("accept-label"),
    shard: mode === "run" ? attempt(mistakes, [], () => parseShard(optional("shard"), "The input shard")) : void 0,
    mistake: mistakes.length > 0 ? new UsageError(mistakes.map(({ message }) => message).join("\n")) : void 0
  };
}
function readExperimentInputs({ baseSha, headSha }, { shard }) {
  const base = optional("base");
  return {
    config: configPath(),
    overrides: {
      vars: parseAssignments(lines("vars"), "Each line of the input vars"),
      sweep: parseSweep(
        lines("sweep").flatMap((line) => line.split(NEXT_AXIS)),
        "Each line of the input sweep"
      ),
      eachGate: flag("each-gate", false) || void 0,
      shard,
      rounds: parseCount(optional("rounds"), "The input rounds"),
      nodeImage: optional("node-image") ?? (process.env.PERF_GATE_NODE_IMAGE || void 0),
      clusterName: optional("cluster-name"),
      base: base ? { ref: base } : baseSha ? { ref: baseSha, head: headSha } : void 0
    },
    secrets: readSecrets(),
    tools: readToolSettings(),
    keepCluster: flag("keep-cluster", false),
    paths: lines("paths"),
    mostShards: parseCount(optional("shards"), "The input shards")
  };
}
function readToolSettings() {
  const versions = {
    kind: optional("kind-version"),
    kubectl: optional("kubectl-version"),
    helm: optional("helm-version"),
    k6: optional("k6-version")
  };
  return { versions, mirror: process.env.PERF_GATE_TOOL_MIRROR };
}
function readSecrets() {
  try {
    return parseAssignments(lines("secrets"), "");
  } catch {
    throw new UsageError("Each line of the input secrets takes NAME=value. A value cannot span lines.");
  }
}
function stepEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(INPUT_(?!GITHUB-TOKEN$)|STATE_[a-z])/.test(name))
  );
}

// src/action/state.ts
var OPEN = "open";
var CLOSED = "closed";
function saveState2(name, value) {
  saveState(name, value);
}
function readState(name) {
  return getState(name);
}

// src/analysis/news.ts
function hasNews({ blocking, acceptedBy, warnings, rows, endpoints = [], costs = [] }) {
  const own = rows.filter(({ since }) => !since);
  const hasMoved = (row) => {
    const pairs = (row.samples[row.candidate ?? ""] ?? []).map((value, round) => ({
      baseline: row.samples[row.baseline ?? ""]?.[round] ?? Number.NaN,
      candidate: value ?? Number.NaN
    }));
    return (row.by ? row : withMovement(row, pairs, own.length, void 0)).moved === true;
  };
  return blocking || acceptedBy !== void 0 || warnings.length > 0 || [...own, ...endpoints, ...costs].some(hasMoved);
}

// src/github/comment.ts
var COMMENT_CHARACTERS = 63e3;
var MARKER = /^<!-- perf-gate (\S*) run (\d+)(?: workflow (\d+))? -->/;
var FORK_SAFE = '; to comment on those, add the workflow_run workflow with "mode: publish" (docs/recipes.md#forks)';
var StickyComments = class {
  constructor(client, run, pullRequest) {
    this.client = client;
    this.run = run;
    this.issue = { owner: run.owner, repo: run.repo, issue_number: pullRequest };
  }
  client;
  run;
  issue;
  /** Gives a warning if it could not be done. */
  put(gate, markdown, ifAbsent) {
    const key = encodeURIComponent(gate).replaceAll("--", "%2D%2D").slice(0, 1e3);
    return this.attempt(async (octokit, own) => {
      const existing = own.find((each) => each.key === key);
      if (!existing && ifAbsent === "create")
        await octokit.rest.issues.createComment({ ...this.issue, body: this.marked(key, markdown) });
      if (existing && existing.runId <= this.run.id) await this.update(octokit, existing, markdown, this.run.id);
    });
  }
  /** Replaces what earlier runs of this run's workflow said, whatever their gates were called. Word of its end outranks word of its start. */
  outdate(markdown, hasEnded) {
    const { id, workflowId } = this.run;
    return this.attempt(async (octokit, own) => {
      for (const each of own)
        if (each.workflow === String(workflowId) && each.runId < id)
          await this.update(octokit, each, markdown, hasEnded ? id : each.runId);
    });
  }
  async attempt(write) {
    try {
      await this.client.call(async (octokit) => write(octokit, await this.findOwn(octokit)));
      return void 0;
    } catch (error2) {
      return `The comment was not posted: ${explain(error2, "pull-requests", FORK_SAFE)}. The verdict stands, and the report is in the job summary.`;
    }
  }
  async update(octokit, { id, key }, markdown, runId) {
    const { owner, repo } = this.issue;
    await octokit.rest.issues.updateComment({
      owner,
      repo,
      comment_id: id,
      body: this.marked(key, markdown, runId)
    });
  }
  marked(key, markdown, runId = this.run.id) {
    const { workflowId } = this.run;
    return `<!-- perf-gate ${key} run ${runId}${workflowId ? ` workflow ${workflowId}` : ""} -->
${markdown}`;
  }
  async findOwn(octokit) {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, {
      ...this.issue,
      per_page: 100
    });
    const marked = comments.flatMap(({ id, user, body }) => {
      const [, key, runId, workflow] = MARKER.exec(body ?? "") ?? [];
      return key === void 0 ? [] : [{ id, user, key, runId: Number(runId), workflow }];
    });
    const login = marked.some(({ user }) => user?.type !== "Bot") ? await this.ownLogin(octokit) : void 0;
    return marked.filter(({ user }) => login ? user?.login === login : user?.type === "Bot");
  }
  async ownLogin(octokit) {
    try {
      return (await octokit.rest.users.getAuthenticated()).data.login;
    } catch (error2) {
      if (isPassing(error2)) throw error2;
      return void 0;
    }
  }
};

// src/github/status.ts
var LONGEST_DESCRIPTION = 140;
var CommitStatus = class {
  constructor(client, { owner, repo, url, id }, sha, context) {
    this.client = client;
    this.runId = id;
    this.fixed = { owner, repo, sha, context, target_url: url };
  }
  client;
  runId;
  fixed;
  /** Gives a warning if it could not be done. */
  async put(state, text) {
    const description = text.replace(/[\u{10000}-\u{10ffff}]/gu, "").slice(0, LONGEST_DESCRIPTION);
    try {
      await this.client.call(async (octokit) => {
        if (await this.isOvertaken(octokit)) return;
        await octokit.rest.repos.createCommitStatus({ ...this.fixed, state, description });
      });
      return void 0;
    } catch (error2) {
      return `The commit status was not set: ${explain(error2, "statuses")}. The job's own result stands.`;
    }
  }
  /** When an older run of one commit ends after a newer one, the newer result stays. */
  async isOvertaken({ rest }) {
    const { owner, repo, sha: ref, context } = this.fixed;
    const { data } = await rest.repos.listCommitStatusesForRef({ owner, repo, ref, per_page: 100 });
    const latest = data.find((status) => status.context === context);
    return Number(/\/actions\/runs\/(\d+)$/.exec(latest?.target_url ?? "")?.[1]) > this.runId;
  }
};

// src/action/notices.ts
function measuringNotice({ url }) {
  return `### \u23F3 Measuring the latest commit

Follow [the run](${url}).
`;
}
function unfinishedNotice({ url }) {
  return `### \u{1F6A8} The gate did not finish

[The run](${url}) was cancelled or ended early, so there is no verdict on the latest commit.
`;
}
var Notices = class {
  constructor(client, run, { gate, comment, status, fail, shard, mode }) {
    this.run = run;
    this.gate = gate;
    this.fail = fail;
    this.isQuiet = comment === "changes";
    if (!client || shard || mode === "bisect") return;
    if (comment && run.pullRequest !== void 0) this.comments = new StickyComments(client, run, run.pullRequest);
    const context = gate === DEFAULT_GATE ? "perf-gate" : `perf-gate: ${gate}`;
    if (status && run.headSha) this.status = new CommitStatus(client, run, run.headSha, context);
  }
  run;
  gate;
  comments;
  status;
  fail;
  isQuiet;
  /** An earlier commit's verdict must not stand while this one is being measured. */
  open() {
    return this.put({ markdown: measuringNotice(this.run), ifAbsent: "skip" }, "pending", "Measuring");
  }
  conclude(results, artifactUrl, isFailure = this.fail && results.blocking) {
    const { url, headSha } = this.run;
    const rest = `They are in the summary of [the run](${url}).`;
    const links = [
      ...artifactUrl ? [`[Charts and raw results](${artifactUrl})`] : [],
      `[The run](${url})${headSha ? ` on ${headSha.slice(0, 7)}` : ""}`
    ];
    const markdown = `${renderMarkdownWithin(results, { characters: COMMENT_CHARACTERS, rest })}
${links.join(" \xB7 ")}
`;
    const ifAbsent = (results.skipped || this.isQuiet) && !hasNews(results) ? "skip" : "create";
    const state = !isFailure ? "success" : results.verdict === "error" ? "error" : "failure";
    return this.put({ markdown, ifAbsent }, state, gistOf(results));
  }
  abandonComment() {
    return this.comments?.put(this.gate, unfinishedNotice(this.run), "skip");
  }
  abandonStatus() {
    return this.status?.put("error", "The gate did not finish");
  }
  async put({ markdown, ifAbsent }, state, description) {
    const [comment, status] = await Promise.all([
      this.comments?.put(this.gate, markdown, ifAbsent),
      this.status?.put(state, description)
    ]);
    return { comment, status };
  }
};

export {
  log,
  warnIfAny,
  logError,
  DEFAULT_GATE,
  stemOf,
  artifactName,
  labelOf,
  Client,
  workflowRunOf,
  readBisectInputs,
  readReportingInputs,
  readExperimentInputs,
  stepEnvironment,
  OPEN,
  CLOSED,
  saveState2 as saveState,
  readState,
  StickyComments,
  measuringNotice,
  unfinishedNotice,
  Notices
};
