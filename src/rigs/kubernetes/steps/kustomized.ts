import { isPair, isScalar, parseAllDocuments, visit } from 'yaml';
import type { Variables } from '../../../settings/variables';

/** By the keys that lead to them, the places where Kubernetes takes only text. */
const TEXT_ONLY =
  /^(data|stringData)\n|(^|\n)(labels|annotations|matchLabels|nodeSelector)\n[^\n]*$|\n(args|command|env\nvalue)$/;

/**
 * kustomize drops the quotes around `"${{ NAME }}"`, so that `on` or `8` would no longer be text, and it encodes a secret's
 * literals. This fills in the variables at such places.
 */
export function withTextFilledIn(rendered: string, variables: Variables): string {
  const edits: { start: number; end: number; text: string }[] = [];
  for (const document of parseAllDocuments(rendered)) {
    visit(document, {
      Scalar(place, { value, range, type }, path) {
        const keys = path.flatMap((node) => (isPair(node) && isScalar(node.key) ? String(node.key.value) : []));
        if (place === 'key' || typeof value !== 'string' || !range || !TEXT_ONLY.test(keys.join('\n'))) return;
        const encoding = document.get('kind') === 'Secret' && keys[0] === 'data' ? 'base64' : 'utf8';
        const written = Buffer.from(value, encoding).toString();
        const filled = variables.expandManifest(written);
        const text = JSON.stringify(Buffer.from(filled).toString(encoding)) + (type?.startsWith('BLOCK') ? '\n' : '');
        if (filled !== written) edits.push({ start: range[0], end: range[1], text });
      },
    });
  }
  return edits.reduceRight((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), rendered);
}
