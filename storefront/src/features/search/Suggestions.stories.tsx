import type { Product } from '@asswad/sdk';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_PRODUCTS } from '../../../../.storybook/samples.ts';
import { productsQuery } from '../../lib/public-queries.ts';
import Suggestions from './Suggestions.tsx';

export default {
  decorators: [
    (Story) => (
      <div style={{ position: 'relative' }}>
        <Story />
      </div>
    ),
    inStorefront,
  ],
  component: Suggestions,
  args: { q: 'lamb', onActiveGone: fn(), onLeave: fn(), onShowAll: fn() },
  parameters: { width: 420 },
} satisfies Meta<typeof Suggestions>;

type Story = StoryObj<typeof Suggestions>;

const finding = (rows: Product[]) => ({
  answers: [[productsQuery(1, { q: 'lamb' }), { rows, total: rows.length }]],
});
const shows =
  (text: string | RegExp): Story['play'] =>
  async ({ canvas }) =>
    expect(await canvas.findByText(text, {}, { timeout: 10_000 })).toBeVisible();

export const Found: Story = { parameters: finding(SAMPLE_PRODUCTS), play: shows(/Sold out/) };

export const Loading: Story = {};

export const NothingFound: Story = { parameters: finding([]), play: shows(/Nothing found/) };

export const Failed: Story = { parameters: { fails: true }, play: shows('Try again') };
