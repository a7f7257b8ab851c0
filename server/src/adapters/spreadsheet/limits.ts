// docs/catalogue-files.md states each of these.
export const MAX_UNPACKED_MEGABYTES = 50;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 500;
export const LAST_HEADER_ROW = 100;
/** Rows times columns of a sheet, with the empty cells between. */
export const MAX_CELLS = 5_000_000;
