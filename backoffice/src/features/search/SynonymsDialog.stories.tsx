import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inBackOffice } from '../../../../.storybook/in-back-office.tsx';
import { PairDialog } from './PairDialog.tsx';
import { SynonymsDialog } from './SynonymsDialog.tsx';

export default {
  decorators: [inBackOffice],
  component: SynonymsDialog,
  args: { onClose: fn() },
} satisfies Meta<typeof SynonymsDialog>;

type Story = StoryObj<typeof SynonymsDialog>;

export const Adding: Story = {};

export const Editing: Story = { args: { group: { id: 1, words: ['okra', 'bhindi', 'بامية'] } } };

export const Pairing: Story = {
  render: ({ onClose }) => <PairDialog missed="rooh afza" onClose={onClose} />,
};
