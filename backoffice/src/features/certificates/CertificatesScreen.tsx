import { pluralize } from '@asswad/domain';
import { asForm, newIdempotencyKey, type Schemas } from '@asswad/sdk';
import { Button, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import { HalalField } from '../../entities/product/HalalField.tsx';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { formatFullDate } from '../../lib/calendar.ts';
import { SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { listAddress } from '../../lib/list-address.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ConfirmButton, ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DayField } from '../../ui/DayField.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { api, useGet } from '../../providers/api.ts';

type Certificate = Schemas['Certificate'];

function UploadDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { today = '' } = useShopTime();
  const [certifier, setCertifier] = useState('');
  const [expires_on, setExpiry] = useState('');
  const [file, setFile] = useState<File>();
  // The same for every try, so that one whose answer was lost stores no second copy.
  const [key] = useState(newIdempotencyKey);
  async function upload(): Promise<string> {
    const body = { certifier, expires_on, file: file ?? new Blob() };
    await api.post('/product/certificates/', {
      header: { 'Idempotency-Key': key },
      body,
      bodySerializer: asForm,
    });
    return 'The certificate is saved.';
  }
  return (
    <ConfirmDialog
      isHarmless
      title="Add a certificate"
      confirm="Upload"
      isReady={certifier.trim() !== '' && expires_on !== '' && file !== undefined}
      slips={
        expires_on && expires_on < today
          ? ['It has already expired, so shoppers will not see it.']
          : []
      }
      run={upload}
      failure="Failed to upload."
      onClose={onClose}
    >
      <HalalField fact="certifier" value={certifier} onChange={setCertifier} />
      <DayField isWide label="Valid until" day={expires_on} onChange={setExpiry} />
      <TextField
        type="file"
        label="Certificate file"
        helperText="A PDF or a photo, of at most 10 MB. Shoppers can open it."
        onChange={({ target }) => setFile((target as HTMLInputElement).files?.[0])}
        slotProps={{
          inputLabel: { shrink: true },
          htmlInput: { accept: 'application/pdf,image/*' },
        }}
      />
    </ConfirmDialog>
  );
}

function CertificateCard({
  id,
  certifier,
  expires_on,
  is_expired,
  url,
}: Certificate): ReactElement {
  const filter = { certifier };
  const { total } = useGetList(
    'products',
    { filter, pagination: { page: 1, perPage: 1 } },
    SHOWN_IN_PLACE,
  );
  async function remove(): Promise<string> {
    await api.delete('/product/certificates/{id}/', { path: { id } });
    return 'Deleted!';
  }
  return (
    <Panel
      title={certifier}
      hint={`Valid until ${formatFullDate(expires_on)}`}
      action={is_expired && <Badge label="Expired" tone="red" />}
    >
      <Row>
        <Button variant="outlined" href={url} target="_blank">
          Open
        </Button>
        {total !== undefined && (
          <Button component={Link} to={listAddress('products', filter)}>
            {pluralize(total, 'product names', 'products name')} it
          </Button>
        )}
        <ConfirmButton
          title={`Delete the certificate of ${certifier}?`}
          confirm="Delete"
          run={remove}
          failure="Failed to delete it."
        >
          Products keep their certifier.
        </ConfirmButton>
      </Row>
    </Panel>
  );
}

export default function CertificatesScreen(): ReactElement {
  const query = useGet('/product/certificates/');
  const add = (
    <DialogButton variant="contained" opens={(close) => <UploadDialog onClose={close} />}>
      Add a certificate
    </DialogButton>
  );
  return (
    <Screen title="Halal certificates" actions={add} width={820}>
      <Soft>
        Until it expires, each shows on the products that name its certifier. The dashboard warns 30
        days before.
      </Soft>
      <Loaded
        query={query}
        failure="Failed to load the certificates."
        empty={<Empty title="No certificates yet" />}
      >
        {(certificates: Certificate[]) =>
          certificates.map((each) => <CertificateCard key={each.id} {...each} />)
        }
      </Loaded>
    </Screen>
  );
}
