import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { PlaceOrder } from './PlaceOrder.tsx';

export default {
  decorators: [inStorefront],
  component: PlaceOrder,
  parameters: { width: 420 },
} satisfies Meta<typeof PlaceOrder>;

type Story = StoryObj<typeof PlaceOrder>;

export const Ready: Story = {};

export const WithTotal: Story = { args: { quote: { total_amount: '32.97', is_estimate: false } } };

export const WithEstimate: Story = {
  args: { quote: { total_amount: '32.97', is_estimate: true } },
};

export const Sending: Story = { args: { isSending: true } };

export const Failed: Story = {
  args: { failure: 'Not enough in stock: Clementines (2 lb bag), 1 left.' },
};
