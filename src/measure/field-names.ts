// What the name that a program gave to a number or a word says about it.

const OF_FAILURE =
  /(?<!std_|standard_|[a-z])(err|x?fail|time_?d?_?out|reject|refus|drop|discard|dead(?!line)|cancel|invalid(?!at)|wrong|mismatch|abort|exception|declin|corrupt|lost|skip|incorrect|unavailable|exhausted|denied|not_permitted|short_circuit|overflow|degraded|throttl|exceeded|unexpected|unreachable|unauthori|forbidden|fatal|panic|crash|broken|rate_?limited|(shed|nack|bad|oom)(?![a-z])|negative |zero |null )/i;
/** Where 0 is good news, or says only how fast something was. */
const MAY_VANISH =
  /miss(?!ion)|quer(y|ies)|calls|(?<!th|sp)reads|fetch|retr(?!iev)|fallback|evict|slow|wait(?!_?list)|gc|alloc|time(?!_?(line|zone|slot|table|sheet))|latency|duration|elapsed|took|sec(?!t|u|ret)|(^|[._])([mnu]?s|min|max|mean|avg|median|stddev|p\d+)($|[._])|^(user|system)$/i;
const OF_A_PART = /(^|[^a-z])(partial|incomplete|truncated|terminated_early)/i;
const OF_SUCCESS = /(^|[^a-z])(succe|complet|ok$|done|processed|valid|passed|received|delivered|placed|written)/i;
const OF_WORK =
  /(^|[^a-z])([a-z]{2,}[^e]ed|sent|wrote|built|rows|records|items|keys|entries|files|jobs|doc(ument)?s|events|messages|results|tests|acks|recall|precision|accuracy)(\/op|_total)?$/i;
/** What a job spends, or how it is set up. A gate may well lower these. */
const OF_EFFORT =
  /(scann|examin|visit|us|enabl|cach|spawn|start|open|reserv|retain|compress|bytes_?copi|allocat)ed(\/op|_total)?$/i;

/** A number by which an answer may name its gate, or tell how the result was reached or how busy the system is. */
const OF_A_SETTING =
  /(^|[^a-z])(v|ver(sion)?|rev(ision)?|build|release|schema|api|gen(eration)?|variant|mode|gate|flag|feature|impl|algo(rithm)?|config|settings?|level|port|pool|size|limit|capacity|concurrency|parallel(ism)?|delay|sleep|interval|window|cost|work|(worker|thread|proc|replica|shard|chunk|buffer|round|step|op|iteration|comparison|attempt|hop)s?|meta|stats|debug|load|in_?flight|active|busy|idle|uptime)(?![a-z])/i;

/** What a runtime or an exporter counts in every program, and what a system spends on its work. */
const OF_OVERHEAD =
  /^(process|go|nodejs|jvm|python|dotnet|system|node|container|promhttp|scrape)_|connect|command|statement|batch|flush|commit|transaction|lock|cache|hit|cpu|bytes|read|render|sync|rows|lookup|acquir|rpc|request|response|trip/i;
const OF_KEEPING =
  /^(?!.*(cache|bytes|batches))(?=.*(rows|records|requests)).*(inserted|stored|saved|persisted|indexed)/i;
/** An outcome for work that did not have to be done. */
const OF_SAVING = /cache|hit|shared|unchanged|dedup|coalesc|noop/i;
const OF_BACKLOG =
  /(^|[^a-z])(backlog|pending|waiting|delayed|lag|(queue|outbox|inbox|spool)_(depth|length|size)|retr(y|ied|ies)|requeue|redeliver|evict|fallback)/i;

/** Whether less of a system's counter means less work done. That is assumed of any name that does not say otherwise. */
export function mayCountWork(name: string): boolean {
  return isResultName(name) && (!OF_OVERHEAD.test(name) || tellsOfSuccess(name) || OF_KEEPING.test(name));
}

/** Whether a number in an answer is part of the result. That too is assumed of any name that does not say otherwise. */
export function mayBeAResult(name: string): boolean {
  return mayCountWork(name) && !OF_EFFORT.test(name) && !tellsOfBacklog(name) && !OF_A_SETTING.test(inWords(name));
}

/** Whether more of it means that work was put off or thrown away. A cache evicts on purpose. */
export function tellsOfBacklog(name: string): boolean {
  return OF_BACKLOG.test(name) && !/cache/i.test(name);
}

/** Whether a faster side rightly keeps it at 0. That is not so for every backlog, since "pending" may be a result. */
export function tellsOfQueueLength(name: string): boolean {
  return /(?<![a-z])(lag|backlog|queue_?(depth|length|size))"$/i.test(name);
}

/** Whether it counts the lookups that found something, or those that did not. */
export function tellsOfLookups(name: string): boolean {
  return /(^|[^a-z])(hits?|miss(es)?)(?![a-z])/i.test(name);
}

export function tellsOfFailure(name: string): boolean {
  return OF_FAILURE.test(inWords(name));
}

export function tellsOfSaving(name: string): boolean {
  return OF_SAVING.test(name);
}

export function tellsOfSuccess(name: string): boolean {
  return OF_SUCCESS.test(inWords(name));
}

/** Whether it counts what was done. A number such as "threads" may be the gate itself. */
export function tellsOfWork(name: string): boolean {
  return tellsOfSuccess(name) || (OF_WORK.test(inWords(name)) && !OF_EFFORT.test(name));
}

/** Whether it is a figure of the result, which no gate would change only to name itself. */
export function tellsOfAnAmount(name: string): boolean {
  return /(^|[^a-z])(total|count|sum|found|matches|price|amount|balance|score)(\.value)?"?$/i.test(inWords(name));
}

export function isExitCodeName(name: string): boolean {
  return /(^|[._ -])(rc|ret|retval|errno|(exit|return|ret)[_ -]?(code|status)|exit)$/i.test(inWords(name));
}

/** Whether a field's text is a word for how something went, as in `"status": "done"`. */
export function isOutcome(name: string, text: string): boolean {
  return /(^|\.)(status|state|outcome|result)$/i.test(name) && /^[a-z_][\w-]{0,39}$/i.test(text);
}

export function isStatusName(name: string): boolean {
  return /(^|\.)(status|(http|response|grpc)?[-_ ]?code)$|(status[-_ ]?code|(http|response|upstream)[-_.]?status)$/i.test(
    name,
  );
}

/** Whether a field of a log line, a label or a tag says that something failed. */
export function marksFailure(name: string, text: string): boolean {
  if (isStatusName(name) && /^[45](\d\d|xx)$/.test(text)) return true;
  if (/grpc[-_.]?(status|code|status[-_.]?code)$/i.test(name) && /^[1-9]\d?$/.test(text)) return true;
  if (/^(error[._]type|exception)$/.test(name)) return !/^(none|null|)$/i.test(text);
  if (/(^|\.)(ok|success)$/i.test(name)) return text === 'false';
  // A gate is likelier than a job to be named by any other word that ends in "ed".
  if (text === 'false')
    return tellsOfSuccess(name) || /(^|[._])(sent|stored|saved|persisted|acked|published)$/i.test(name);
  if (text === 'true') return tellsOfFailure(name) || OF_A_PART.test(inWords(name));
  return (isOutcome(name, text) || isStatusName(name)) && tellsOfFailure(text);
}

/** Where one outcome is called a success, the others are none, whatever they are called. Steps on the way and work that was saved are no outcomes. */
export function fallsShort(name: string, text: string, all: readonly string[]): boolean {
  const isSuccess = (each: string): boolean => /^(succe|ok$|done$|complete|processed$)/i.test(each);
  return (
    isOutcome(name, text) && !isSuccess(text) && !OF_SAVING.test(text) && !isStepOnTheWay(text) && all.some(isSuccess)
  );
}

export function isStepOnTheWay(text: string): boolean {
  return /start|pend|queue|activ|run/i.test(text);
}

/** Whether an outcome's share goes by how fast the system is, or by what it could save. */
export function goesBySpeed(outcome: string): boolean {
  return tellsOfSaving(outcome) || tellsOfLookups(outcome) || isStepOnTheWay(outcome);
}

/** Whether a label's value says that all went well. */
export function isGoodNews(text: string): boolean {
  return tellsOfSuccess(text) || OF_SAVING.test(text) || /^(true|none|[23](\d\d|xx))$/i.test(text);
}

export function isResultName(name: string): boolean {
  return !tellsOfFailure(name) && !MAY_VANISH.test(inWords(name));
}

export function inWords(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1_$2');
}
