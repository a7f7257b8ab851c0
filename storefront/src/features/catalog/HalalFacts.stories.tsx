import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_GOAT, SAMPLE_HALAL_FACTS, sampleProduct } from '../../../../.storybook/samples.ts';
import { certificatesQuery, halalFactsQuery } from '../../lib/halal-queries.ts';
import HalalFacts from './HalalFacts.tsx';

export default {
  decorators: [inStorefront],
  component: HalalFacts,
  parameters: {
    width: 480,
    answers: [
      [halalFactsQuery, SAMPLE_HALAL_FACTS],
      [
        certificatesQuery,
        [
          {
            id: 1,
            certifier: 'Sample Certifier',
            expires_on: '2027-12-31',
            is_expired: false,
            url: 'https://example.com/',
          },
        ],
      ],
    ],
  },
  args: { product: SAMPLE_GOAT },
} satisfies Meta<typeof HalalFacts>;
type Story = StoryObj<typeof HalalFacts>;

export const Certified: Story = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(/By hand.*Not stated.*until December 31, 2027/);
  },
};
export const MeatThatStatesNothing: Story = {
  args: { product: sampleProduct({ category: 3 }) },
  async play({ canvas }) {
    await expect(canvas.getAllByText('Not stated')).toHaveLength(4);
  },
};
