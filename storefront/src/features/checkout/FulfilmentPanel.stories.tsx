import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { COUNTER_SETTINGS } from '../../../../.storybook/samples.ts';
import { settingsQuery } from '../../lib/public-queries.ts';
import { FulfilmentPanel } from './FulfilmentPanel.tsx';

export default {
  decorators: [inStorefront],
  component: FulfilmentPanel,
  parameters: { width: 560, answers: [[settingsQuery, COUNTER_SETTINGS]] },
  args: { value: 'delivery', onChange: fn() },
} satisfies Meta<typeof FulfilmentPanel>;
type Story = StoryObj<typeof FulfilmentPanel>;

export const Delivery: Story = {};
export const Pickup: Story = {
  args: { value: 'pickup' },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('ready at 5 Sample Road.');
  },
};
