import { changedFields } from '@asswad/browser';
import { asForm } from '@asswad/sdk';
import simpleRestProvider from 'ra-data-simple-rest';
import type {
  CreateParams,
  CreateResult,
  DataProvider,
  GetListParams,
  RaRecord,
  UpdateParams,
  UpdateResult,
} from 'react-admin';
import { httpClientOver } from './http-client.ts';
import { shop } from './shop.ts';

/** Where a resource lives in the API, for those that are not at their own name. */
const PATHS: Record<string, string | undefined> = {
  products: 'product/products',
  categories: 'product/categories',
  imports: 'product/imports',
  synonyms: 'product/synonyms',
  'missed-searches': 'product/missed-searches',
  movements: 'inventory/movements',
  customers: 'api/users',
  messages: 'contact',
  audit: 'reports/audit',
};

const toApiPath = (resource: string): string => PATHS[resource] ?? resource;

/** While the catalogue is searched, the best match goes first. */
function ranked<Params extends GetListParams>(resource: string, params: Params): Params {
  const isSearch = resource === 'products' && (params.filter as { q?: string } | undefined)?.q;
  return isSearch ? { ...params, sort: { field: 'relevance', order: 'ASC' } } : params;
}

function toBody(fields: object): FormData | string {
  const hasFile = Object.values(fields).some((value) => value instanceof Blob);
  return hasFile ? asForm(fields) : JSON.stringify(fields);
}

export function createDataProvider(apiUrl: string): DataProvider {
  const httpClient = httpClientOver(shop);
  const rest = simpleRestProvider(apiUrl, httpClient);

  async function create<Row extends RaRecord>(
    resource: string,
    { data }: CreateParams<object>,
  ): Promise<CreateResult<Row>> {
    const { json } = await httpClient(`${apiUrl}/${toApiPath(resource)}/`, {
      method: 'POST',
      body: toBody(data),
    });
    return { data: json as Row };
  }

  async function update<Row extends RaRecord>(
    resource: string,
    { id, data, previousData }: Omit<UpdateParams<Row>, 'previousData'> & { previousData?: object },
  ): Promise<UpdateResult<Row>> {
    const { json } = await httpClient(
      `${apiUrl}/${toApiPath(resource)}/${encodeURIComponent(id)}/`,
      {
        // A category has only PUT, which keeps what it leaves out, as PATCH does.
        method: resource === 'categories' ? 'PUT' : 'PATCH',
        body: toBody(changedFields(data, previousData ?? {})),
      },
    );
    return { data: json as Row };
  }

  return {
    getList: (resource, params) => rest.getList(toApiPath(resource), ranked(resource, params)),
    getOne: (resource, params) => rest.getOne(toApiPath(resource), params),
    getManyReference: (resource, params) => rest.getManyReference(toApiPath(resource), params),
    // The library's own sends no range.
    getMany: (resource, { ids }) =>
      rest.getList(toApiPath(resource), {
        filter: { id: ids },
        pagination: { page: 1, perPage: Math.max(1, ids.length) },
        sort: { field: 'id', order: 'ASC' },
      }),
    create,
    update,
    // The API answers a deletion with nothing, and react-admin wants the record's id.
    async delete<Row extends RaRecord>(
      resource: string,
      { id }: { id: Row['id'] },
    ): Promise<{ data: Row }> {
      await rest.delete(toApiPath(resource), { id });
      return { data: { id } as Row };
    },
    // The library's own use PUT, and throw on an empty 204.
    async updateMany(resource, { ids, data }): Promise<{ data: typeof ids }> {
      await Promise.all(ids.map((id) => update(resource, { id, data })));
      return { data: ids };
    },
    async deleteMany(resource, { ids }): Promise<{ data: typeof ids }> {
      await Promise.all(ids.map((id) => rest.delete(toApiPath(resource), { id })));
      return { data: ids };
    },
  };
}
