import { unwrap, type Schemas } from '@asswad/sdk';
import { shop } from './api.ts';
import type { Query } from './use-query.ts';

export const halalFactsQuery: Query<Schemas['HalalFacts']> = {
  key: ['halal-facts'],
  request: () => unwrap(shop().guest.GET('/product/halal-facts/')),
};

export const certificatesQuery: Query<Schemas['Certificate'][]> = {
  key: ['certificates'],
  request: () => unwrap(shop().guest.GET('/product/certificates/')),
};
