// Which of the shop's taxes a file means: by what staff answered, by name, or by rate.
import { pluralize, sum } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { oneLine, quoted, truncate } from '../../../lib/text.ts';
import { Entry, type Source } from './entry.ts';
import { parseYesNo } from './values.ts';

const EXEMPT =
  /^(none|shipping|0\.0+)$|\b(no|non|not)[ _-]|nontax|exempt|\bzero\b|(?<![\d.,])0([.,]0+)? ?%/i;
/** It is taxed, and the file does not say with what. */
const TAXED = /^(tax(es|e|able)?|variant taxable|charge tax|default( tax( rates\??)?)?|standard)$/i;
const FRENCH: Partial<Record<string, string>> = { tvh: 'hst', tps: 'gst', tvq: 'qst', tvp: 'pst' };

function guessCodes(mark: string, taxes: Source['taxes']): string[] | null {
  const lower = mark.toLowerCase();
  const words = new Set(lower.match(/\p{L}+/gu)?.map((word) => FRENCH[word] ?? word));
  const [, number] = /(\d+(?:[.,]\d+)?) ?%/.exec(mark) ?? /^(\d+(?:[.,]\d+)?)$/.exec(mark) ?? [];
  const given = Number(number?.replace(',', '.'));
  const addsUp = (...some: Source['taxes']): boolean =>
    [given, given * 100].some(
      (each) => Math.abs(each - sum(some.map(({ rate }) => Number(rate)))) < 1e-6,
    );
  const isNamed = (name: string): boolean => words.has(FRENCH[name] ?? name) || name === lower;
  const named = taxes.filter(({ code, name }) =>
    [code, name].some((each) => isNamed(each.toLowerCase())),
  );
  const rated = taxes.filter((tax) => addsUp(tax));
  // A name beside another rate, or beside a tax that the shop lacks, is for staff to settle.
  const hasOtherRate = number && !addsUp(...named) && !named.some((tax) => rated.includes(tax));
  const hasOtherTax = [...words].filter((word) => /^[ghpqr]st$/.test(word)).length > named.length;
  if (named.length > 0 && (hasOtherRate || hasOtherTax)) return null;
  const all = TAXED.test(mark) || addsUp(...taxes) ? taxes : [];
  return [named, rated.slice(0, 1), all].find((each) => each[0])?.map(({ code }) => code) ?? null;
}

/** As a JSON list. A yes stands for its column's heading. */
export function readTaxes(entry: Entry): string | undefined {
  const { headings, taxes, taxMarks, answers } = entry.source;
  const cells = entry
    .places('tax_codes')
    .map((at) => ({ cell: entry.cells[at] ?? '', heading: headings[at] || 'Tax' }))
    .filter(({ cell }) => cell && cell !== 'parent');
  if (cells.length === 0) return undefined;
  // Under the name of one tax, an exemption is from that one alone.
  const general = cells.filter(({ heading }) => !/\b([ghpqr]st|t[pv][hsqp])\b/i.test(heading));
  if (general.some(({ cell }) => EXEMPT.test(cell))) return '[]';
  const marks = cells
    .filter(({ cell }) => parseYesNo(cell) !== false && !EXEMPT.test(cell))
    .map(({ cell, heading }) => truncate(oneLine(parseYesNo(cell) ? heading : cell), 100).trim());
  const named = marks.filter((mark) => !TAXED.test(mark));
  const meant = (named.length > 0 ? named : marks).flatMap((mark) => {
    const answer = answers?.find((each) => each.mark === mark)?.codes;
    const met = taxMarks.get(mark) ?? { rows: new Set(), codes: answer ?? guessCodes(mark, taxes) };
    taxMarks.set(mark, met);
    met.rows.add(entry.outcome.row);
    return met.codes;
  });
  if (meant.includes(null) && taxes[0])
    entry.note('Its tax is not one of the shop’s, so that is not used.');
  const codes = taxes.map(({ code }) => code).filter((code) => meant.includes(code));
  return meant.includes(null) ? undefined : JSON.stringify(codes);
}

export const listTaxMarks = ({ taxMarks }: Source): Schemas['Import']['tax_marks'] =>
  [...taxMarks].slice(0, 30).map(([mark, { rows, codes }]) => ({ mark, rows: rows.size, codes }));

export function describeTaxMarks({ taxMarks, taxes, answers }: Source): string[] {
  const advice = 'If they are, add it in Settings and choose the file again.';
  if (taxMarks.size > 0 && !taxes[0])
    return [`The file marks goods as taxed, and the shop has no tax. ${advice}`];
  return [...taxMarks].slice(0, 5).flatMap(([mark, { rows, codes }]) => {
    const [name, where] = [quoted(mark), `in ${pluralize(rows.size, 'row')}`];
    if (!codes)
      return `Say which of the shop’s taxes ${name} means. Until then it sets no tax, ${where}.`;
    if (!TAXED.test(mark) || answers?.some((each) => each.mark === mark)) return [];
    return `${name} is read as ${codes.join(' and ')}, ${where}. Check it: basic groceries are not taxed.`;
  });
}
