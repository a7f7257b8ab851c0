import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import { letOthersRun } from './pace.ts';

/** An amount is digits alone, and goes unquoted so that a spreadsheet can add it up. */
type Cell = string | number | { amount: string };

/** Each column's heading, and how to read it from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

/**
 * Keeps text from being run as a formula. Where Excel expects semicolons, as in French Canada, it
 * also starts a cell after each semicolon and line end, quoted or not.
 */
function defused(text: string): string {
  return text.replace(/(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
}

function toCsvText(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: defused, object: ({ amount }) => String(amount) },
  });
}

export function toCsvStream<Row>(
  columns: Columns<Row>,
  batches: AsyncIterable<Row[]> | Row[][],
): Readable {
  const readers = Object.values(columns);
  async function* pieces(): AsyncGenerator<string> {
    // Without the mark, Excel does not take the file for UTF-8.
    yield `\uFEFF${toCsvText([Object.keys(columns)])}`;
    for await (const batch of batches) {
      yield toCsvText(batch.map((row) => readers.map((read) => read(row))));
      await letOthersRun();
    }
  }
  return Readable.from(pieces(), { objectMode: false });
}
