// From a file's rows to its products, leaving out the rows that can be none.
import { NAME_LENGTH, SKU_LENGTH } from '@asswad/domain';
import { groupBy } from '../../../lib/collections.ts';
import { FORMATS } from '../reading/formats.ts';
import { getCategoryLevel, lookUp } from '../reading/headings.ts';
import type { Choices, Layout } from '../reading/layout.ts';
import { isKept, leaveOut, type Draft, type Outcome } from './draft.ts';
import { Entry, type ShopFacts, type Source } from './entry.ts';
import { readGrouped } from './grouped.ts';
import { readOwn } from './own.ts';
import { readPlain } from './plain.ts';
import { markTotals } from './totals.ts';

function findRowError(entry: Entry, widest: number): string | undefined {
  const { cells, source } = entry;
  if (cells.length > 1 && cells.every((cell, at) => cell === source.headings[at]))
    return 'It repeats the headings.';
  if (/^`{3}\w*$/.test(cells.join(''))) return 'It only marks where a pasted list starts or ends.';
  for (const [meaning, value, reason] of source.spec.leftOut ?? [])
    if (value.test(entry.text(meaning)) && (meaning !== 'component' || !entry.cell('price')))
      return reason;
  if (cells.length > widest)
    return 'It has more cells than there are headings. Put a price or name that holds a comma in quotation marks, or give the last column a heading.';
  // A product's own row lists the values of all its variants.
  const isList = /^(variable|simple|product)/i.test(entry.text('type'));
  const lengths: [string, string, number][] = [
    ['name', entry.text('name'), NAME_LENGTH],
    ['variant’s name', isList ? '' : entry.all('variant_name').join(' / '), NAME_LENGTH],
    ['SKU', entry.text('sku'), SKU_LENGTH],
    ['ID', entry.text('id'), 300],
  ];
  const long = lengths.find(([, text, most]) => text.length > most);
  return long && `The ${long[0]} is longer than ${long[2]} characters.`;
}

function placeColumns({ format, columns, headings }: Layout): Source['places'] {
  const known = headings.map((heading) => lookUp(format, heading));
  const levels = headings.map((heading) => getCategoryLevel(heading) ?? 1);
  const meanings = columns.map((field, at) => (field === 'built_in' ? known[at]?.meaning : field));
  const places = groupBy([...columns.keys()], (at) => meanings[at] ?? '');
  // An export numbers its options, wherever their columns stand.
  if (format !== 'plain')
    places.get('variant_name')?.sort((a, b) => (known[a]?.rank ?? 0) - (known[b]?.rank ?? 0));
  places.get('category')?.sort((a, b) => (levels[a] ?? 0) - (levels[b] ?? 0));
  return places;
}

type Read = { drafts: Draft[]; outcomes: Outcome[]; source: Source };

/** The file's products, and an outcome for each of its rows. */
export function readDrafts(layout: Layout, shop: ShopFacts, answers: Choices['taxes']): Read {
  const { format, headings, columns } = layout;
  const [spec, places] = [FORMATS[format], placeColumns(layout)];
  const source: Source = { ...shop, ...layout, spec, places, answers, taxMarks: new Map() };
  // In a text file, a cell past the last heading means that a separator has cut another in two.
  const last = headings.findLastIndex((heading, at) => heading !== '' || columns[at] !== 'ignore');
  const widest = layout.sheet !== null || layout.header_row === 0 ? Infinity : last + 1;
  const entries = layout.lines.map((line) => new Entry(source, line));
  for (const entry of entries) {
    const error = findRowError(entry, widest);
    if (error) leaveOut(entry.outcome, error);
  }
  markTotals(entries);

  const read = format === 'own' ? readOwn : spec.groupBy ? readGrouped : readPlain;
  const drafts = read(entries.filter(isKept));
  for (const {
    offers: [only, second],
  } of drafts)
    if (only && !second && spec.noVariant?.test(only.name ?? '')) only.name = undefined;
  return { drafts, outcomes: entries.map(({ outcome }) => outcome), source };
}
