import { Alert } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Form } from 'react-admin';
import { Link } from 'react-router-dom';
import { Fieldset } from '../../ui/Fieldset.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { blankDraft } from './draft.ts';
import { WizardSteps } from './WizardSteps.tsx';

export default function ProductWizard(): ReactElement {
  const [draft, setDraft] = useState(blankDraft);
  const [created, setCreated] = useState<{ id: number; name: string }>();
  function startAfresh(product: typeof created): void {
    setCreated(product);
    setDraft(blankDraft());
    scrollTo({ top: 0 });
  }
  return (
    <Screen title="Add New Product" back={{ to: '/products', label: 'Products' }} width={820}>
      {created && (
        <Alert role="status" onClose={() => setCreated(undefined)}>
          Last added:{' '}
          <Link to={`/products/${created.id}`}>
            <bdi>{created.name}</bdi>
          </Link>
        </Alert>
      )}
      <Form
        key={draft.key}
        defaultValues={draft}
        mode="onTouched"
        noValidate
        disableInvalidFormNotification
      >
        <Fieldset>
          <WizardSteps onCreated={startAfresh} />
        </Fieldset>
      </Form>
    </Screen>
  );
}
