import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { SAMPLE_WINDOWS } from '../../../../.storybook/samples.ts';
import { WindowPanel } from './WindowPanel.tsx';

const choice = {
  kind: 'delivery',
  windows: SAMPLE_WINDOWS,
  hasFailed: false,
  chosen: SAMPLE_WINDOWS[1],
  isStandIn: false,
  choose: fn(),
  reload: fn(),
};

export default {
  decorators: [inStorefront],
  component: WindowPanel,
  parameters: { width: 560 },
  args: { choice },
} satisfies Meta<typeof WindowPanel>;

type Story = StoryObj<typeof WindowPanel>;

export const Usual: Story = {};

export const Pickup: Story = { args: { choice: { ...choice, kind: 'pickup' } } };
export const StandIn: Story = { args: { choice: { ...choice, isStandIn: true } } };

export const AllFull: Story = {
  args: {
    choice: {
      ...choice,
      chosen: undefined,
      windows: SAMPLE_WINDOWS.map((each) => ({ ...each, is_full: true })),
    },
  },
};

export const Loading: Story = {
  args: { choice: { ...choice, windows: undefined, chosen: undefined } },
};

export const Failed: Story = {
  args: { choice: { ...choice, windows: undefined, chosen: undefined, hasFailed: true } },
};
