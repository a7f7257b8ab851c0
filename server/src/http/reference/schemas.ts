// A schema in words.
import { escapeHtml } from '../../lib/html.ts';
import { resolved, type Document, type Schema } from './document.ts';
import { code, definitions, prose } from './markup.ts';

const LIMITS = {
  format: 'format',
  minimum: 'from',
  maximum: 'up to',
  minLength: 'shortest',
  maxLength: 'longest',
  minItems: 'fewest items',
  maxItems: 'most items',
  'x-megabytes': 'most megabytes',
  pattern: 'pattern',
  default: 'default',
};

const nameOf = ({ $ref }: Schema): string | undefined => $ref?.split('/').at(-1);

/** A record is linked to. Anything smaller is told in place, which saves the reader a trip. */
function typeOf(document: Document, given: Schema): string {
  const [name, schema] = [nameOf(given), resolved(document, given)];
  if (name && schema.properties)
    return `<a href="/docs/records#${escapeHtml(name)}">${escapeHtml(name)}</a>`;
  if (schema.enum) return schema.enum.map((value) => code(String(value))).join(' or ');
  if (schema.prefixItems)
    return `[${schema.prefixItems.map((item) => typeOf(document, item)).join(', ')}]`;

  const { items, additionalProperties: values } = schema;
  const types = [schema.type ?? 'any value'].flat().map((type) => {
    if (type === 'array' && items) return `list of ${typeOf(document, items)}`;
    if (type === 'object' && typeof values === 'object')
      return `map to ${typeOf(document, values)}`;
    return type;
  });
  const limits = Object.entries(LIMITS)
    .filter(([keyword]) => keyword in schema)
    .map(([keyword, words]) => `${words} ${code(String(schema[keyword]))}`);
  return types.join(' or ') + (limits.length > 0 ? ` <small>(${limits.join(', ')})</small>` : '');
}

export const fieldName = (name: string, note?: string): string =>
  code(name) + (note ? ` <small>${escapeHtml(note)}</small>` : '');

export function fieldsOf(document: Document, { properties = {}, required = [] }: Schema): string {
  return definitions(
    Object.entries(properties).map(([name, field]) => [
      fieldName(name, required.includes(name) ? 'required' : undefined),
      describe(document, field),
    ]),
  );
}

/** Its type, its description, and the fields of an object that has no name to link to. */
export function describe(document: Document, given: Schema): string {
  const schema = resolved(document, given);
  const isLinked = Boolean(given.$ref && schema.properties);
  return [
    `<p>${typeOf(document, given)}</p>`,
    prose(isLinked ? given.description : schema.description),
    isLinked ? '' : fieldsOf(document, schema.items ?? schema),
  ].join('');
}
