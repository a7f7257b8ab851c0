import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { sampleOrder } from '../../../../.storybook/samples.ts';
import { OrderProgress } from './OrderProgress.tsx';

export default {
  decorators: [inStorefront],
  component: OrderProgress,
  parameters: { width: 640 },
} satisfies Meta<typeof OrderProgress>;

type Story = StoryObj<typeof OrderProgress>;

export const Received: Story = { args: { order: sampleOrder({ status: 'pending' }) } };

export const OnItsWay: Story = { args: { order: sampleOrder({ status: 'shipped' }) } };

export const Delivered: Story = { args: { order: sampleOrder({ status: 'completed' }) } };

export const Cancelled: Story = { args: { order: sampleOrder({ status: 'cancelled' }) } };
