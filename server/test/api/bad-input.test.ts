// Every operation of the contract is sent bad input. The client holds each answer against the contract.
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { operations } from '../support/contract.ts';
import { badRequestTo } from '../support/bad-requests.ts';
import { line, newImage, newOrder, newProduct } from '../support/records.ts';
import { openShop } from '../support/shop.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 2027);
const RUNS = Number(process.env.FUZZ_RUNS ?? 30);

const shop = await openShop();
afterAll(() => shop.close());

// So that the id 1 names something of every kind, and a request can get past the look-up.
const product = await newProduct(shop, { variants: [{}] });
await newImage(shop, product);
await newOrder(shop, line(product));
await ok(shop.guest.post('/contact/', { name: 'A', email: 'a@example.com', message: 'Hello' }));
await ok(shop.owner.post('/blocked/', { contact: '905-555-0199' }));

const deletionsLast = operations.toSorted(
  (a, b) => Number(a.method === 'delete') - Number(b.method === 'delete'),
);

test.each(deletionsLast.map((operation) => [operation.id, operation] as const))(
  '%s gives no 5xx, and nothing outside the contract',
  async (_id, operation) => {
    const takesInput = operation.parameters.length + Object.keys(operation.bodies).length > 0;
    await fc.assert(
      fc.asyncProperty(badRequestTo(operation), async ({ path, body, headers }) => {
        const { status } = await shop.owner.send(
          operation.method.toUpperCase(),
          path,
          body,
          headers,
        );
        expect(status).toBeLessThan(500);
      }),
      { seed: SEED, numRuns: takesInput ? RUNS : 2, endOnFailure: true },
    );
    await ok(
      shop.owner.patch('/api/settings/', {
        ordering_paused: false,
        postal_prefixes: [],
        window_capacity: null,
      }),
    );
  },
);
