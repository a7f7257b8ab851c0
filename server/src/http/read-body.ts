import type { FastifyRequest } from 'fastify';
import type { IncomingMessage } from 'node:http';
import { badBody, tooLarge } from '../lib/http-errors.ts';
import { MEGABYTE } from '../lib/sizes.ts';
import { allows } from './coerce-input.ts';
import type { Operation, Schema } from './contract.ts';

const BODY_LIMIT = MEGABYTE;
const USUAL_FILE_MEGABYTES = 10;
// A client that is cut off while sending never sees the answer, so up to here we hear it out.
const MAX_DRAINED_BYTES = 100 * MEGABYTE;

const BODY_TOO_LARGE = 'The request is larger than 1 MB.';

type FormEntry = [name: string, value: string | Blob];

export interface RawBody {
  value: unknown;
  schema: Schema;
  /** A form holds only text and files, so its values have to be converted. */
  isForm: boolean;
}

async function readBytes(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  if (Number(request.headers['content-length']) > MAX_DRAINED_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      if (size > MAX_DRAINED_BYTES) break;
    }
  } catch {
    throw badBody('The request broke off before its end.');
  }
  return size > limit ? undefined : Buffer.concat(chunks);
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw badBody('The body is not valid JSON in UTF-8.');
  }
}

/** Each is copied as it comes, and a file made of them copies nothing. */
async function readPieces(stream: AsyncIterable<Buffer>): Promise<Blob[]> {
  const pieces: Blob[] = [];
  for await (const piece of stream) pieces.push(new Blob([piece]));
  return pieces;
}

/** Undefined where it holds more than `limit`, or a file of more than `fileSize`. */
async function readMultipart(
  request: FastifyRequest,
  limit: number,
  fileSize: number,
): Promise<FormEntry[] | undefined> {
  const entries: FormEntry[] = [];
  let size = 0;
  try {
    for await (const part of request.parts({
      limits: { parts: 200, fileSize, fieldSize: BODY_LIMIT },
    })) {
      const value =
        part.type === 'file'
          ? new File(await readPieces(part.file), part.filename || '')
          : String(part.value);
      const isCut = part.type === 'file' ? part.file.truncated : part.valueTruncated;
      size += isCut ? limit + 1 : new Blob([value]).size;
      // A browser sends a file input left empty as a nameless file of no bytes.
      if (size <= limit && (typeof value === 'string' || value.name || value.size > 0))
        entries.push([part.fieldname, value]);
    }
  } catch {
    throw badBody('The body is not a valid multipart form of at most 200 parts.');
  }
  return size > limit ? undefined : entries;
}

/** A list in a form is its field repeated, or JSON. An empty field is null where that is allowed. */
function parseFormList(values: (string | Blob)[], schema: Schema): unknown {
  const [first] = values;
  if (first === '' && values.length === 1) return allows(schema, 'null') ? null : [];
  return typeof first === 'string' && first.startsWith('[')
    ? parseJson(Buffer.from(first))
    : values;
}

function toFormFields(entries: FormEntry[], { properties = {} }: Schema): object {
  const lists = Object.entries(properties).flatMap(([name, field]): [string, unknown][] => {
    const values = entries.filter(([each]) => each === name).map(([, value]) => value);
    return allows(field, 'array') && values.length > 0
      ? [[name, parseFormList(values, field)]]
      : [];
  });
  return Object.fromEntries([...entries, ...lists]);
}

/** Reads a request's body in whichever of the operation's media types it came. */
export async function readBody(request: FastifyRequest, { bodies }: Operation): Promise<RawBody> {
  const contentType = request.headers['content-type'] ?? '';
  const mediaType = contentType.replace(/;.*/, '').trim().toLowerCase();
  const accepted = Object.entries(bodies);
  const media = accepted.find(([type]) => type === mediaType)?.[1];
  const schema = (media ?? accepted[0]?.[1])?.schema ?? {};

  const file = Object.values(schema.properties ?? {}).find((field) => field.format === 'binary');
  if (media && mediaType === 'multipart/form-data') {
    const megabytes = file?.['x-megabytes'] ?? USUAL_FILE_MEGABYTES;
    const limit = BODY_LIMIT + (file ? megabytes * MEGABYTE : 0);
    const entries =
      Number(request.headers['content-length']) > MAX_DRAINED_BYTES
        ? undefined
        : await readMultipart(request, limit, megabytes * MEGABYTE);
    if (!entries)
      throw tooLarge(file ? `The file is larger than ${megabytes} MB.` : BODY_TOO_LARGE);
    return { value: toFormFields(entries, schema), schema, isForm: true };
  }

  const bytes = await readBytes(request.raw, BODY_LIMIT);
  if (!bytes) throw tooLarge(BODY_TOO_LARGE);
  if (bytes.length === 0) return { value: {}, schema, isForm: false };
  if (!media) throw badBody(`Send the body as ${Object.keys(bodies).join(' or ')}.`);
  if (mediaType === 'application/json') return { value: parseJson(bytes), schema, isForm: false };
  return {
    value: toFormFields([...new URLSearchParams(bytes.toString())], schema),
    schema,
    isForm: true,
  };
}
