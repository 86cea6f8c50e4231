import { type Frame, type Profile, samplesIn } from '../../measure/profile';
import { FormatError } from '../parsed';
import { isOwnCode } from './own-code';

/** Counts far beyond this are cycles or nanoseconds, which would make every difference look sure. */
const SAMPLES_A_SECOND = { usual: 1000, most: 20_000 };

/** A profiler that goes by the clock takes Python's waiting threads for busy ones. */
const IDLE = /\b(wait|select|acquire|accept) \((threading|selectors|socket)\.py(:\d+)?\)$/;

/** Lines such as `main;handle (app.py:12);parse 42`, among any others. */
export function readFolded(text: string, seconds: number): Profile {
  const stacks = text.split(/\r\n?|\n/).flatMap((line) => {
    const [, stack, count] = /^(\S.*) (\d+)$/.exec(line.trimEnd()) ?? [];
    return stack === undefined || IDLE.test(stack)
      ? []
      : [{ frames: stack.split(';').map(frameOf), samples: Number(count) }];
  });
  if (stacks.every(({ frames }) => frames.length === 1))
    throw new FormatError('has no folded stacks, such as "main;handle;parse 42"');
  const total = samplesIn({ stacks });
  const scale = total > SAMPLES_A_SECOND.most * seconds ? (SAMPLES_A_SECOND.usual * seconds) / total : 1;
  return { stacks: stacks.map(({ frames, samples }) => ({ frames, samples: samples * scale })) };
}

function frameOf(text: string): Frame {
  const [, name = text, file, line] = /^(.*) \(([^()]+?)(?::(\d+))?\)$/.exec(text) ?? [];
  return { name, file, line: Number(line) || undefined, isOwn: isOwnCode(name, file) };
}
