import { parseArgs } from 'node:util';
import { pluralize } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { readSheets } from '../adapters/spreadsheet/read-sheets.ts';
import type { Config } from '../config/config.ts';
import { MINUTE } from '../lib/clock.ts';
import { chunk } from '../lib/collections.ts';
import { errorMessage, StartError } from '../lib/errors.ts';
import { readDrafts } from '../modules/imports/formats/read-drafts.ts';
import { isKnownHeading } from '../modules/imports/reading/headings.ts';
import { layOut } from '../modules/imports/reading/layout.ts';
import { readBytes } from './catalogue-commands.ts';

// `stock`: reads a till's export as an import would, and sends its counts through the API.

const MAX_LEVELS = 10_000;
const TIMEOUT_MS = 2 * MINUTE;

async function readLevels(file: string): Promise<{ levels: Schemas['Level'][]; notes: string[] }> {
  const layout = layOut(
    (await readSheets(await readBytes(file), undefined, isKnownHeading)).sheets,
    {},
  );
  const { drafts, outcomes } = readDrafts(layout, { taxes: [], mark: '', today: '' }, []);
  const levels = drafts
    .flatMap(({ offers }) => offers)
    .flatMap(({ sku, barcodes: [barcode] = [], stock }) =>
      typeof stock === 'number' && (sku || barcode)
        ? { sku: sku || undefined, barcode, on_hand: stock }
        : [],
    );
  if (levels.length === 0)
    throw new StartError(
      `${file} has no row with a stock, and a SKU or a barcode. Name its columns so.`,
    );
  const notes = outcomes.flatMap(({ row, action, notes }) =>
    notes
      .filter((note) => action === 'skip' || /stock|code/.test(note))
      .map((note) => `Row ${row}: ${note}`),
  );
  return {
    levels,
    notes: [
      `${pluralize(levels.length, 'level')} in ${pluralize(outcomes.length, 'row')}, from the column “${layout.headings[layout.columns.indexOf('stock')] ?? ''}”.`,
      ...notes,
    ],
  };
}

async function send(
  url: string,
  key: string,
  levels: Schemas['Level'][],
): Promise<Schemas['LevelsOutcome']> {
  const response = await fetch(`${url.replace(/\/$/, '')}/inventory/levels/`, {
    method: 'PUT',
    headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ levels }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.headers.get('Content-Type')?.includes('json'))
    throw new StartError(`${url} is not the shop’s API.`);
  const answer = (await response.json()) as Schemas['LevelsOutcome'] & { detail?: string };
  if (!response.ok)
    throw new StartError(`The shop refused it: ${answer.detail ?? JSON.stringify(answer)}`);
  return answer;
}

export async function stockCommand({ api }: Config, args: string[]): Promise<string> {
  try {
    const {
      values: { url = api.url, key = process.env.ASSWAD_KEY },
      positionals: [file, extra],
    } = parseArgs({
      args,
      options: { url: { type: 'string' }, key: { type: 'string' } },
      allowPositionals: true,
    });
    if (!file || extra) throw new StartError('Name one file: asswad stock FILE');
    if (!key) throw new StartError('Set ASSWAD_KEY to a key that has the scope stock:write.');
    const { levels, notes } = await readLevels(file);
    for (const batch of chunk(levels, MAX_LEVELS)) {
      const { updated, unknown, ambiguous, untracked } = await send(url, key.trim(), batch);
      const lists = {
        'Not in the shop': unknown,
        'Unclear, and left alone': ambiguous,
        'Not tracked in the shop': untracked,
      };
      notes.push(
        `${pluralize(updated, 'stock')} changed.`,
        ...Object.entries(lists).flatMap(([label, codes]) =>
          codes.length > 0 ? `${label}: ${codes.join(', ')}` : [],
        ),
      );
    }
    return notes.join('\n');
  } catch (error) {
    const cause = error instanceof TypeError && error.cause;
    throw new StartError(
      cause ? `The shop cannot be reached: ${errorMessage(cause)}` : errorMessage(error),
    );
  }
}
