import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { COUNTER_SETTINGS, SAMPLE_SETTINGS } from '../../../../.storybook/samples.ts';
import { settingsQuery } from '../../lib/public-queries.ts';
import { PaymentPanel } from './PaymentPanel.tsx';

export default {
  decorators: [inStorefront],
  component: PaymentPanel,
  parameters: { width: 560, answers: [[settingsQuery, SAMPLE_SETTINGS]] },
  args: { details: { pay_by: 'cash', fulfilment: 'delivery' }, onChange: fn() },
} satisfies Meta<typeof PaymentPanel>;
type Story = StoryObj<typeof PaymentPanel>;

export const Usual: Story = {};
export const ThreeWays: Story = {
  parameters: { answers: [[settingsQuery, COUNTER_SETTINGS]] },
  args: { details: { pay_by: 'card', fulfilment: 'pickup' } },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('radio', { name: 'Interac e-Transfer' }));
    await expect(args.onChange).toHaveBeenCalledWith({ pay_by: 'etransfer' });
  },
};
