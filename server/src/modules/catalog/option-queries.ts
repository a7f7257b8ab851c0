import { fromCents } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { idIn } from '../../db/listing.ts';
import type { Row } from '../../db/tables.ts';
import { groupBy } from '../../lib/collections.ts';

export type WholeGroup = Row<'option_groups'> & { choices: Row<'option_choices'>[] };

export const parseGroupIds = (stored: string): number[] => JSON.parse(stored) as number[];

/** Oldest first. Without ids, all of them. */
export async function loadOptionGroups(db: Queryable, ids?: number[]): Promise<WholeGroup[]> {
  if (ids?.length === 0) return [];
  const groups = db
    .selectFrom('option_groups')
    .$if(ids !== undefined, (all) => all.where(idIn(ids ?? [])));
  const rows = await db
    .selectFrom('option_choices')
    .selectAll()
    .where('group_id', 'in', groups.select('id'))
    .orderBy('position')
    .execute();
  const choices = groupBy(rows, (choice) => choice.group_id);
  return (await groups.selectAll().orderBy('id').execute()).map((group) => ({
    ...group,
    choices: choices.get(group.id) ?? [],
  }));
}

export function toGroupJson(
  { id, name, kind, choices }: WholeGroup,
  showsPrices: boolean,
): Schemas['ProductOptionGroup'] {
  return {
    id,
    name,
    kind,
    choices: choices.map((choice) => ({
      id: choice.id,
      name: choice.name,
      fee: showsPrices ? fromCents(choice.fee) : null,
      bags: choice.bags ?? undefined,
    })),
  };
}
