import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_CATEGORIES, SAMPLE_HALAL_FACTS } from '../../../../.storybook/samples.ts';
import { halalFactsQuery } from '../../lib/halal-queries.ts';
import { categoriesQuery } from '../../lib/public-queries.ts';
import HalalFilters from './HalalFilters.tsx';

export default {
  decorators: [inStorefront],
  component: HalalFilters,
  parameters: {
    answers: [
      [halalFactsQuery, SAMPLE_HALAL_FACTS],
      [categoriesQuery, SAMPLE_CATEGORIES],
    ],
  },
  args: { category: 3 },
} satisfies Meta<typeof HalalFilters>;
type Story = StoryObj<typeof HalalFilters>;

export const Usual: Story = {};
export const HandSlaughtered: Story = {
  parameters: { address: '/shop?slaughter=hand' },
  async play({ canvas }) {
    await expect(canvas.getByRole('combobox', { name: 'Slaughter' })).toHaveValue('hand');
  },
};
