import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { House, LogOut } from 'lucide-react';
import { MenuList } from './MenuList.tsx';

export default {
  decorators: [inStorefront],
  component: MenuList,
  parameters: { width: 300 },
  args: {
    entries: [
      { label: 'Home', icon: House, to: '/' },
      { label: 'Logout', icon: LogOut, onChoose: fn() },
    ],
  },
} satisfies Meta<typeof MenuList>;

type Story = StoryObj<typeof MenuList>;

export const Usual: Story = {};
