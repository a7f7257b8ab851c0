import { defaultI18nProvider, type I18nProvider } from 'react-admin';

/** In place of react-admin's own, which speak of "elements". */
const TEXTS: Record<string, string | undefined> = {
  'ra.notification.created': 'Added.',
  'ra.notification.updated': 'Saved.',
  'ra.notification.deleted': 'Deleted!',
  'ra.notification.item_doesnt_exist': 'That could not be loaded. It may have been deleted.',
};

export const i18nProvider: I18nProvider = {
  ...defaultI18nProvider,
  translate: (key, options: unknown) => TEXTS[key] ?? defaultI18nProvider.translate(key, options),
};
