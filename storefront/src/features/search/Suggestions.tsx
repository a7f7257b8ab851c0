import { availableStock, calmName, t, tn } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import { ArrowRight } from 'lucide-react';
import {
  useEffect,
  useId,
  useState,
  type ComponentProps,
  type MouseEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { searchFor } from '../../lib/listing-address.ts';
import { findMainImage } from '../../lib/pictures.ts';
import { productsQuery } from '../../lib/public-queries.ts';
import { rich } from '../../lib/rich-text.tsx';
import { firstChoice } from '../../lib/stock.ts';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { useQuery } from '../../lib/use-query.ts';
import { Button } from '../../ui/Button.tsx';
import { Link } from '../../ui/Link.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { ProductName } from '../../ui/ProductName.tsx';
import { Skeleton } from '../../ui/Skeleton.tsx';
import styles from './Suggestions.module.css';
import { useMissedSearch } from './use-missed-search.ts';

const TYPING_PAUSE = 150;
const MAX_SHOWN = 6;

interface Props {
  /** While it is empty, nothing is shown. */
  q: string;
  /** The option that the arrow keys are on. */
  activeId?: string;
  listRef?: Ref<HTMLDivElement>;
  onActiveGone: () => void;
  /** A link has been followed. */
  onLeave: () => void;
  onShowAll: () => void;
}

function Suggested({ product }: { product: Product }): ReactElement {
  const isSoldOut = availableStock(product, firstChoice(product)) <= 0;
  return (
    <>
      <Picture
        src={findMainImage(product)?.thumbnail}
        tint={product.category}
        category={product.category_slug ?? product.category_name}
      />
      <span className={styles.words}>
        <strong dir="auto">
          <ProductName name={product.name} />
        </strong>
        <small>
          <bdi>{calmName(product.category_name)}</bdi>
          {isSoldOut && ` · ${t('Sold out')}`}
        </small>
      </span>
    </>
  );
}

/** The popup of the bar's combobox. It asks what the shop page would, which then has its answer. */
export default function Suggestions(props: Props): ReactElement {
  const { q, activeId, listRef, onActiveGone, onLeave, onShowAll } = props;
  const listId = useId();
  const isAsked = useDebouncedValue(q, TYPING_PAUSE) === q && q !== '';
  const { data: answer, error, retry } = useQuery(isAsked && productsQuery(1, { q }));
  useMissedSearch(q);

  // The last answer stays, dimmed, until the one to what is now typed has come.
  const [last, setLast] = useState(answer);
  const hasFailed = Boolean(error) && !answer;
  const shown = q === '' || hasFailed ? undefined : (answer ?? last);
  if (shown !== last) setLast(shown);
  const products = shown?.rows.slice(0, MAX_SHOWN) ?? [];
  const isMissed = answer?.total === 0;

  useEffect(() => {
    if (activeId && !document.getElementById(activeId)) onActiveGone();
  });
  function option(name: number | string): Omit<ComponentProps<typeof Link>, 'to'> {
    const id = `${listId}-${name}`;
    return { id, role: 'option', tabIndex: -1, 'aria-selected': id === activeId, onClick: onLeave };
  }
  function showAll(event: MouseEvent): void {
    event.preventDefault();
    onShowAll();
  }

  return (
    <>
      <p role="status" className="visually-hidden">
        {hasFailed
          ? t('Suggestions did not load.')
          : answer && tn(answer.total, '{count} product found', '{count} products found')}
      </p>
      {q && (
        <div className={styles.popup}>
          {hasFailed && (
            <div className={styles.note}>
              <strong>{t('Suggestions did not load.')}</strong> {t('Check your connection.')}
              <Button
                tone="secondary"
                onClick={({ currentTarget }) => {
                  // The button is about to go.
                  currentTarget.form?.querySelector('input')?.focus();
                  retry();
                }}
              >
                {t('Try again')}
              </Button>
            </div>
          )}
          {isMissed && (
            <div className={styles.note}>
              <strong>{rich('Nothing found for “{words}”', { words: <bdi>{q}</bdi> })}</strong>
              {t('Try a shorter word, or another name for it.')}
            </div>
          )}
          {!answer && !hasFailed && products.length === 0 && (
            <div className={styles.note}>
              <Skeleton height="2.75rem" />
              <Skeleton height="2.75rem" />
            </div>
          )}
          <div
            ref={listRef}
            id={listId}
            role="listbox"
            tabIndex={-1}
            aria-label={t('Suggestions')}
            className={styles.list}
            data-stale={!answer}
          >
            {products.map((product) => (
              <Link key={product.id} to={`/productpage/${product.id}`} {...option(product.id)}>
                <Suggested product={product} />
              </Link>
            ))}
            <Link
              to={isMissed ? '/shop' : `/shop?${searchFor({ q })}`}
              className={styles.all}
              {...option('all')}
              onClick={isMissed ? onLeave : showAll}
            >
              {isMissed ? t('Browse all products') : t('See all results')} <ArrowRight size={18} />
            </Link>
          </div>
        </div>
      )}
    </>
  );
}
