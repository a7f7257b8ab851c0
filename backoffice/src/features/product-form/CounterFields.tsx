import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { HALAL_LABELS, type HalalDraft } from '../../entities/product/halal.ts';
import { HalalField } from '../../entities/product/HalalField.tsx';
import { useOptionGroups } from '../../entities/product/option-groups.ts';
import { useSettings } from '../../entities/shop/queries.ts';
import { Soft } from '../../ui/Panel.tsx';
import { Columns } from '../../ui/Row.tsx';
import type { Draft } from './draft.ts';

function HalalInput({ fact }: { fact: keyof HalalDraft }): ReactElement {
  const { value, onChange } = useController<Draft, `halal.${typeof fact}`>({
    name: `halal.${fact}`,
  }).field;
  return <HalalField fact={fact} value={value} onChange={onChange} />;
}

/** Each shows only where the shop has turned it on. */
export function CounterFields({ id }: { id: number | undefined }): ReactElement {
  const { halal_enabled, cutting_enabled = false } = useSettings().data ?? {};
  const groups = useOptionGroups(cutting_enabled).data?.filter(({ products }) =>
    products.includes(id ?? 0),
  );
  return (
    <>
      {halal_enabled && (
        <Columns widths={[1, 1]}>
          {(Object.keys(HALAL_LABELS) as (keyof HalalDraft)[]).map((fact) => (
            <HalalInput key={fact} fact={fact} />
          ))}
        </Columns>
      )}
      {cutting_enabled && groups && (
        <Soft>
          <Link to="/options">Cuts and options</Link>:{' '}
          {groups.map(({ name }) => name).join(', ') || 'none'}
        </Soft>
      )}
    </>
  );
}
