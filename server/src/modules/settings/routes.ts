import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { readSettings } from './settings.ts';
import { settingsFaults, updateSettings } from './update-settings.ts';

export function settingsRoutes({ db }: Context): Pick<Handlers, 'getSettings' | 'updateSettings'> {
  return {
    getSettings: () => readSettings(db.read),
    updateSettings: {
      handle: ({ body }) => updateSettings(db, body),
      moreFaults: ({ body }) => settingsFaults(db.read, body),
    },
  };
}
