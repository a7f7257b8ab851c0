// docs/catalogue-files.md states each of these. The size of an upload is in the contract.
import { DAY, MINUTE } from '../../lib/clock.ts';

export const MAX_FILE_MEGABYTES = 20;
export const MAX_UNPACKED_MEGABYTES = 50;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 500;
export const LAST_HEADER_ROW = 100;
/** Rows times columns of a sheet, with the empty cells between. */
export const MAX_CELLS = 5_000_000;
export const RUN_TIMEOUT_MS = 9 * MINUTE;
export const PREVIEW_LIFETIME = DAY;
export const IMPORT_LIFETIME = 30 * DAY;
