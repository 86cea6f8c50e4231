/** The shortest start or end of a secret that is masked where a message has cut off the rest. */
const PIECE = 10;
const LONGEST_ESCAPED = 500;

/** Values that must appear in no output. */
export class Secrets {
  private forms: string[] = [];
  private readonly escaped: RegExp[] = [];

  constructor(private readonly onAdd?: (value: string) => void) {}

  add(value: string): void {
    if (value.trim() === '') return;
    this.onAdd?.(value);
    // Output is cut into lines, quoted as JSON, put in URLs and stored in Kubernetes Secrets.
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    const encoded = [
      JSON.stringify(value).slice(1, -1),
      encodeURIComponent(value),
      Buffer.from(value).toString('base64'),
      ...insideBase64(value),
    ];
    const forms = new Set([...this.forms, value, ...encoded, ...lines.filter((line) => line.length > 3)]);
    if (value.length <= LONGEST_ESCAPED && /[^\w]/.test(value)) this.escaped.push(inAnyEscaping(value));
    this.forms = [...forms].sort((left, right) => right.length - left.length);
  }

  /** A file that is not text stays as it is, unless a secret is in it. */
  maskFile(content: string | Buffer): string | Buffer {
    if (this.forms.length === 0) return content;
    const text = content.toString();
    const masked = this.mask(text);
    return masked === text ? content : masked;
  }

  mask(text: string): string {
    const unescaped = this.escaped.reduce((masked, pattern) => masked.replace(pattern, '***'), text);
    const whole = this.forms.reduce((masked, form) => masked.replaceAll(form, '***'), unescaped);
    return this.forms.filter(({ length }) => length > PIECE).reduce(withoutPieces, whole);
  }
}

/** Encoders of URLs, forms, JSON and HTML disagree on which characters to escape, so each may be escaped or not. */
function inAnyEscaping(value: string): RegExp {
  const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
  const hex = (number: number, digits: number): string =>
    number
      .toString(16)
      .padStart(digits, '0')
      .replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const pattern = value.replace(/[^A-Za-z\d]/gu, (character) => {
    const point = character.codePointAt(0) ?? 0;
    const ways = [
      [...Buffer.from(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
      `\\\\u${hex(point, 4)}`,
      `&(?:#0*${point}|#x0*${hex(point, 1)}|${entities[character] ?? '#'});`,
      `\\\\{0,3}\\u{${point.toString(16)}}`,
      ...(character === ' ' ? ['\\+'] : []),
    ];
    return `(?:${ways.join('|')})`;
  });
  return new RegExp(pattern, 'gu');
}

function withoutPieces(text: string, secret: string): string {
  const [start, end] = [secret.slice(0, PIECE), secret.slice(-PIECE)];
  const [first = '', ...afterStarts] = text.split(start);
  const rest = secret.slice(PIECE);
  const beforeEnds = [first, ...afterStarts.map((part) => part.slice(sharedLength(part, rest, 1)))]
    .join('***')
    .split(end);
  const last = beforeEnds.pop();
  const front = secret.slice(0, -PIECE);
  return [...beforeEnds.map((part) => part.slice(0, part.length - sharedLength(part, front, -1))), last].join('***');
}

/** How many characters two texts have in common, from their starts or from their ends. */
function sharedLength(text: string, other: string, direction: 1 | -1): number {
  const index = (length: number): number => (direction === 1 ? length : -1 - length);
  let length = 0;
  while (length < other.length && text.at(index(length)) === other.at(index(length))) length++;
  return length;
}

/** How it reads after other bytes, as in a Basic login. The characters at its edges also depend on its neighbours. */
function insideBase64(value: string): string[] {
  return [0, 1, 2].flatMap((before) => {
    const bytes = Buffer.concat([Buffer.alloc(before), Buffer.from(value)]);
    const own = bytes.toString('base64').slice(Math.ceil((before * 4) / 3), Math.floor((bytes.length * 4) / 3));
    return own.length >= PIECE ? [own] : [];
  });
}
