// Events that say who changed what. They have a username, and are kept long.
import type { Schemas } from '@asswad/sdk/types';
import type { Trx } from './database.ts';
import { appendEvents } from './events.ts';

export type AuditChange = Schemas['AuditEntry']['changes'][number];

export interface AuditData {
  subject: string;
  text?: string;
  changes?: AuditChange[];
}

export type AuditType =
  | 'price.changed'
  | 'settings.edited'
  | 'role.changed'
  | 'cash.counted'
  | 'export.made';

function show(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return typeof value === 'string' ? value : JSON.stringify(value);
  if (Array.isArray(value)) return value.map(show).join('; ');
  const parts = Object.entries(value).map(([name, part]) => `${name} ${show(part) || 'none'}`);
  return `(${parts.join(', ')})`;
}

export function listChanges(before: object, after: object): AuditChange[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .map((field) => ({
      field,
      before: show(Reflect.get(before, field)),
      after: show(Reflect.get(after, field)),
    }))
    .filter((change) => change.before !== change.after);
}

/** A list of changes that is empty records nothing. */
export async function recordAudit(
  trx: Trx,
  username: string,
  type: AuditType,
  data: AuditData,
): Promise<void> {
  if (data.changes?.length !== 0) await appendEvents(trx, [{ type, username, data }]);
}
