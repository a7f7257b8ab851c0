// The cells by which our export is known again.
import { createHmac } from 'node:crypto';
import type { Context } from '../../context.ts';

/** Tells this shop's ids from those in the export of another. */
export const getShopMark = ({ signingKey }: Context): string =>
  `s${createHmac('sha256', signingKey).update('export').digest('hex').slice(0, 8)}`;

export const ownId = (mark: string, product: number, variant?: number): string =>
  [mark, product, ...(variant === undefined ? [] : [variant])].join('-');

type OwnId = { mark: string; product: number; variant: number | undefined };

export function readOwnId(cell: string): OwnId | undefined {
  const [, mark, product, variant] =
    /^(s[a-f\d]{8})-(\d{1,9})(?:-(\d{1,9}))?$/.exec(cell.toLowerCase()) ?? [];
  if (!mark) return undefined;
  return { mark, product: Number(product), variant: variant ? Number(variant) : undefined };
}

/** In the column of a variant's taxes, where a blank means the product's. */
export const NO_TAXES = 'none';

/** `12 of 40 at sale 7`: a row's own stock, what variants share, and the shop's last order line. */
export function stockStamp(own: number | null, shared: number | null, lastSale: number): string {
  return `${own ?? 'all'}${shared === null ? '' : ` of ${shared}`} at sale ${lastSale}`;
}

export function readStockStamp(stamp: string): Record<'own' | 'shared', number | undefined> {
  const [, own, shared] = /^(?:(\d+)|all)(?: of (\d+))?/.exec(stamp) ?? [];
  return { own: own ? Number(own) : undefined, shared: shared ? Number(shared) : undefined };
}
