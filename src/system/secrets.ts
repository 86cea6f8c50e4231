/** Values that must appear in no output. */
export class Secrets {
  private forms: string[] = [];
  private readonly onAdd: ((value: string) => void) | undefined;

  constructor(onAdd?: (value: string) => void) {
    this.onAdd = onAdd;
  }

  add(value: string): void {
    if (value.trim() === '') return;
    this.onAdd?.(value);
    // Output is cut into lines, quoted as JSON, put in URLs and stored in Kubernetes Secrets.
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    const encoded = [
      JSON.stringify(value).slice(1, -1),
      encodeURIComponent(value),
      Buffer.from(value).toString('base64'),
    ];
    const forms = new Set([...this.forms, value, ...encoded, ...lines.filter((line) => line.length > 3)]);
    this.forms = [...forms].sort((left, right) => right.length - left.length);
  }

  mask(text: string): string {
    return this.forms.reduce((masked, form) => masked.replaceAll(form, '***'), text);
  }
}
