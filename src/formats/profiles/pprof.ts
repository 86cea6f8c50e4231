import { gunzipSync } from 'fflate';
import { Profile as Pprof } from 'pprof-format';
import type { Frame, Profile } from '../../measure/profile';
import { NS_PER_MS } from '../../measure/units';
import { FormatError } from '../parsed';
import { isOwnCode } from './own-code';

export function readPprof(bytes: Uint8Array): Profile {
  const { stringTable, sampleType, sample, location, function: functions, period } = decoded(bytes);
  const text = (index: number | bigint): string => stringTable.strings[Number(index)] ?? '';
  const column = sampleType.findIndex(({ type }) => text(type) === 'cpu');
  if (column < 0 || Number(period) <= 0) throw new FormatError('is no CPU profile');
  const frames = new Map(
    functions.map(({ id, name, filename, startLine }): [number, Frame] => [
      Number(id),
      {
        // The last element of the package's path is how Go's authors name a function.
        name: text(name).replace(/^[^[(]*\//, ''),
        file: text(filename) || undefined,
        line: Number(startLine) || undefined,
        isOwn: isOwnCode(text(name), text(filename)),
      },
    ]),
  );
  // A location has several lines where functions were inlined. Both lists start with the innermost.
  const locations = new Map(
    location.map(({ id, line }) => [
      Number(id),
      line.flatMap(({ functionId }) => frames.get(Number(functionId)) ?? []),
    ]),
  );
  return {
    sampleMs: Number(period) / NS_PER_MS,
    stacks: sample.map(({ locationId, value }) => ({
      frames: locationId.flatMap((id) => locations.get(Number(id)) ?? []).reverse(),
      samples: Number(value[column] ?? 0) / Number(period),
    })),
  };
}

function decoded(bytes: Uint8Array): Pprof {
  try {
    return Pprof.decode(gunzipSync(bytes));
  } catch {
    throw new FormatError('is no gzipped pprof profile');
  }
}
