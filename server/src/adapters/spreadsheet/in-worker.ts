// A spreadsheet is read by the worker, within its limits on time and memory.
import { fileWorker, TooHeavy } from '../worker.ts';
import type { FileContent, readUnicode } from './read-sheets.ts';
import { unreadable } from './table.ts';

export function explainTooHeavy(error: unknown): never {
  const advice = 'The file takes too much time or memory to read. Split it up.';
  throw error instanceof TooHeavy ? unreadable(advice) : error;
}

export const readUnicodeSheets = (file: Blob): Promise<FileContent> =>
  fileWorker.run<typeof readUnicode>('readUnicode', [], { file }).catch(explainTooHeavy);
