import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { AuthForm } from './AuthForm.tsx';

export default {
  decorators: [inStorefront],
  component: AuthForm,
  parameters: { width: 480 },
} satisfies Meta<typeof AuthForm>;

type Story = StoryObj<typeof AuthForm>;

export const Login: Story = {};

export const Register: Story = { args: { registers: true } };

export const WithErrors: Story = {
  args: { registers: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Register' }));
    await expect(canvas.getAllByText(/is required$/)).toHaveLength(5);
  },
};
