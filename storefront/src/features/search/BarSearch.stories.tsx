import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_PRODUCTS } from '../../../../.storybook/samples.ts';
import { productsQuery } from '../../lib/public-queries.ts';
import { BarSearch } from './BarSearch.tsx';

export default {
  decorators: [
    (Story) => (
      <div style={{ position: 'relative', height: 'var(--bar-height)' }}>
        <Story />
      </div>
    ),
    inStorefront,
  ],
  component: BarSearch,
  args: { isFolded: true },
} satisfies Meta<typeof BarSearch>;

type Story = StoryObj<typeof BarSearch>;

export const Folded: Story = {};

export const Suggesting: Story = {
  parameters: { answers: [[productsQuery(1, { q: 'l' }), { rows: SAMPLE_PRODUCTS, total: 40 }]] },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Find a product' }));
    await userEvent.keyboard('l');
    await canvas.findByText('40 products found', {}, { timeout: 10_000 });
    await userEvent.keyboard('{ArrowUp}');
    await expect(canvas.getByRole('option', { selected: true })).toHaveTextContent('See all');
  },
};
