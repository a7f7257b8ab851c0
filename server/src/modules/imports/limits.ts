// docs/catalogue-files.md states each of these. The size of an upload is in the contract.
import { DAY, SECOND } from '../../lib/clock.ts';

export const MOST_FILE_MEGABYTES = 20;
export const MOST_UNPACKED_MEGABYTES = 100;
export const MOST_ROWS = 100_000;
export const MOST_COLUMNS = 500;
export const LAST_HEADER_ROW = 100;
export const READING_TIME = 60 * SECOND;
export const READING_MEGABYTES = 768;
export const PREVIEW_LIFETIME = DAY;
export const IMPORT_LIFETIME = 30 * DAY;

// What the catalogue itself holds.
export const NAME_LENGTH = 200;
export const SKU_LENGTH = 100;
export const DESCRIPTION_LENGTH = 10_000;
export const SEARCH_TERMS_LENGTH = 1000;
export const MOST_CENTS = 99_999_999;
export const MOST_STOCK = 1_000_000;
export const MOST_VARIANTS = 250;
export const MOST_PICTURES = 50;
