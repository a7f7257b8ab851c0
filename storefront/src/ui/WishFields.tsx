import { formatMoney, LINE_NOTE_LENGTH, pickChoices, t, type Wishes } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import { useId, type ReactElement } from 'react';
import { Field } from './Field.tsx';
import styles from './WishFields.module.css';

type Group = Product['option_groups'][number];

interface Props {
  groups: Group[];
  wishes: Wishes;
  onChange: (wishes: Wishes) => void;
  namesError?: string;
}

/** How a line is to be cut and packed, its note and, where it has a list of them, its names. */
export default function WishFields({ groups, wishes, onChange, namesError }: Props): ReactElement {
  const name = useId();
  const picked = pickChoices(groups, wishes.choices).map(({ id }) => id);
  function pick({ kind, choices }: Group, id: number, isOn: boolean): void {
    const dropped = kind === 'one' ? choices.map((choice) => choice.id) : [id];
    const kept = picked.filter((each) => !dropped.includes(each));
    onChange({ ...wishes, choices: isOn ? [...kept, id] : kept });
  }
  return (
    <div className={styles.wishes}>
      {groups.map((group) => (
        <fieldset key={group.id}>
          <legend>
            <bdi>{group.name}</bdi>{' '}
            {group.kind === 'any' && <span className="soft">{t('(optional)')}</span>}
          </legend>
          {group.choices.map(({ id, name: label, fee }) => (
            <label key={id}>
              <input
                type={group.kind === 'one' ? 'radio' : 'checkbox'}
                name={`${name}${group.id}`}
                checked={picked.includes(id)}
                onChange={({ target }) => pick(group, id, target.checked)}
              />
              <bdi>{label}</bdi>{' '}
              {Number(fee) > 0 && (
                <small>{t('+{fee} each', { fee: formatMoney(fee ?? '') })}</small>
              )}
            </label>
          ))}
        </fieldset>
      ))}
      {wishes.names && (
        <Field
          label={t('On whose behalf')}
          required
          rows={2}
          hint={t('One on each line. With a name for each piece, each is tagged with its own.')}
          error={namesError}
          maxLength={1000}
          value={wishes.names.join('\n')}
          onChange={({ target }: { target: { value: string } }) =>
            onChange({ ...wishes, names: target.value.split('\n') })
          }
        />
      )}
      <Field
        label={
          groups.length > 0
            ? t('Note for the butcher (optional)')
            : t('Note for the packer (optional)')
        }
        autoComplete="off"
        maxLength={LINE_NOTE_LENGTH}
        value={wishes.note ?? ''}
        onChange={({ target }: { target: { value: string } }) =>
          onChange({ ...wishes, note: target.value })
        }
      />
    </div>
  );
}
