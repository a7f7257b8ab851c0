/** @typedef {{ name: string, value: number, unit: string, most?: number, least?: number }} Figure */

/** How often each figure is measured. The middle result is the one reported. */
export const RUNS = 5;

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
