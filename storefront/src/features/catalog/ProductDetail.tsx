import { availableStock, calmName, formatDate, msg, t, type Wishes } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { lazyExtra } from '../../lib/lazy-extra.ts';
import { rich } from '../../lib/rich-text.tsx';
import { asRecord, isId } from '../../lib/storage.ts';
import { estimatedWeight, saysWeight } from '../../lib/weight.ts';
import type { CartLine } from '../../stores/cart-line.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Button } from '../../ui/Button.tsx';
import { CategorySymbol } from '../../ui/CategorySymbol.tsx';
import { Link } from '../../ui/Link.tsx';
import { tinted } from '../../ui/Picture.tsx';
import { ProductName } from '../../ui/ProductName.tsx';
import { ShareButton } from '../../ui/ShareButton.tsx';
import { Skeleton } from '../../ui/Skeleton.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { Gallery } from './Gallery.tsx';
import { Price } from './Price.tsx';
import styles from './ProductDetail.module.css';
import { usePurchase, type Purchase } from './use-purchase.ts';

const WishFields = lazyExtra(() => import('../../ui/WishFields.tsx'));

function Options({ product, purchase }: { product: Product; purchase: Purchase }): ReactElement {
  return (
    <fieldset className={styles.options}>
      <legend>{t('Available Options')}</legend>
      {product.attributes.map((variant) => (
        <button
          key={variant.id}
          type="button"
          aria-pressed={variant === purchase.variant}
          onClick={() => purchase.choose(variant.id)}
        >
          <bdi>{calmName(variant.name)}</bdi>
          {availableStock(product, variant) === 0 && <small> {t('(sold out)')}</small>}
        </button>
      ))}
    </fieldset>
  );
}

/** `children` go below the buttons: highlights, and when it comes. `actions` stand beside Share. */
export function ProductDetail({
  product,
  actions,
  children,
}: {
  product: Product;
  actions?: (line: CartLine) => ReactNode;
  children?: ReactNode;
}): ReactElement {
  // What was chosen on the card that led here.
  const { variantId } = asRecord(useLocation().state);
  const [wishes, setWishes] = useState<Wishes>({});
  const purchase = usePurchase(product, isId(variantId) ? variantId : undefined, {
    ...wishes,
    note: wishes.note?.trim(),
  });
  const { available, inCart, note } = purchase;
  const [wanted, setWanted] = useState(1);
  const quantity = Math.max(1, Math.min(wanted, available));
  const room = purchase.mostInCart - inCart;
  const { special } = purchase.variant ?? product;
  const weight = estimatedWeight(purchase.variant, quantity);

  const isPictured = product.images.length > 0;
  const heading = (
    <h1 dir="auto">
      <ProductName name={product.name} />
    </h1>
  );

  return (
    <div className={styles.detail}>
      {isPictured ? (
        <Gallery product={product} />
      ) : (
        <div className={styles.label} style={tinted(product.category)}>
          <p>
            <CategorySymbol name={product.category_slug ?? product.category_name} />
            <bdi>{calmName(product.category_name)}</bdi>
          </p>
          {heading}
        </div>
      )}
      <div className={styles.info}>
        <div>
          {isPictured && heading}
          <p className={styles.price}>
            {purchase.price ? (
              <Price price={purchase.price} product={product} variant={purchase.variant} />
            ) : (
              available > 0 && <strong>{t('Order now')}</strong>
            )}
            {purchase.offer && <b className="offer">{purchase.offer}</b>}
            {note && <span className={available === 0 ? styles.soldOut : styles.few}>{note}</span>}
          </p>
          {special && (
            <p className={styles.byWeight}>
              {rich('{name}, until {date}', {
                name: (
                  <Link to={`/specials/${special.id}`} dir="auto">
                    {special.name}
                  </Link>
                ),
                date: formatDate(special.ends_on),
              })}
            </p>
          )}
          {weight && (
            <p className={styles.byWeight}>
              {saysWeight(purchase.variant?.name, weight)
                ? t('Sold by weight.')
                : t('Sold by weight: {weight}.', { weight })}{' '}
              {t('The weight and the amount are estimates until we weigh yours.')}
            </p>
          )}
        </div>
        {product.description && (
          <p className={styles.description} dir="auto">
            {product.description}
          </p>
        )}
        {product.attributes.length > 0 && <Options product={product} purchase={purchase} />}
        <Suspense fallback={<Skeleton height="14rem" />}>
          {product.option_groups.length > 0 && (
            <WishFields groups={product.option_groups} wishes={wishes} onChange={setWishes} />
          )}
        </Suspense>
        <div className={styles.quantity}>
          <Stepper name={purchase.name} value={quantity} max={available} onChange={setWanted} />
          <p role="status">
            {inCart === 0 && room <= 0 && available > 0 && t('All that is left is in your cart.')}
            {inCart > 0 &&
              rich(
                room > 0
                  ? msg('{count} in your <link>cart</link>')
                  : msg('All {count} in your <link>cart</link>'),
                { count: inCart, link: <Link to="/cart" /> },
              )}
          </p>
        </div>
        <ActionBar>
          <Button wide disabled={room <= 0} onClick={() => purchase.add(Math.min(quantity, room))}>
            {t('Add to Cart')}
          </Button>
          <Button
            wide
            tone="secondary"
            disabled={available === 0}
            onClick={() => purchase.buyNow(quantity)}
          >
            {t('Buy Now')}
          </Button>
        </ActionBar>
        <div className={styles.actions}>
          <ShareButton title={purchase.name} />
          {actions?.({ ...purchase.line, quantity })}
        </div>
        {children}
      </div>
    </div>
  );
}

export function ProductDetailSkeleton(): ReactElement {
  return (
    <div className={styles.detail} aria-busy>
      <Skeleton className={styles.pictureSkeleton} />
      <div className={styles.info}>
        <Skeleton height="4.5rem" />
        <Skeleton height="8rem" />
        <Skeleton height="14rem" />
      </div>
    </div>
  );
}
