import { getLanguage, t, type Language } from '@asswad/domain';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useLocation, useNavigate, type Path } from 'react-router-dom';
import { LANGUAGE_CHANGED, loadLanguage } from '../../lib/language.ts';
import { LANGUAGE_FACTS } from '../../lib/locales/load-locale.ts';
import { renameCart } from '../../stores/add-again.ts';
import styles from './LanguageSwitch.module.css';

/** Changes the language in place, so that nothing on the page starts again. */
export default function LanguageSwitch({ offered }: { offered: Language[] }): ReactElement {
  const [{ pathname, search, hash, state }, navigate] = [
    useLocation() as Path & { state: unknown },
    useNavigate(),
  ];
  const current = getLanguage();

  function toSearch(language: Language): string {
    const query = new URLSearchParams(search);
    query.set('lang', language);
    return `?${query.toString()}`;
  }

  async function choose(language: Language): Promise<void> {
    navigate({ search: toSearch(language), hash }, { replace: true, state });
    await loadLanguage(language);
    dispatchEvent(new Event(LANGUAGE_CHANGED));
  }

  // Back may lead to an address from before the switch, which a reload would follow.
  const correctAddress = useEffectEvent(() => {
    if ((new URLSearchParams(search).get('lang') ?? current) !== current)
      navigate({ search: toSearch(current), hash }, { replace: true, state });
  });
  useEffect(() => correctAddress(), [pathname]);

  // The cart keeps its names, which may be from another language.
  useEffect(() => void renameCart().catch(() => undefined), [current]);

  return (
    <nav className={styles.languages} aria-label={t('Language')}>
      {offered.map((language) => (
        <a
          key={language}
          href={pathname + toSearch(language) + hash}
          lang={language}
          hrefLang={language}
          aria-current={language === current || undefined}
          onClick={(event) => {
            event.preventDefault();
            choose(language).catch(() => location.reload());
          }}
        >
          {LANGUAGE_FACTS[language].name}
        </a>
      ))}
    </nav>
  );
}
