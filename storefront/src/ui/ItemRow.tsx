import { calmName } from '@asswad/domain';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './ItemRow.module.css';
import { Link } from './Link.tsx';
import { Picture } from './Picture.tsx';
import { ProductName } from './ProductName.tsx';

interface Props {
  name: string;
  image: string | null;
  variant: string | null;
  /** How it is cut, and its note. */
  wishes?: string;
  /** After the variant: a quantity, say. */
  detail?: string;
  /** Gives a long detail a line of its own. */
  stacked?: boolean;
  /** Stands out below the detail: that the line is short, say. */
  remark?: string;
  /** At the end of the row: an amount, say. */
  end?: ReactNode;
  to?: string;
  large?: boolean;
  children?: ReactNode;
}

/** One line of a cart or an order, as a list item. */
export function ItemRow({
  name,
  image,
  variant,
  wishes,
  detail,
  stacked,
  remark,
  end,
  to,
  large,
  children,
}: Props): ReactElement {
  const title = <ProductName name={name} />;
  return (
    <li className={classNames(styles.row, large && styles.large)}>
      <Picture src={image} className={styles.picture} />
      <div className={styles.text}>
        <p className={styles.name}>{to ? <Link to={to}>{title}</Link> : title}</p>
        {wishes && (
          <p className={styles.wishes}>
            <bdi>{wishes}</bdi>
          </p>
        )}
        <p className={styles.detail}>
          {variant && <bdi>{calmName(variant)}</bdi>}
          {variant &&
            detail &&
            (stacked ? (
              <>
                {' '}
                <br />
              </>
            ) : (
              ' · '
            ))}
          {detail}
        </p>
        {remark && (
          <p className={styles.remark}>
            <bdi>{remark}</bdi>
          </p>
        )}
      </div>
      <div className={styles.end}>{end}</div>
      {children && <div className={styles.more}>{children}</div>}
    </li>
  );
}
