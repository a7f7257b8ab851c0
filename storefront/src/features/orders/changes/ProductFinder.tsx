import {
  availableStock,
  joinRemarks,
  lineLabel,
  MAX_QUANTITY,
  sum,
  t,
  toLineKey,
  type Wishes,
} from '@asswad/domain';
import type { Attribute, Product } from '@asswad/sdk';
import { Plus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { MAX_SEARCH_LENGTH } from '../../../lib/listing-address.ts';
import { findMainImage } from '../../../lib/pictures.ts';
import { productsQuery } from '../../../lib/public-queries.ts';
import { useQuery } from '../../../lib/use-query.ts';
import { unitPrice } from '../../../lib/weight.ts';
import { Button } from '../../../ui/Button.tsx';
import { LoadFailure } from '../../../ui/EmptyState.tsx';
import { Field } from '../../../ui/Field.tsx';
import { ItemRow } from '../../../ui/ItemRow.tsx';
import { Skeleton } from '../../../ui/Skeleton.tsx';
import { WishesButton } from '../../../ui/WishesButton.tsx';
import { lineKey, withText, type EditedLine } from './edited-lines.ts';
import styles from './OrderChanges.module.css';

const TYPING_PAUSE = 250;

interface Props {
  lines: EditedLine[];
  onChange: (line: EditedLine) => void;
}

function Offer({
  product,
  variant,
  lines,
  onChange,
}: Props & { product: Product; variant: Attribute | undefined }): ReactElement {
  const attribute = variant?.id ?? null;
  const key = lineKey(product.id, attribute);
  const blank = {
    key,
    product: product.id,
    attribute,
    name: product.name,
    variant_name: variant?.name ?? null,
    image: findMainImage(product)?.thumbnail ?? null,
    quantity: 0,
    saved: 0,
    wishes: { text: '' },
  };
  const line = lines.find((each) => each.key === key) ?? blank;
  const alike = lines.filter((each) => each.product === product.id && each.attribute === attribute);
  const [quantity, saved] = [
    sum(alike.map((each) => each.quantity)),
    sum(alike.map((each) => each.saved)),
  ];
  const { name, variant_name } = line;
  /** Another cut is a line of its own. */
  function addCut(wishes: Wishes): void {
    const toKey = (of: Wishes): string => toLineKey({ product: product.id, ...of });
    const same = alike.find((each) => toKey(each.wishes) === toKey(wishes));
    const added = {
      ...blank,
      key: `${lineKey(product.id, attribute, alike.length)}${toKey(wishes)}`,
      wishes: withText(product, wishes),
    };
    onChange({ ...(same ?? added), quantity: (same?.quantity ?? 0) + 1 });
  }
  const stock = availableStock(product, variant);
  const { price } = variant ?? product;
  const isFull = quantity >= Math.min(saved + stock, MAX_QUANTITY);
  const remark = [
    quantity > 0 && t('{count} in your order', { count: quantity }),
    stock === 0 && t('Sold out'),
  ];
  return (
    <ItemRow
      name={name}
      image={line.image}
      variant={variant_name}
      detail={price ? unitPrice(price, variant) : undefined}
      remark={joinRemarks(remark)}
      end={
        product.option_groups.length > 0 ? (
          <WishesButton
            tone="secondary"
            className={styles.add}
            disabled={isFull}
            product={product}
            wishes={{}}
            action={t('Add')}
            onSave={addCut}
          >
            {t('Choose')}
          </WishesButton>
        ) : (
          <Button
            tone="secondary"
            className={styles.add}
            aria-label={t('Add {name}', { name: lineLabel({ name, variant_name }) })}
            disabled={isFull}
            onClick={() => onChange({ ...line, quantity: line.quantity + 1 })}
          >
            <Plus size={16} /> {t('Add')}
          </Button>
        )
      }
    />
  );
}

/** Searches the catalogue, and adds to the order that is being changed. */
export function ProductFinder(props: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), TYPING_PAUSE);
    return (): void => clearTimeout(timer);
  }, [typed]);
  const { data, error, retry } = useQuery(q !== '' && productsQuery(1, { q }), {
    keepPreviousData: true,
  });
  const found = q && !error ? data : undefined;

  return (
    <>
      <Field
        label={t('Search products')}
        type="search"
        autoComplete="off"
        enterKeyHint="search"
        maxLength={MAX_SEARCH_LENGTH}
        value={typed}
        onChange={(event: { target: { value: string } }) => setTyped(event.target.value)}
      />
      {q &&
        !found &&
        (error ? (
          <LoadFailure title={t('Failed to load products.')} onRetry={retry} />
        ) : (
          <Skeleton height="3.25rem" />
        ))}
      {found && found.total > 0 && (
        <ul aria-label={t('Products found')}>
          {found.rows.flatMap((product) =>
            (product.attributes.length > 0 ? product.attributes : [undefined]).map((variant) => (
              <Offer
                key={lineKey(product.id, variant?.id ?? null)}
                product={product}
                variant={variant}
                {...props}
              />
            )),
          )}
        </ul>
      )}
      {found?.total === 0 && (
        <p role="status" className="soft">
          {t('Nothing matches. Try another word.')}
        </p>
      )}
      {found && found.total > found.rows.length && (
        <p className="soft">
          {t('These are the first {shown} of {total}. Type more to narrow them.', {
            shown: found.rows.length,
            total: found.total,
          })}
        </p>
      )}
    </>
  );
}
