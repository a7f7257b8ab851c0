// A file of a layout that staff have corrected before is read with those corrections.
import { LAST_HEADER_ROW } from '../../adapters/spreadsheet/limits.ts';
import type { Sheet } from '../../adapters/spreadsheet/table.ts';
import type { Queryable, Trx } from '../../db/database.ts';
import { readJsonState, writeState } from '../../db/server-state.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { truncate } from '../../lib/text.ts';
import { layOut, listCells, PRICE_FIELDS, type Choices } from './reading/layout.ts';
import type { ImportRecord } from './store.ts';

interface Remembered {
  importId: number;
  fileName: string;
  /** As `toKey` gives them. */
  headings: string;
  choices: Choices;
}

const STATE = 'import_layouts';
const MAX_LAYOUTS = 50;

const toKey = (headings: string[]): string =>
  headings
    .map((cell) => truncate(cell, 200).toLowerCase())
    .join('\n')
    .trimEnd();

/** Wrong columns are the usual reason to undo an import, so that forgets them. */
export async function trackLayout(trx: Trx, record: ImportRecord): Promise<void> {
  const { columns, decimal_mark, prices_in_cents, header_row, taxes } = record.choices;
  const choices = { columns, decimal_mark, prices_in_cents, taxes };
  const headings = toKey(record.summary.headings);
  const isCorrected = [header_row, ...Object.values(choices)].some((each) => each !== undefined);
  const own = { importId: record.id, fileName: record.file_name, headings, choices };
  let all = await readJsonState<Remembered[]>(trx, STATE, []);
  if (record.is_undoing) all = all.filter(({ importId }) => importId !== record.id);
  else if (headings && isCorrected) all = uniqueBy([own, ...all], (each) => each.headings);
  await writeState(trx, STATE, JSON.stringify(all.slice(0, MAX_LAYOUTS)));
}

export async function recallLayout(
  db: Queryable,
  sheets: Sheet[],
): Promise<Remembered | undefined> {
  const all = await readJsonState<Remembered[]>(db, STATE, []);
  const known = new Map(all.map((each) => [each.headings, each]));
  for (const { name, lines } of sheets)
    for (const { row, cells } of lines.slice(0, LAST_HEADER_ROW)) {
      const earlier = known.get(toKey(cells));
      if (!earlier) continue;
      const place = { header_row: row, sheet: name ?? undefined };
      const old = earlier.choices.columns;
      // This file may have more or fewer columns without a heading.
      const columns = old && layOut(sheets, place).headings.map((_, at) => old[at] ?? 'ignore');
      const choices = { ...earlier.choices, ...place, columns };
      // Prices that have decimals are not in cents.
      if (
        listCells(layOut(sheets, choices), PRICE_FIELDS).some((cell) =>
          /[.,](?!00)\d\d?(?!\d)/.test(cell),
        )
      )
        choices.prices_in_cents = undefined;
      return { ...earlier, choices };
    }
  return undefined;
}
