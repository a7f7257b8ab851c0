import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { COUNTER_SETTINGS, sampleOrder } from '../../../../.storybook/samples.ts';
import { settingsQuery } from '../../lib/public-queries.ts';
import Transfer from './Transfer.tsx';

export default {
  decorators: [inStorefront],
  component: Transfer,
  parameters: { width: 480, answers: [[settingsQuery, COUNTER_SETTINGS]] },
  args: { order: sampleOrder({ pay_by: 'etransfer', balance_due: '32.97' }) },
} satisfies Meta<typeof Transfer>;
type Story = StoryObj<typeof Transfer>;

export const Final: Story = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(/payments@example.com.*\$32.97.*ORDER-17/);
  },
};
export const NotYetWeighed: Story = {
  args: { order: sampleOrder({ pay_by: 'etransfer', is_estimate: true }) },
};

export const OfADeposit: Story = {
  args: { order: sampleOrder({ pay_by: 'etransfer', is_estimate: true }), deposit: '100.00' },
};
