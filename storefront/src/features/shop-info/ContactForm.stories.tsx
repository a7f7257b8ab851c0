import type { Meta, StoryObj } from '@storybook/react-vite';
import { inStorefront } from '../../../../.storybook/in-storefront.tsx';
import { ContactForm } from './ContactForm.tsx';

export default {
  decorators: [inStorefront],
  component: ContactForm,
  parameters: { width: 560 },
} satisfies Meta<typeof ContactForm>;

type Story = StoryObj<typeof ContactForm>;

export const Empty: Story = {};
