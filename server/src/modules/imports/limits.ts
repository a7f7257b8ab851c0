// docs/catalogue-files.md states each of these. The size of an upload is in the contract.
import { DAY, MINUTE } from '../../lib/clock.ts';

export const MAX_FILE_MEGABYTES = 20;
export const RUN_TIMEOUT_MS = 9 * MINUTE;
export const PREVIEW_LIFETIME = DAY;
export const IMPORT_LIFETIME = 30 * DAY;
