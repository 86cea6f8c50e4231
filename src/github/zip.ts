import { text } from 'node:stream/consumers';
import { openPromise } from 'yauzl';
import { megabytes } from '../limits';

/** One file of an archive. yauzl stops at the size that the archive states, so a false one gains nothing. */
export async function readFromZip(archive: string, name: string, mostBytes: number): Promise<string> {
  const zip = await openPromise(archive, { autoClose: false });
  try {
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName !== name) continue;
      if (entry.uncompressedSize > mostBytes) throw new Error(`its ${name} is over ${megabytes(mostBytes)}`);
      return await text(await zip.openReadStreamPromise(entry));
    }
    throw new Error(`it holds no ${name}`);
  } finally {
    zip.close();
  }
}
