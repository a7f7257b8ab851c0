// Imports that changed the same product are undone from the last to the first.
import { sql } from 'kysely';
import type { Queryable } from '../../../db/database.ts';
import { isVisible, type Done } from '../planning/plan.ts';
import { findImports, readLists, toPart, wrongState, type ImportRecord } from '../store.ts';

const turnOf = ({ moment }: ImportRecord): number => moment.turn ?? 0;

async function changedBy(db: Queryable, id: number): Promise<Map<number | null, string>> {
  const names = new Map<number | null, string>();
  for await (const done of readLists<Done>(db, toPart(id, 'done')))
    for (const plan of done)
      if ([plan, ...plan.variants].some(isVisible)) names.set(plan.id, plan.name);
  return names;
}

export async function requireLatestImport(db: Queryable, record: ImportRecord): Promise<void> {
  const applied = await findImports(db, sql`status in ('done', 'running') and has_changes = 1`);
  const later = applied.filter((each) => turnOf(each) > turnOf(record));
  const own = later[0] && (await changedBy(db, record.id));
  for (const { id, file_name } of later.sort((a, b) => turnOf(b) - turnOf(a))) {
    const [, name] = [...(await changedBy(db, id))].find(([product]) => own?.has(product)) ?? [];
    const cause = `A later import, “${file_name}” (number ${id}), also changed`;
    if (name !== undefined) throw wrongState(`${cause} ${name}. Undo that one first.`);
  }
}
