import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inBackOffice } from '../../../../.storybook/in-back-office.tsx';
import { sampleOrder } from '../../../../.storybook/samples.ts';
import { OrderCard } from './OrderCard.tsx';

export default {
  component: OrderCard,
  decorators: [inBackOffice],
  args: { order: sampleOrder(), isOpen: false, onToggle: fn() },
} satisfies Meta<typeof OrderCard>;

type Story = StoryObj<typeof OrderCard>;

export const Closed: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Details' }));
    await expect(args.onToggle).toHaveBeenCalledOnce();
  },
};

export const Open: Story = { args: { isOpen: true } };
export const Cancelled: Story = { args: { order: sampleOrder({ status: 'cancelled' }) } };
