import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inBackOffice } from '../../../../.storybook/in-back-office.tsx';
import { ARABIC, LONG_NAME, sampleOrder } from '../../../../.storybook/samples.ts';
import { Label } from './Label.tsx';

export default {
  decorators: [inBackOffice],
  component: Label,
  args: {
    order: sampleOrder(),
    contents: 'Goat',
    wishes: 'Curry cut, No fat',
    amount: '3.12 lb in all',
    count: 'Bag 1 of 2',
    isChilled: true,
  },
} satisfies Meta<typeof Label>;
type Story = StoryObj<typeof Label>;

export const Usual: Story = {};
export const Arabic: Story = { args: { contents: ARABIC.name, wishes: ARABIC.description } };
export const TooMuchText: Story = {
  args: {
    order: sampleOrder({ customer_name: LONG_NAME }),
    contents: LONG_NAME,
    wishes: LONG_NAME.repeat(4),
  },
  async play({ canvas }) {
    const label = canvas.getByRole('article');
    await expect(label.scrollHeight).toBe(label.clientHeight);
  },
};
