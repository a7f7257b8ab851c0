// The forms in which a file and the catalogue are compared.
import { caseless, oneLine } from '../../../lib/text.ts';

export const nameKey = (name: string): string => caseless(oneLine(name));

/** `500 g` is `500g`, but `1 1/2` is not `11/2`. */
export const variantKey = (name: string): string => nameKey(name).replace(/(?<!\d) | (?!\d)/g, '');

/** A spreadsheet drops the zeros before a number, so they make no difference. */
export const skuKey = (sku: string): string => nameKey(sku).replace(/^0+(?=\d+$)/, '');

/** Keeps the stored text where the file differs only as a spreadsheet would have altered it. */
export function textOver(stored: string, said: string | undefined): string | undefined {
  if (said === undefined || said === stored) return undefined;
  return stored !== '' && oneLine(said) === oneLine(stored) ? undefined : said;
}

export function skuOver(stored: string, said: string | undefined): string | undefined {
  const isSame =
    said && skuKey(said) !== '' && said.length <= stored.length && skuKey(said) === skuKey(stored);
  return isSame ? undefined : said;
}
