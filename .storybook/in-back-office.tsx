import { AdminContext, defaultI18nProvider } from 'react-admin';
import { MemoryRouter } from 'react-router-dom';
import { theme } from '../backoffice/src/ui/theme.ts';

export function inBackOffice(Story: any) {
  return (
    <MemoryRouter>
      <AdminContext theme={theme} darkTheme={null} i18nProvider={defaultI18nProvider}>
        <Story />
      </AdminContext>
    </MemoryRouter>
  );
}
