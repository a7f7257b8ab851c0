// What a guess at the layout leaves open, in words for staff.
import { fromCents } from '@asswad/domain';
import { findDecimalMark, readNumber } from '../../../adapters/spreadsheet/numbers.ts';
import type { FileContent } from '../../../adapters/spreadsheet/read-sheets.ts';
import { FORMATS, type Field } from './formats.ts';
import { headingKey, lookUp } from './headings.ts';
import { listCells, listUnused, PRICE_FIELDS, type Choices, type Layout } from './layout.ts';

type Doubt = string | false | undefined;

const OTHER_FIGURE = /^(price(?! (type|unit))|(new|current) quantity|in stock|inventory_)/i;

export function isNameGuessed({ columns, headings }: Layout, chosen: Choices): boolean {
  const heading = headings[columns.indexOf('name')] ?? '';
  const isDescription =
    lookUp('plain', heading)?.meaning === 'description' || /desc/i.test(heading);
  return !chosen.columns && isDescription;
}

function columnDoubts(layout: Layout, chosen: Choices): Doubt[] {
  const { format, columns, headings } = layout;
  const has = (...fields: Field[]): boolean => fields.some((field) => columns.includes(field));
  const [price = '', stock = ''] = [
    headings[columns.indexOf('price')],
    headings[columns.indexOf('stock')],
  ];
  const isGuessed = format === 'plain' && !chosen.columns;
  const unread = headings.filter((_, at) => columns[at] === 'ignore');
  const rivals = unread.filter((heading) => lookUp('plain', heading)?.meaning === 'price');
  const others = FORMATS[format].isTill && !chosen.columns ? listUnused(layout) : [];
  const figures = others.filter((heading) => OTHER_FIGURE.test(heading)).slice(0, 4);
  return [
    figures[0] &&
      `“${figures.join('”, “')}” may hold other prices or counts. If those are this shop’s, choose them in place of the columns that are read.`,
    layout.header_row === 0 &&
      !chosen.columns &&
      'The file has no headings, so its columns are guessed from what they hold. Check them.',
    !has('name', 'sku', 'barcode', 'id') &&
      'No column is known to hold the name. Choose the one that does.',
    isNameGuessed(layout, chosen) &&
      'The description is read as the name. Is that right? If not, choose the column that holds it.',
    !has('price', 'sale_price') && 'No column is read as the price.',
    isGuessed &&
      price &&
      rivals[0] &&
      `“${price}” is read as the selling price, and not “${rivals.join('” or “')}”. Check that it is not the cost.`,
    /\bttc\b/i.test(price) &&
      `“${price}” includes tax, and the shop adds its taxes to a price. Leave the tax columns out.`,
    isGuessed &&
      /^(quantity|qty)$/.test(headingKey(stock)) &&
      'The quantity is read as the stock. If it is the size of a pack, leave that column out.',
  ];
}

function numberDoubts(layout: Layout, chosen: Choices): Doubt[] {
  const read = (text: string): number => readNumber(text, layout.decimal_mark) ?? 0;
  const prices = listCells(layout, PRICE_FIELDS);
  const open = [...prices, ...listCells(layout, ['stock'])].find(
    (text) => findDecimalMark(text) === 'either',
  );
  const row = open && layout.lines.find(({ cells }) => cells.includes(open))?.row;
  const isSettled =
    chosen.decimal_mark ?? prices.map(findDecimalMark).includes(layout.decimal_mark);
  const amounts = prices.map(read).sort((a, b) => a - b);
  const middle = amounts[Math.floor(amounts.length / 2)] ?? 0;
  const mayBeCents = middle >= 200 && amounts.every(Number.isInteger);
  return [
    open &&
      !isSettled &&
      `Row ${row ?? 0} has “${open}”, which is read as ${read(open)}. If that is wrong, change the decimal mark.`,
    chosen.prices_in_cents === undefined &&
      mayBeCents &&
      `Prices are whole numbers such as ${middle}. If that means ${fromCents(middle)}, say that prices are in cents.`,
  ];
}

export function doubtsAbout(layout: Layout, file: FileContent, chosen: Choices): string[] {
  const filled = file.sheets.filter(({ lines }) => lines.length > 0).length;
  const hasUnread = filled > 1 && !FORMATS[layout.format].categorySheet;
  return [
    hasUnread && `The workbook has ${filled} sheets. Only “${layout.sheet ?? ''}” is read.`,
    ...columnDoubts(layout, chosen),
    ...numberDoubts(layout, chosen),
    file.encodings?.[0] &&
      !chosen.encoding &&
      `The file is not Unicode, and is read as ${file.encoding ?? ''}. If its letters look wrong, choose another encoding.`,
  ].flatMap((doubt) => doubt || []);
}
