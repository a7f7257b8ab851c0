import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Banner } from './Banner.tsx';

export default {
  decorators: [inStorefront],
  component: Banner,
  args: { text: 'Complete order to get price invoice and delivery details.' },
} satisfies Meta<typeof Banner>;

type Story = StoryObj<typeof Banner>;

export const Scrolling: Story = {};

export const Paused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByRole('button')).toHaveAccessibleName('Play the banner');
  },
};
