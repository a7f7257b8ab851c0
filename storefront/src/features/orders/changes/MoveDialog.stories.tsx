import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inStorefront } from '../../../../../.storybook/in-storefront.tsx';
import { SAMPLE_WINDOWS, sampleOrder } from '../../../../../.storybook/samples.ts';
import { windowsQuery } from '../../../lib/windows.ts';
import { MoveDialog } from './MoveDialog.tsx';

export default {
  decorators: [inStorefront],
  component: MoveDialog,
  args: { order: sampleOrder(), reload: fn(), onDone: fn(), onClose: fn() },
} satisfies Meta<typeof MoveDialog>;

type Story = StoryObj<typeof MoveDialog>;

export const Usual: Story = { parameters: { answers: [[windowsQuery, SAMPLE_WINDOWS]] } };

export const Loading: Story = {};
