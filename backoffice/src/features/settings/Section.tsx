import { unwrap, type Schemas, type Settings } from '@asswad/sdk';
import type { ReactElement, ReactNode } from 'react';
import { useShop } from '../../lib/shop.ts';
import { Panel } from '../../ui/Panel.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';

export interface SectionProps {
  settings: Settings;
}

interface Props<Values> {
  id: string;
  title: string;
  hint?: string;
  values: Values;
  /** All of the section's settings, changed or not: the set-up list counts saving as checking. */
  changeOf: (values: Values) => Schemas['SettingsChange'];
  children: ReactNode;
}

export function Section<Values extends object>({
  values,
  changeOf,
  children,
  ...panel
}: Props<Values>): ReactElement {
  const { api } = useShop();
  async function save(typed: Values): Promise<string> {
    await unwrap(api.PATCH('/api/settings/', { body: changeOf(typed) }));
    return `${panel.title} saved.`;
  }
  return (
    <Panel {...panel}>
      <SavingForm values={values} save={save} failure="Failed to save.">
        {children}
      </SavingForm>
    </Panel>
  );
}
