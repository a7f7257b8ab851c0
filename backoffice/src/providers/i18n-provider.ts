import { defaultI18nProvider, type I18nProvider } from 'react-admin';

const TEXTS: Record<string, string | undefined> = {
  'ra.validation.required': 'This field is required.',
};

export const i18nProvider: I18nProvider = {
  ...defaultI18nProvider,
  translate(key, options: unknown): string {
    // Anything else is our own text, and a product's name in it must not be read as a template.
    if (!/^(ra|resources)\./.test(key)) return key;
    return TEXTS[key] ?? defaultI18nProvider.translate(key, options);
  },
};
