import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inStorefront } from '../../../.storybook/in-storefront.tsx';
import { LONG_NAME } from '../../../.storybook/samples.ts';
import { Panel } from './Panel.tsx';
import { Columns, Page, PageHeading } from './Page.tsx';

export default {
  decorators: [inStorefront],
  component: Page,
  args: { title: 'Checkout', description: 'A sample page.' },
} satisfies Meta<typeof Page>;

type Story = StoryObj<typeof Page>;

export const WithColumns: Story = {
  args: {
    children: (
      <>
        <PageHeading title="Checkout" text="No account is needed." />
        <Columns side={<Panel>Beside</Panel>}>
          <Panel>The main part</Panel>
        </Columns>
      </>
    ),
  },
  async play() {
    await waitFor(() => expect(document.title).toBe('Checkout · Asswad Grocery'));
  },
};

export const LongName: Story = {
  args: { narrow: true, children: <PageHeading title={LONG_NAME} /> },
};
