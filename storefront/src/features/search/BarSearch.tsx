import { msg, t } from '@asswad/domain';
import { Search } from 'lucide-react';
import { Suspense, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { lazyExtra } from '../../lib/lazy-extra.ts';
import { MAX_SEARCH_LENGTH, searchFor } from '../../lib/listing-address.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './BarSearch.module.css';
import fieldStyles from './SearchBox.module.css';

const Suggestions = lazyExtra(() => import('./Suggestions.tsx'));

const NAME = msg('Find a product');

/** A combobox, folded into a magnifier where the bar is narrow or the page has a search box. */
export function BarSearch({ isFolded }: { isFolded?: boolean }): ReactElement {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const magnifier = useRef<HTMLButtonElement>(null);
  const [typed, setTyped] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [isDismissed, setDismissed] = useState(false);
  const [list, setList] = useState<HTMLElement | null>(null);
  const [activeId, setActiveId] = useState<string>();
  if (activeId && !list) setActiveId(undefined);
  const q = typed.trim();

  function type(text: string): void {
    setTyped(text);
    setDismissed(false);
    setActiveId(undefined);
  }
  function unfold(): void {
    // A phone shows its keyboard only for a focus that is given within the tap.
    flushSync(() => setOpen(true));
    input.current?.focus();
  }
  function cancel(): void {
    flushSync(() => {
      type('');
      setOpen(false);
    });
    magnifier.current?.focus();
    // Where the field never folds, the focus has stayed in it.
    setOpen(document.activeElement === input.current);
  }
  function leave(): void {
    type('');
    document.querySelector('main')?.focus({ preventScroll: true });
  }
  function showAll(): void {
    leave();
    navigate(`/shop?${searchFor({ q })}`, { state: { submitted: q } });
    scrollTo(0, 0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    // The field itself is one of the stops that the arrows go round.
    const stops = [undefined, ...(list?.querySelectorAll('a') ?? [])];
    const at = stops.findIndex((option) => option?.id === activeId);
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      const next = stops.at((at + (key === 'ArrowUp' ? -1 : 1)) % stops.length);
      setDismissed(false);
      setActiveId(next?.id);
      next?.scrollIntoView({ block: 'nearest' });
    } else if (key === 'Escape') {
      if (list) setDismissed(true);
      else cancel();
    } else if (key === 'Enter' && stops[at]) {
      stops[at].click();
    } else {
      if (/^(Arrow|Home|End)/.test(key)) setActiveId(undefined);
      return;
    }
    event.preventDefault();
  }

  return (
    <div className={styles.search} data-folded={isFolded} data-searching={isOpen}>
      <Button ref={magnifier} tone="icon" aria-label={t(NAME)} onClick={unfold}>
        <Search size={22} />
      </Button>
      <form
        role="search"
        aria-label={t('Whole shop')}
        onSubmit={(event) => {
          event.preventDefault();
          if (q) showAll();
        }}
        onBlur={({ currentTarget, relatedTarget }) => {
          // Going to another window leaves the active element as it is.
          if (!currentTarget.contains(relatedTarget ?? document.activeElement)) setOpen(false);
        }}
        onMouseDown={(event) => {
          // The focus stays in the field, or a suggestion would be gone before its click.
          if (event.target !== input.current) event.preventDefault();
        }}
      >
        <div className={fieldStyles.field}>
          <Search size={20} />
          <input
            ref={input}
            type="search"
            role="combobox"
            dir="auto"
            aria-label={t(NAME)}
            aria-autocomplete="list"
            aria-expanded={list !== null}
            aria-controls={list?.id}
            aria-activedescendant={activeId}
            placeholder={t(NAME)}
            autoComplete="off"
            spellCheck={false}
            enterKeyHint="search"
            maxLength={MAX_SEARCH_LENGTH}
            value={typed}
            onFocus={() => setOpen(true)}
            onClick={() => setDismissed(false)}
            onChange={(event) => type(event.target.value)}
            onKeyDown={onKeyDown}
          />
        </div>
        <Button tone="quiet" className={styles.cancel} onClick={cancel}>
          {t('Cancel')}
        </Button>
        <Suspense>
          {isOpen && (
            <Suggestions
              q={isDismissed ? '' : q}
              activeId={activeId}
              listRef={setList}
              onActiveGone={() => setActiveId(undefined)}
              onLeave={leave}
              onShowAll={showAll}
            />
          )}
        </Suspense>
      </form>
    </div>
  );
}
