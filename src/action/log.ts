import * as core from '@actions/core';

/** The runner obeys "::" at the start of a line and "##[" anywhere in one, whoever wrote them. */
export function defused(text: string): string {
  return text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}

export function log(message: string): void {
  core.info(defused(message));
}

export function warnIfAny(message: string | undefined): void {
  if (message) core.warning(defused(message));
}

export function logError(message: string, place?: core.AnnotationProperties): void {
  core.error(defused(message), place);
}
