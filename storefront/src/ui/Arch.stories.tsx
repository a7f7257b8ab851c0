import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { samplePicture } from '../../../.storybook/samples.ts';
import { Arch, ArchSkeleton } from './Arch.tsx';

export default {
  decorators: [inStorefront],
  component: Arch,
  parameters: { width: 180 },
  args: { src: samplePicture('gold'), tint: 2 },
} satisfies Meta<typeof Arch>;

type Story = StoryObj<typeof Arch>;

export const Usual: Story = {};

export const Loading: Story = { render: () => <ArchSkeleton /> };
