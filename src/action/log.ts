import * as core from '@actions/core';
import { defused } from '../commands/job-log';

export function log(message: string): void {
  core.info(defused(message));
}

export function warnIfAny(message: string | undefined): void {
  if (message) core.warning(defused(message));
}

export function logError(message: string, place?: core.AnnotationProperties): void {
  core.error(defused(message), place);
}
