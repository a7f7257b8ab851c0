import {
  createShopClient,
  withSafeWrites,
  withTimeLimit,
  type ShopClient,
  type ShopClientOptions,
} from '@asswad/sdk';

const MINUTE = 60_000;

/** The page's one session, and the storefront's origin. Both are set before anything is drawn. */
export let shop: ShopClient;
export let shopUrl: string;

function timeLimit({ url, headers }: Request): number {
  const { pathname } = new URL(url);
  if (pathname.includes('/backups/')) return 60 * MINUTE;
  const isUpload = headers.get('Content-Type')?.startsWith('multipart/');
  return isUpload || /\/(export|imports)\//.test(pathname) ? 5 * MINUTE : MINUTE / 2;
}

/** Every request has a time limit, and every write a key that makes it safe to repeat. */
const send = withSafeWrites(withTimeLimit((request) => fetch(request), timeLimit));

export function connectShop(options: ShopClientOptions, storefront: string): void {
  [shop, shopUrl] = [createShopClient({ fetch: send, ...options }), storefront];
}
