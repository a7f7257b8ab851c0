// What the import command prints.
import { pluralize } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { columnLetter } from '../adapters/spreadsheet/table.ts';

type Import = Schemas['Import'];

const FORMATS = {
  plain: 'a plain list',
  shopify: 'a Shopify export',
  woocommerce: 'a WooCommerce export',
  square: 'a Square export',
  clover: 'a Clover export',
  lightspeed: 'a Lightspeed export',
  loyverse: 'a Loyverse export',
  wix: 'a Wix export',
  own: 'this shop’s own format',
};
const ACTIONS = {
  create: 'new',
  change: 'changed',
  same: 'unchanged',
  picture: 'picture',
  skip: 'left out',
};

/** A file's text must not steer the terminal. */
const printable = (lines: string[]): string =>
  lines.map((line) => line.replace(/\p{Cc}/gu, ' ').trimEnd()).join('\n');

export function previewReport(preview: Import): string {
  const { columns, headings, first_rows, sheet } = preview;
  const used = columns.map((field, at) => {
    const heading = (headings[at] ?? '').slice(0, 30).padEnd(32);
    const example = (first_rows[0]?.[at] ?? '').slice(0, 30);
    return `  ${columnLetter(at).padEnd(4)}${heading}${field.padEnd(16)}${example}`;
  });
  const counts = {
    Rows: preview.rows,
    Products: preview.products,
    Variants: preview.variants,
    'New rows': preview.created,
    'Changed rows': preview.changed,
    'Unchanged rows': preview.unchanged,
    'Rows left out': preview.skipped.length,
    'Without a price': preview.unpriced,
    'New categories': preview.new_categories,
    'Pictures to fetch': preview.pictures,
  };
  return printable([
    `${preview.file_name}${sheet === null ? '' : `, sheet ${sheet},`} is read as ${FORMATS[preview.format]}.`,
    '',
    ...used,
    '',
    ...Object.entries(counts).map(([label, count]) => `  ${label.padEnd(20)}${count}`),
    '',
    ...(preview.unused_columns?.length ? [`Not used: ${preview.unused_columns.join(', ')}.`] : []),
    ...preview.notices,
  ]);
}

export function rowReport(outcome: Schemas['ImportRow']): string {
  const { row, action, name, variant_name, sku, old_price, price, changes, notes } = outcome;
  const what = `${name || sku}${variant_name ? ` (${variant_name})` : ''}`;
  const prices =
    old_price === price || action === 'create'
      ? price
      : `${old_price ?? 'none'} → ${price ?? 'none'}`;
  const facts = [what, prices, ...changes, ...notes].filter(Boolean).join('; ');
  return printable([`Row ${row}, ${ACTIONS[action]}: ${facts}`]);
}

export function appliedReport({ notices, can_undo, pictures }: Import): string {
  return printable([
    '',
    ...notices,
    can_undo
      ? 'Imported. It can be undone in the back-office.'
      : 'The catalogue already matches the file.',
    ...(pictures > 0
      ? [
          `Fetching ${pluralize(pictures, 'picture')}. If you stop this, the running shop fetches the rest.`,
        ]
      : []),
  ]);
}

export function picturesReport({
  pictures_fetched,
  pictures_failed,
  picture_failures,
}: Import): string {
  return printable([
    ...picture_failures.map(({ name, url, reason }) => `${name}: ${url}: ${reason}`),
    `${pluralize(pictures_fetched, 'picture')} fetched, ${pictures_failed} failed.`,
  ]);
}
