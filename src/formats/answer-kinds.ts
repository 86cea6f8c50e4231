import { endpointOf } from '../measure/endpoints';

const MOST_TARGETS = 4;
/** An address, or a name with a side's namespace, has digits or no dot. */
export const SHARED_HOST = /^\D+\.\D+$/;
/** How a proxy says that it answers in place of an upstream that failed. */
const MARKS_A_FALLBACK =
  /^(x-[\w-]+|(cf-)?cache-status): (.*[ =])?(stale|degraded|fallback|placeholder)(?![\w-])|^x-[\w-]*(stale|degraded|fallback)(-(reason|mode|used|response))?: (?!(false|no|none|off|0|)$)|^warning: 11[01]/i;

/** With these, a browser does not simply show the page. */
const DIVERTS_A_BROWSER = /^(content-disposition: attachment|(refresh|clear-site-data)(?=: ))/i;

/** Servers differ in which of its names they give a script or XML. */
const HAS_A_TEXT_TYPE = /^application\/(x-)?(?=javascript$|xml$)/;

export function mediaTypeIn(headers: ReadonlyMap<string, string> | undefined): string {
  return headers?.get('content-type')?.toLowerCase().split(/[; ]/)[0] ?? '';
}

/** Counts answers by what their headers say: the media type, a mark of a fallback, and where they send a client. */
export class AnswerKinds {
  private readonly types = new Map<string, number>();
  private readonly targets = new Map<string, number>();

  /** Targets that keep changing hold ids, and say nothing. */
  get counts(): Map<string, number> {
    return new Map([...this.types, ...(this.targets.size > MOST_TARGETS ? [] : this.targets)]);
  }

  /** `headers` are by name in lower case. */
  add(headers: ReadonlyMap<string, string>, location: string | undefined): void {
    const type = mediaTypeIn(headers).replace(HAS_A_TEXT_TYPE, 'text/');
    const count = (all: Map<string, number>, name: string): unknown => all.set(name, (all.get(name) ?? 0) + 1);
    if (type) count(this.types, `answers of the type ${type}`);
    for (const [name, value] of headers) {
      const line = `${name}: ${value}`;
      if (MARKS_A_FALLBACK.test(line)) count(this.types, `answers marked as stale or degraded by ${name}`);
      const [diversion] = DIVERTS_A_BROWSER.exec(line) ?? [];
      if (diversion) count(this.types, `answers with the header ${diversion.toLowerCase()}`);
    }
    if (location === undefined || this.targets.size > MOST_TARGETS) return;
    const { href = '', hostname = '' } = URL.parse(location, 'http://host') ?? {};
    const host = SHARED_HOST.test(hostname) ? ` at ${hostname}` : '';
    count(this.targets, `redirects ${endpointOf('to', href)}${/\?[a-z_-]+(?=[=&]|$)/i.exec(location) ?? ''}${host}`);
  }
}
