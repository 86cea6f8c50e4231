/** A file's text as editors and Windows save it: UTF-8 or UTF-16 with or without a mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const lenient = new TextDecoder('utf-8').decode(bytes);
    // Any well-formed wide character shows that this is UTF-8 with a stray byte.
    return /[^\p{ASCII}\uFFFD]/u.test(lenient) ? lenient : new TextDecoder('windows-1252').decode(bytes);
  }
}
