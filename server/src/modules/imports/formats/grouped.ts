// The formats in which several rows make one product: its variants, its pictures, and perhaps itself.
import { groupBy, typedKeys } from '../../../lib/collections.ts';
import { quoted } from '../../../lib/text.ts';
import { addOffer, cleanName, draftFrom, readActive, readVariantName } from './common.ts';
import { emptyDraft, isKept, leaveOut, leaveOutDraft, type Draft } from './draft.ts';
import { Entry } from './entry.ts';
import { parseYesNo, readCode, readPictures, readStock } from './values.ts';

const isOfType = (entry: Entry, type: string): boolean =>
  entry.text('type').toLowerCase().split(/,\s*/).includes(type);
const isVariation = (entry: Entry): boolean => isOfType(entry, 'variation');

const isOffer = (entry: Entry): boolean =>
  Boolean(readVariantName(entry) ?? (entry.cell('price') || entry.cell('sku'))) ||
  isVariation(entry) ||
  isOfType(entry, 'variant');

/** A row with neither name nor price gives the one above it a further option or tax. */
function joinContinued(entries: Entry[]): Entry[] {
  const joints = { variant_name: ' / ', tax_codes: ', ' };
  let above: Entry | undefined;
  return entries.filter((entry) => {
    if (!above || entry.cell('name') || entry.cell('price') || entry.cell('sku'))
      return (above = entry);
    for (const meaning of typedKeys(joints))
      for (const at of entry.places(meaning))
        above.cells[at] = [above.cells[at], entry.cells[at]].filter(Boolean).join(joints[meaning]);
    leaveOut(entry.outcome, `It only goes on with row ${above.outcome.row}.`);
    return false;
  });
}

function groupRows(entries: Entry[]): Map<unknown, Entry[]> {
  const by = entries[0]?.source.spec.groupBy;
  if (by === 'id') return groupBy(entries, (entry) => entry.text('id').toLowerCase() || entry);
  let head: Entry | undefined;
  const follows = (entry: Entry): unknown =>
    head?.text('price') === '' && entry.cell('price') && readVariantName(entry);
  if (by === 'place')
    return groupBy(joinContinued(entries), (entry) => (follows(entry) ? head : (head = entry)));

  // A variation names its parent by SKU or as `id:N`, and may stand anywhere in the file.
  const parents = new Map<string | undefined, Entry>();
  for (const entry of entries.filter((each) => isOfType(each, 'variable')))
    parents.set(readCode(entry), entry).set(`id:${entry.text('id')}`, entry);
  const findParent = (entry: Entry): unknown =>
    isVariation(entry) &&
    entry.cell('parent') &&
    parents.get(readCode(entry, entry.text('parent')));
  const parentsFirst = entries.toSorted((a, b) => Number(isVariation(a)) - Number(isVariation(b)));
  return groupBy(parentsFirst, (entry) => findParent(entry) || entry);
}

function addCountedOffer(draft: Draft, entry: Entry, name?: string): void {
  const sharesStock = entry.cell('stock') === 'parent';
  if (sharesStock) for (const at of entry.places('stock')) entry.cells[at] = '';
  const offer = addOffer(draft, entry, name);
  const isSoldOut = parseYesNo(entry.text('in_stock')) === false && !sharesStock;
  const isBlank = entry.source.spec.isBlankUncounted && entry.cell('stock') === '';
  if (/^(1|notify)$/.test(entry.text('backorders')) || entry.cell('in_stock') === 'backorder') {
    offer.stock = null;
    entry.note('It can be ordered when it is out, so its stock is not counted.');
  } else if (isSoldOut && offer.stock === undefined) [offer.stock, offer.isInStock] = [0, false];
  // Without a tracker, Shopify still writes a quantity, often 0.
  else if (entry.cell('tracker') === '' || isBlank) offer.stock = null;
}

/** Without its parent, a variation can still update the variant that has its SKU. */
function readOrphan(entry: Entry): Draft[] {
  const orphan = emptyDraft(entry.outcome);
  if (entry.cell('sku')) addCountedOffer(orphan, entry);
  else leaveOut(entry.outcome, 'The parent of this variation is not in the file.');
  return [orphan].filter(isKept);
}

function nameVariant(entry: Entry, { name = '' }: Draft): string | undefined {
  const option =
    entry.source.spec.hasParentRow && !entry.parent ? undefined : readVariantName(entry);
  if (option || !isVariation(entry)) return option;
  // An empty attribute means "any", and so is no part of the name.
  return cleanName(entry.text('name')).replace(`${name} - `, '') || 'Any';
}

function readProduct(rows: Entry[]): Draft[] {
  const heads = rows.filter((row) => !isVariation(row));
  const head = heads.find((row) => row.cell('name')) ?? heads[0];
  if (!head) return rows.flatMap(readOrphan);
  const { hasParentRow, groupBy: by } = head.source.spec;
  const [draft, options] = [draftFrom(head), readVariantName(head)];
  const offers = rows.filter((row) => isOffer(row) && !(hasParentRow && row === head));
  if (offers.length === 0 && hasParentRow && by === 'id' && options)
    head.note(`Its options ${quoted(options)} have no rows of their own, and are not used.`);
  if (offers.length === 0 && !(by === 'parent' && isOfType(head, 'variable'))) offers.push(head);
  else if (hasParentRow) for (const row of offers) row.parent = head;
  else if (offers.some(readActive)) draft.is_active = true;
  if (by === 'parent' && !offers.includes(head))
    [draft.sku, draft.stock] = [readCode(head), readStock(head, 'stock')];

  for (const row of rows) {
    const [name, pictures] = [nameVariant(row, draft), row === head ? [] : readPictures(row)];
    const twin = draft.offers.find((offer) => offer.name === name || !name || !offer.name);
    draft.pictures.push(...pictures);
    if (!offers.includes(row)) {
      if (pictures.length > 0) draft.pictureRows.push(row.outcome);
      else if (row !== head) leaveOut(row.outcome, 'It has neither a variant nor a picture.');
    } else if (readActive(row) === false && draft.is_active !== false)
      leaveOut(row.outcome, 'This variation is switched off.');
    else if (by === 'id' && twin)
      leaveOut(row.outcome, `No option tells it from row ${twin.outcome.row}.`);
    else addCountedOffer(draft, row, name);
  }
  const [first] = draft.offers;
  if (!first) leaveOutDraft(draft, 'The file has no variation of this product.');
  else if (!isKept(head)) draft.outcome = first.outcome;
  return first ? [draft] : [];
}

export const readGrouped = (entries: Entry[]): Draft[] =>
  [...groupRows(entries).values()].flatMap(readProduct);
