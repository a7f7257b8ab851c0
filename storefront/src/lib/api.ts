import { ApiError, createShopClient, type ShopClient } from '@asswad/sdk';
import { config } from './config.ts';

let client: ShopClient | undefined;

export function shop(): ShopClient {
  return (client ??= createShopClient({ baseUrl: config().apiUrl }));
}

/** Whether the server turned a request down. Unlike after a lost answer, nothing has happened then. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status < 500;
}
