import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_PRODUCTS } from '../../../../.storybook/samples.ts';
import { productsQuery } from '../../lib/public-queries.ts';
import { ProductListing } from './ProductListing.tsx';

export default { decorators: [inStorefront], component: ProductListing } satisfies Meta<
  typeof ProductListing
>;

type Story = StoryObj<typeof ProductListing>;

export const Loaded: Story = {
  parameters: { answers: [[productsQuery(1, {}), { rows: SAMPLE_PRODUCTS, total: 40 }]] },
  async play({ canvas }) {
    await expect(await canvas.findByText('Sold out', {}, { timeout: 10_000 })).toBeVisible();
  },
};

export const Loading: Story = {};

export const Empty: Story = {
  parameters: { answers: [[productsQuery(1, {}), { rows: [], total: 0 }]] },
  async play({ canvas }) {
    await expect(
      await canvas.findByText('No products found matching your criteria.', {}, { timeout: 10_000 }),
    ).toBeVisible();
  },
};

export const Failed: Story = {
  parameters: { fails: true },
  async play({ canvas }) {
    await expect(
      await canvas.findByText('Failed to load products.', {}, { timeout: 10_000 }),
    ).toBeVisible();
  },
};
