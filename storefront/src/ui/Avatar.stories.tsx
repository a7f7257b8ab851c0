import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { SAMPLE_USER, samplePicture } from '../../../.storybook/samples.ts';
import { Avatar } from './Avatar.tsx';

export default {
  decorators: [inStorefront],
  component: Avatar,
  args: { user: SAMPLE_USER, size: '3rem' },
} satisfies Meta<typeof Avatar>;

type Story = StoryObj<typeof Avatar>;

export const Initials: Story = {};

export const WithPicture: Story = {
  args: { user: { ...SAMPLE_USER, profile_picture: samplePicture('gold') } },
};

export const ArabicName: Story = {
  args: { user: { ...SAMPLE_USER, first_name: 'زبون', last_name: 'تجريبي' } },
};
