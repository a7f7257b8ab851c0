import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_USER } from '../../../../.storybook/samples.ts';
import { Profile } from './Profile.tsx';

export default {
  decorators: [inStorefront],
  component: Profile,
  args: { user: SAMPLE_USER },
} satisfies Meta<typeof Profile>;

type Story = StoryObj<typeof Profile>;

export const Viewing: Story = {};

export const Editing: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByLabelText('Name')).toHaveValue('Sample Shopper');
  },
};
