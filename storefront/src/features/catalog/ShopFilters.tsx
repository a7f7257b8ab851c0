import type { Category } from '@asswad/sdk';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { isId } from '../../lib/storage.ts';
import styles from './ShopFilters.module.css';

const TYPING_PAUSE = 250;
const LONGEST_SEARCH = 200;

interface ShopFilter {
  q?: string;
  category?: number;
}

/** The search and category that the address names. */
export function useShopFilter(): ShopFilter {
  const [search] = useSearchParams();
  const q = search.get('q')?.trim().slice(0, LONGEST_SEARCH);
  const category = Number(search.get('category'));
  return { ...(q && { q }), ...(isId(category) && { category }) };
}

function searchFor({ q, category }: ShopFilter): string {
  return new URLSearchParams({
    ...(q && { q }),
    ...(category && { category: String(category) }),
  }).toString();
}

export function SearchBox(): ReactElement {
  const [, setSearch] = useSearchParams();
  const { q = '', category } = useShopFilter();
  const [typed, setTyped] = useState(q);
  // The address can change by itself, through Back or a link, and then the box follows it.
  const [followed, setFollowed] = useState(q);
  const [sent, setSent] = useState(q);
  if (q !== followed) {
    setFollowed(q);
    setSent(q);
    if (q !== sent) setTyped(q);
  }

  const wanted = typed.trim();
  useEffect(() => {
    if (wanted === sent) return undefined;
    const timer = setTimeout(() => {
      setSent(wanted);
      // One search is one step back, however many letters it took.
      setSearch(searchFor({ q: wanted, category }), { replace: sent !== '' });
    }, TYPING_PAUSE);
    return (): void => clearTimeout(timer);
  }, [wanted, sent, category, setSearch]);

  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        // Results come while typing, so on a phone Enter only has to put the keyboard away.
        if (matchMedia('(pointer: coarse)').matches)
          event.currentTarget.querySelector('input')?.blur();
      }}
    >
      <Search size={20} />
      <input
        type="search"
        dir="auto"
        aria-label="Search products"
        placeholder="Search products"
        enterKeyHint="search"
        maxLength={LONGEST_SEARCH}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </form>
  );
}

export function CategoryChips({ categories }: { categories: Category[] }): ReactElement {
  const { q, category } = useShopFilter();
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (chosen && category) row.current?.scrollTo({ left: chosen.offsetLeft - 48 });
  }, [category, categories]);

  return (
    <nav ref={row} className={styles.chips} aria-label="Categories">
      {[{ id: undefined, name: 'All' }, ...categories].map(({ id, name }) => (
        <Link
          key={id ?? 0}
          to={{ search: searchFor({ q, category: id }) }}
          aria-current={id === category ? 'true' : undefined}
          dir="auto"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
