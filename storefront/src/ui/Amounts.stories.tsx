import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { sampleItem, sampleOrder } from '../../../.storybook/samples.ts';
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

export const Estimate: Story = {
  args: {
    of: sampleOrder({
      is_estimate: true,
      items: [sampleItem({ price_unit: 'lb' }), sampleItem({ price: null })],
    }),
  },
};

export const DiscountAndTax: Story = {
  args: {
    of: sampleOrder({
      discount: '2.00',
      taxes: [{ code: 'GST', name: 'GST', rate: '5', base: '4.00', amount: '0.20' }],
      total_amount: '31.17',
    }),
    after: [['Cash due', '$31.15']],
  },
};
