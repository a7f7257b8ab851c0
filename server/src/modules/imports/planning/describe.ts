// Puts an edit into words on its row.
import { fromCents, fromThousandths } from '@asswad/domain';
import { quoted } from '../../../lib/text.ts';
import type { FieldSpec } from '../../catalog/product-fields.ts';
import type { Outcome } from '../formats/draft.ts';
import { FIELD_SPECS, type Edit } from './plan.ts';

/** One letter for each row, so that rows can be filtered without reading them. A capital has notes. */
export const MARKS = { create: 'n', change: 'c', same: 's', picture: 'p', skip: 'x' };

export const toMark = ({ action, notes }: Outcome): string =>
  notes.length > 0 ? MARKS[action].toUpperCase() : MARKS[action];

function formatValue({ type }: FieldSpec, value: unknown): string {
  if (type === 'flag') return value ? 'yes' : 'no';
  if (typeof value === 'number')
    return (type === 'money' ? fromCents : type === 'weight' ? fromThousandths : String)(value);
  if (typeof value !== 'string' || value === '' || value === '[]') return 'none';
  return type === 'taxes' || type === 'list'
    ? (JSON.parse(value) as string[]).join(', ')
    : quoted(value);
}

export function addChange(outcome: Outcome, words?: string): void {
  if (outcome.action !== 'create') outcome.action = 'change';
  if (words) outcome.changes.push(words);
}

/** A row has a place of its own for its price, and the caller knows the categories' names. */
export function describeEdit(outcome: Outcome, { was, set }: Edit<object>, except: string[]): void {
  for (const [field, value] of Object.entries(set)) {
    const spec = FIELD_SPECS[field];
    if (!spec?.label) continue;
    const heading = spec.label.replace(/^./, (letter) => letter.toUpperCase());
    // Whoever may import need not be someone who may see the old cost.
    const from =
      spec.shownTo === 'costs:read' ? 'now' : `${formatValue(spec, Reflect.get(was, field))} →`;
    addChange(
      outcome,
      except.includes(field) ? '' : `${heading}: ${from} ${formatValue(spec, value)}`,
    );
  }
}
