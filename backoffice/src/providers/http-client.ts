import { ApiError, type ShopClient } from '@asswad/sdk';
import { HttpError, type fetchUtils } from 'react-admin';

export type HttpClient = (
  url: string,
  options?: fetchUtils.Options,
) => Promise<{ status: number; headers: Headers; body: string; json: unknown }>;

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** react-admin's `fetchJson`, over the SDK's session. */
export function httpClientOver(shop: ShopClient): HttpClient {
  return async (url, options = {}) => {
    const request = new Request(url, options);
    if (typeof options.body === 'string') request.headers.set('Content-Type', 'application/json');
    const response = await shop.send(request);
    const body = await response.text();
    const json = parsed(body);
    if (response.ok) return { status: response.status, headers: response.headers, body, json };

    const cause = new ApiError(response.status, json);
    throw Object.assign(new HttpError(cause.message, cause.status), { cause });
  };
}
