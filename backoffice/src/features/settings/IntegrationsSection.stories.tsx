import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inBackOffice } from '../../../../.storybook/in-back-office.tsx';
import { IntegrationsSection } from './IntegrationsSection.tsx';

export default { component: IntegrationsSection, decorators: [inBackOffice] } satisfies Meta<
  typeof IntegrationsSection
>;

export const AKeyAndAFailingWebhook: StoryObj<typeof IntegrationsSection> = {
  async play({ canvas }) {
    await expect(await canvas.findByText('Never used')).toBeVisible();
    await expect(await canvas.findByText('2 failed')).toBeVisible();
  },
};
