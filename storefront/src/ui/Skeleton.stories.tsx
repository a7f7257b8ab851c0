import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { Skeleton } from './Skeleton.tsx';

export default {
  decorators: [inStorefront],
  component: Skeleton,
  args: { height: '6rem' },
} satisfies Meta<typeof Skeleton>;

type Story = StoryObj<typeof Skeleton>;

export const Usual: Story = {};
