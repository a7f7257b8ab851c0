import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_OCCASION } from '../../../../.storybook/samples.ts';
import { occasionsQuery } from '../../lib/offers.ts';
import OpenOccasions from './OpenOccasions.tsx';

export default {
  decorators: [inStorefront],
  component: OpenOccasions,
  parameters: { answers: [[occasionsQuery, [SAMPLE_OCCASION]]] },
} satisfies Meta<typeof OpenOccasions>;

export const Open: StoryObj<typeof OpenOccasions> = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('Order by Monday, May 10.');
  },
};
