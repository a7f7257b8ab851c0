// The rows of a file, with their cells found by meaning.
import { NAME_LENGTH, SKU_LENGTH } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { unguarded } from '../../../adapters/spreadsheet/guarded-text.ts';
import type { Line } from '../../../adapters/spreadsheet/table.ts';
import { oneLine } from '../../../lib/text.ts';
import type { FormatSpec, Meaning } from '../reading/formats.ts';
import type { Choices, Layout } from '../reading/layout.ts';
import type { Outcome } from './draft.ts';

/** What reading needs to know of the shop. */
export type ShopFacts = { taxes: Schemas['Settings']['taxes']; mark: string; today: string };

/** What all the rows of one file share. */
export interface Source extends ShopFacts, Layout {
  spec: FormatSpec;
  places: Map<string, number[]>;
  /** What staff have said of the tax marks, and those that have been met. */
  answers: Choices['taxes'];
  taxMarks: Map<string, { rows: Set<number>; codes: string[] | null }>;
}

export class Entry {
  readonly source: Source;
  readonly outcome: Outcome;
  readonly cells: string[];
  /** The cells with the marks by which our own export keeps a spreadsheet from altering them. */
  readonly written: string[];
  /** Its product's row, where that is none of the variants. */
  parent?: Entry;

  constructor(source: Source, { row, cells }: Line) {
    this.source = source;
    this.written = cells;
    this.cells = source.format === 'own' ? cells.map(unguarded) : cells;
    this.outcome = {
      row,
      action: 'same',
      name: oneLine(this.text('name')).slice(0, NAME_LENGTH),
      variant_name: null,
      sku: this.text('sku').slice(0, SKU_LENGTH),
      old_price: null,
      price: null,
      changes: [],
      notes: [],
    };
  }

  places(meaning: Meaning): number[] {
    return this.source.places.get(meaning) ?? [];
  }

  /** Undefined where no column holds it. */
  cell(meaning: Meaning): string | undefined {
    const at = this.source.places.get(meaning)?.[0];
    return at === undefined ? undefined : (this.cells[at] ?? '');
  }

  text(meaning: Meaning): string {
    return this.cell(meaning) ?? '';
  }

  /** The filled cells of all the columns that hold it. */
  all(meaning: Meaning): string[] {
    return this.places(meaning)
      .map((at) => this.cells[at] ?? '')
      .filter(Boolean);
  }

  note(text: string): void {
    if (!this.outcome.notes.includes(text)) this.outcome.notes.push(text);
  }

  /** Gives the value unless it has a fault, which is then noted. */
  accept<Value>(value: Value, fault: string | false): Value | undefined {
    if (fault) this.note(fault);
    return fault ? undefined : value;
  }
}
