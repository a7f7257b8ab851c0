// The contract as a reader needs it. Its references stay, so that they can become links.
import { load } from 'js-yaml';

export interface Described {
  $ref?: string;
  description?: string;
}

export interface Schema extends Described {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  items?: Schema;
  prefixItems?: Schema[];
  enum?: unknown[];
  examples?: unknown[];
  [limit: string]: unknown;
}

export type Content = Record<string, { schema: Schema; example?: unknown }>;

interface Parameter extends Described {
  name: string;
  in: string;
  required?: boolean;
  schema?: Schema;
  content?: Content;
}

export interface Message extends Described {
  content?: Content;
  headers?: Record<string, Described>;
}

export type Security = Partial<Record<'bearer' | 'orderKey', string[]>>[];

interface OperationObject {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  security?: Security;
  parameters?: Parameter[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

export interface Operation extends OperationObject {
  method: string;
  path: string;
  security: Security;
  parameters: Parameter[];
}

export interface Document {
  info: { title: string; version: string; summary: string; description: string };
  security: Security;
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, OperationObject> & { parameters?: Parameter[] }>;
  components: { schemas: Record<string, Schema> };
}

export const readDocument = (text: string): Document => load(text) as Document;

export function resolved<Part extends Described>(document: Document, part: Part): Part {
  const { $ref, ...own } = part;
  if ($ref === undefined) return part;
  const steps = $ref.split('/').slice(1);
  const target = steps.reduce<unknown>(
    (at, step) => (at as Record<string, unknown>)[step],
    document,
  );
  return { ...resolved(document, target as Part), ...own };
}

export function operationsOf(document: Document): Operation[] {
  return Object.entries(document.paths).flatMap(([path, { parameters = [], ...methods }]) =>
    Object.entries<OperationObject>(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
      security: operation.security ?? document.security,
      parameters: [...parameters, ...(operation.parameters ?? [])].map((each) =>
        resolved(document, each),
      ),
    })),
  );
}
