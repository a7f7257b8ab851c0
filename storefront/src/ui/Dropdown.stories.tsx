import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { UserRound } from 'lucide-react';
import { MenuList } from './MenuList.tsx';
import { Dropdown } from './Dropdown.tsx';

export default {
  decorators: [inStorefront],
  component: Dropdown,
  render: (args) => (
    <div style={{ position: 'relative', width: 260 }}>
      <Dropdown {...args} />
    </div>
  ),
  args: {
    label: 'Account',
    face: <UserRound />,
    children: <MenuList entries={[{ label: 'Log In', to: '/login' }]} />,
  },
} satisfies Meta<typeof Dropdown>;

type Story = StoryObj<typeof Dropdown>;

export const Closed: Story = {};

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByRole('link')).toBeVisible();
  },
};
