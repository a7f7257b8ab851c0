import { changedFields } from '@asswad/browser';
import { type Schemas, type Settings } from '@asswad/sdk';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useSetup } from '../../entities/shop/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { findRowErrors, type RowError } from './row-errors.ts';
import { api } from '../../providers/api.ts';

type Change = Schemas['SettingsChange'];

export interface SectionProps {
  settings: Settings;
}

interface Props<Values> {
  id: string;
  title: string;
  hint?: string;
  values: Values;
  toChange: (values: Values) => Change;
  /** For a setting, another that goes along whenever it is sent. */
  sentWith?: Partial<Record<string, keyof Change>>;
  children: ReactNode;
}

function AtRows({ errors }: { errors: RowError[] }): null {
  const { setError } = useFormContext();
  useEffect(() => {
    for (const { field, message } of errors) setError(field, { type: 'server', message });
  }, [errors, setError]);
  return null;
}

export function Section<Values extends object>({
  values,
  toChange,
  sentWith,
  children,
  ...panel
}: Props<Values>): ReactElement {
  const [errors, setErrors] = useState<RowError[]>([]);
  const isToDo = Object.entries(useSetup().data?.done ?? {}).some(
    ([step, isDone]) => step === panel.id && !isDone,
  );
  async function save(typed: Values, earlier: Values[]): Promise<string> {
    const change = toChange(typed);
    const body = changedFields(change, ...earlier.map(toChange));
    // The set-up list counts saving as checking, so until then the rest is sent too, as it is stored now.
    const now = isToDo ? await api.get('/api/settings/') : {};
    for (const [name, value] of Object.entries(now))
      if (name in change && !(name in body)) Object.assign(body, { [name]: value });
    for (const other of Object.keys(body).flatMap((name) => sentWith?.[name] ?? []))
      Object.assign(body, { [other]: change[other] });
    try {
      await api.patch('/api/settings/', { body });
    } catch (error) {
      setErrors(findRowErrors(error, typed));
      throw error;
    }
    return `${panel.title} saved.`;
  }
  return (
    <Panel {...panel}>
      <SavingForm values={values} save={save} failure="Failed to save.">
        {children}
        <AtRows errors={errors} />
      </SavingForm>
    </Panel>
  );
}
