import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { sampleOrder } from '../../../../.storybook/samples.ts';
import { OrderCard } from './OrderCard.tsx';

export default {
  decorators: [inStorefront],
  component: OrderCard,
  parameters: { width: 640 },
  args: { order: sampleOrder() },
} satisfies Meta<typeof OrderCard>;

type Story = StoryObj<typeof OrderCard>;

export const Pending: Story = {};

export const Open: Story = { args: { startsOpen: true } };

export const Shipped: Story = {
  args: { order: sampleOrder({ status: 'shipped', is_changeable: false }) },
  async play({ canvas }) {
    await expect(await canvas.findByText('Track Package', {}, { timeout: 10_000 })).toBeVisible();
  },
};

export const Completed: Story = {
  args: { order: sampleOrder({ status: 'completed', is_changeable: false }) },
  async play({ canvas }) {
    await expect(await canvas.findByText('Buy again', {}, { timeout: 10_000 })).toBeVisible();
  },
};

export const UnknownStatus: Story = {
  args: { order: sampleOrder({ status: 'on hold' as any }) },
  async play({ canvas }) {
    await expect(await canvas.findByText('on hold', {}, { timeout: 10_000 })).toBeVisible();
  },
};
