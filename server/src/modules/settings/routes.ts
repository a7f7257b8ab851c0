import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { PROVINCES } from './provinces.ts';
import { readSettings } from './settings.ts';
import { settingsFaults, updateSettings } from './update-settings.ts';

type Served = 'getSettings' | 'updateSettings' | 'getProvinces';

export function settingsRoutes({ db }: Context): Pick<Handlers, Served> {
  return {
    getSettings: () => readSettings(db.read),
    updateSettings: {
      handle: ({ body }) => updateSettings(db, body),
      moreFaults: ({ body: { delivery_windows, taxes, ...rest }, faults }) =>
        settingsFaults(db.read, {
          ...rest,
          ...(delivery_windows &&
            !faults.delivery_windows && {
              delivery_windows: delivery_windows.filter((each) => each !== undefined),
            }),
          ...(taxes && { taxes: taxes.filter((each) => each !== undefined) }),
        }),
    },
    getProvinces: () => ({ provinces: PROVINCES }),
  };
}
