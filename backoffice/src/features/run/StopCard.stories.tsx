import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inBackOffice } from '../../../../.storybook/in-back-office.tsx';
import { sampleOrder } from '../../../../.storybook/samples.ts';
import { StopCard } from './StopCard.tsx';

const order = sampleOrder({ status: 'shipped', dial: ['+14165550142'] });

export default {
  component: StopCard,
  decorators: [inBackOffice],
  args: { order, report: undefined, onReport: fn(), onUndo: fn() },
} satisfies Meta<typeof StopCard>;

type Story = StoryObj<typeof StopCard>;

export const ToDeliver: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Call' })).toHaveAttribute(
      'href',
      'tel:+14165550142',
    );
  },
};

export const NotWeighed: Story = {
  args: { order: { ...order, is_estimate: true } },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Not weighed yet' })).toBeDisabled();
  },
};

export const NotDelivered: Story = { args: { order: { ...order, is_window_missed: true } } };
