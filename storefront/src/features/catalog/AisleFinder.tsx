import { calmName, foldText, formatCount, splitWords, t } from '@asswad/domain';
import type { Category } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import type { To } from 'react-router-dom';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Link } from '../../ui/Link.tsx';
import styles from './AisleFinder.module.css';

interface Props {
  categories: Category[];
  toAddress: (id: number) => To;
  onClose: () => void;
}

/** Every aisle that holds something, from A to Z, narrowed by typing. */
export default function AisleFinder({ categories, toAddress, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const words = splitWords(typed);
  const fits = (...names: string[]): boolean =>
    words.every((word) => foldText(names.join(' ')).includes(word));
  const stocked = categories
    .filter(({ product_count }) => product_count > 0)
    .sort((a, b) => a.name.localeCompare(b.name));
  const groups = stocked
    .filter(({ parent }) => parent === null)
    .map((top) => ({
      top,
      inside: stocked.filter(({ parent, name }) => parent === top.id && fits(top.name, name)),
    }))
    .filter(({ top, inside }) => inside.length > 0 || fits(top.name));
  const toLink = ({ id, name, product_count }: Category): ReactElement => (
    <Link to={toAddress(id)} onClick={onClose}>
      <bdi>{calmName(name)}</bdi> <small>{formatCount(product_count)}</small>
    </Link>
  );
  return (
    <Dialog title={t('All aisles')} onClose={onClose}>
      <Field
        label={t('Find an aisle')}
        type="search"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className={styles.aisles}>
        <p role="status" className="soft">
          {groups.length === 0 &&
            t('No aisle has that name. The search at the top finds products.')}
        </p>
        <ul>
          {groups.map(({ top, inside }) => (
            <li key={top.id}>
              {toLink(top)}
              {inside.length > 0 && (
                <ul>
                  {inside.map((each) => (
                    <li key={each.id}>{toLink(each)}</li>
                  ))}
                </ul>
              )}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
