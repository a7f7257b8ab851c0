import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { sampleOrder } from '../../../.storybook/samples.ts';
import { Amounts } from './Amounts.tsx';

export default {
  decorators: [inStorefront],
  component: Amounts,
  parameters: { width: 380 },
  args: { of: sampleOrder() },
} satisfies Meta<typeof Amounts>;

type Story = StoryObj<typeof Amounts>;

export const WithFee: Story = {};

export const FreeDelivery: Story = {
  args: { of: sampleOrder({ subtotal: '1074.01', shipping_fee: '0.00', total_amount: '1074.01' }) },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('Subtotal$1,074.01Total$1,074.01');
  },
};

export const Estimate: Story = { args: { of: sampleOrder({ is_estimate: true }) } };
