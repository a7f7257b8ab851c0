import type { ShopClient } from '@asswad/sdk';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, RaRecord, UpdateParams, UpdateResult } from 'react-admin';
import { httpClientOver } from './http-client.ts';

/** Where a resource lives in the API, for those that are not at their own name. */
const PATHS: Record<string, string | undefined> = {
  products: 'product/products',
  categories: 'product/categories',
};

const pathOf = (resource: string): string => PATHS[resource] ?? resource;

/** Sending the whole record would write back a stock count from before the latest sales. */
function changedFields({ data, previousData }: { data: object; previousData?: object }): object {
  const before = new Map(Object.entries(previousData ?? {}));
  const changed = Object.entries(data).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
  );
  return Object.fromEntries(changed);
}

export function createDataProvider(shop: ShopClient, apiUrl: string): DataProvider {
  const httpClient = httpClientOver(shop);
  const rest = simpleRestProvider(apiUrl, httpClient);

  async function update<Row extends RaRecord>(
    resource: string,
    params: UpdateParams<Row>,
  ): Promise<UpdateResult<Row>> {
    const url = `${apiUrl}/${pathOf(resource)}/${encodeURIComponent(params.id)}/`;
    const { json } = await httpClient(url, {
      method: 'PATCH',
      body: JSON.stringify(changedFields(params)),
    });
    return { data: json as Row };
  }

  return {
    getList: (resource, params) => rest.getList(pathOf(resource), params),
    getOne: (resource, params) => rest.getOne(pathOf(resource), params),
    getManyReference: (resource, params) => rest.getManyReference(pathOf(resource), params),
    // The library's own sends no range.
    getMany: (resource, { ids }) =>
      rest.getList(pathOf(resource), {
        filter: { id: ids },
        pagination: { page: 1, perPage: Math.max(1, ids.length) },
        sort: { field: 'id', order: 'ASC' },
      }),
    create: (resource, params) => rest.create(pathOf(resource), params),
    update,
    delete: (resource, params) => rest.delete(pathOf(resource), params),
    // The library's own use PUT, and throw on an empty 204.
    async updateMany(resource, { ids, data }): Promise<{ data: typeof ids }> {
      await Promise.all(ids.map((id) => update(resource, { id, data, previousData: { id } })));
      return { data: ids };
    },
    async deleteMany(resource, { ids }): Promise<{ data: typeof ids }> {
      await Promise.all(ids.map((id) => rest.delete(pathOf(resource), { id })));
      return { data: ids };
    },
  };
}
