import { unwrap, type Schemas, type Settings } from '@asswad/sdk';
import type { ReactElement, ReactNode } from 'react';
import { changedFields } from '../../lib/changed-fields.ts';
import { useSetup } from '../../lib/queries.ts';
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
  const isToDo = Object.entries(useSetup().data?.done ?? {}).some(
    ([step, isDone]) => step === panel.id && !isDone,
  );
  async function save(typed: Values, before: Values): Promise<string> {
    // The set-up list counts saving as checking, so until then the unchanged settings are sent too.
    const body = changedFields(changeOf(typed), isToDo ? {} : changeOf(before));
    await unwrap(api.PATCH('/api/settings/', { body }));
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
