import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { nextDeliveryQuery } from '../../lib/public-queries.ts';
import { DeliveryPromise } from './DeliveryPromise.tsx';

export default { decorators: [inStorefront], component: DeliveryPromise } satisfies Meta<
  typeof DeliveryPromise
>;

type Story = StoryObj<typeof DeliveryPromise>;

export const Today: Story = {
  parameters: {
    answers: [[nextDeliveryQuery, { date: '2027-03-14', days_ahead: 0, order_by: '14:00' }]],
  },
  async play({ canvas }) {
    await expect(
      await canvas.findByText('Order by 2 pm for delivery today', {}, { timeout: 10_000 }),
    ).toBeVisible();
  },
};

export const Later: Story = {
  parameters: {
    answers: [[nextDeliveryQuery, { date: '2027-03-17', days_ahead: 2, order_by: '14:00' }]],
  },
  async play({ canvas }) {
    await expect(
      await canvas.findByText('Order now for delivery on Wednesday', {}, { timeout: 10_000 }),
    ).toBeVisible();
  },
};

export const InAWeek: Story = {
  parameters: {
    answers: [[nextDeliveryQuery, { date: '2027-03-21', days_ahead: 7, order_by: '14:00' }]],
  },
  async play({ canvas }) {
    await expect(
      await canvas.findByText('Order now for delivery next Sunday', {}, { timeout: 10_000 }),
    ).toBeVisible();
  },
};

export const AfterAClosure: Story = {
  parameters: {
    answers: [[nextDeliveryQuery, { date: '2027-03-29', days_ahead: 15, order_by: '14:00' }]],
  },
  async play({ canvas }) {
    await expect(
      await canvas.findByText('Next delivery on Monday, March 29', {}, { timeout: 10_000 }),
    ).toBeVisible();
  },
};

export const Loading: Story = {};
