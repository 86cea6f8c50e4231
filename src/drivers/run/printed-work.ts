import { bareNumbersIn, closingCountsIn, workInText } from '../../formats/printed-counts';
import { failuresIn } from '../../formats/printed-failures';
import { printedResultsIn } from '../../formats/printed-results';
import { statusesInText, workOfStatuses } from '../../formats/printed-statuses';
import { replyLinesIn } from '../../formats/reply-lines';
import { joinWork, type Work } from '../../measure/work';
import type { Child } from '../../system/child';
import type { ParseSettings } from './settings';

// What a command tells of its work in the output that is not parsed.

/** A file may hold the report in another form, so with `parse` only its failures are read. */
export function workBesideReport(
  child: Child,
  files: string[],
  parse: ParseSettings | undefined,
  wanted: readonly string[],
): Work {
  const streams = [child.tail('stdout'), child.tail('stderr')];
  if (!parse) return workInText([...streams, ...files], wanted);
  const others = files.filter((text) => !streams.some((printed) => printed.includes(text)));
  const inFiles = { requests: 0, logged: others.length > 0 ? failuresIn(...others) : undefined };
  return joinWork([inFiles, ...(parse.from === undefined ? [] : [workInText(streams, wanted)])]) ?? inFiles;
}

export function workOfUnparsed(child: Child, { failureFields = new Map(), printedCounts = new Map() }: Work): Work {
  const statuses = statusesInText(`${child.tail('stdout')}\n${child.tail('stderr')}`);
  // As from "docker wait", or "echo $?".
  const lastNumber = /(?:^|\n)(\d{1,3})\s*$/.exec(child.tail('stdout').slice(-100))?.[1] ?? '0';
  const numbers = /^[\d\s|,.]{1,200}$/.exec(child.tail('stdout'))?.[0].match(/(?<![\d.])\d+(?![\d.])/g) ?? [];
  const { kinds, printedCounts: figures = [] } = printedResultsIn(child.tail('stdout'));
  return {
    ...workOfStatuses(statuses),
    kinds,
    printedCounts: new Map([...figures, ...printedCounts, ...bareNumbersIn(numbers)]),
    failureFields: new Map([
      ...failureFields,
      ['last lines that may be a failing exit code', Number(lastNumber !== '0')],
    ]),
    printedBytes: child.sizeOf('stdout'),
    replyLines: replyLinesIn(child.tail('stdout'), child.sizeOf('stdout')),
    closingCounts: closingCountsIn(child.tail('stdout')),
  };
}
