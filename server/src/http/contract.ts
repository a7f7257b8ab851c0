// Reads openapi.yaml into the list of operations that the server mounts.
import { load } from 'js-yaml';
import type { Scope } from './scopes.ts';

/** The parts of a JSON Schema that the server looks at itself; Ajv reads the rest. */
export interface Schema {
  type?: string | string[];
  format?: string;
  const?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  maxItems?: number;
  prefixItems?: Schema[];
  'x-message'?: string;
  /** Whether invisible characters are dropped from it. */
  'x-visible'?: boolean;
  /** The size limit of a file, where it is not the usual one. */
  'x-megabytes'?: number;
}

type Content = Record<string, { schema: Schema }>;
type Security = Partial<Record<'bearer' | 'orderKey', Scope[]>>[];

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header' | 'cookie';
  schema?: Schema;
  /** Set instead of `schema` where the value travels as JSON. */
  content?: Content;
  /** On the header that makes its operations safe to repeat. */
  'x-idempotent'?: boolean;
}

interface Response {
  content?: Content;
  headers?: Record<string, { schema: Schema }>;
}

interface OperationObject {
  operationId: string;
  security?: Security;
  'x-before-second-factor'?: boolean;
  'x-key-scope'?: Scope;
  'x-secret'?: boolean;
  'x-translated'?: boolean;
  parameters?: Parameter[];
  requestBody?: { content: Content; required?: boolean };
  responses: Record<string, Response>;
}

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;
type Method = (typeof METHODS)[number];

interface Document {
  info: { title: string; version: string };
  security: Security;
  paths: Record<string, Partial<Record<Method, OperationObject>> & { parameters?: Parameter[] }>;
}

export interface Operation {
  id: string;
  method: Method;
  path: string;
  security: Security;
  isBeforeSecondFactor: boolean;
  /** What an API key needs, where a person needs no scope. */
  keyScope?: Scope;
  /** Its answer holds something that is shown only once. */
  hasSecret?: boolean;
  /** The shop's own words in its answer are looked up for `lang`. */
  isTranslated?: boolean;
  parameters: Parameter[];
  /** By media type; empty where the operation takes no body. */
  bodies: Content;
  needsBody: boolean;
  responses: Record<string, Response>;
}

export interface Contract {
  text: string;
  info: Document['info'];
  operations: Operation[];
}

/** Puts what each `$ref` points at in its place. The contract has no recursive schemas. */
function inlineReferences(node: unknown, root: unknown, known: Map<string, object>): unknown {
  if (Array.isArray(node)) return node.map((item) => inlineReferences(item, root, known));
  if (typeof node !== 'object' || node === null) return node;
  const inlined: Record<string, unknown> = {};
  for (const key in node)
    if (key !== '$ref') inlined[key] = inlineReferences(Reflect.get(node, key), root, known);
  const { $ref } = node as { $ref?: string };
  if ($ref === undefined) return inlined;
  const steps = $ref.split('/').slice(1);
  const target = steps.reduce((at, step) => (at as Record<string, unknown>)[step], root);
  const shared = known.get($ref) ?? (inlineReferences(target, root, known) as object);
  known.set($ref, shared);
  return Object.keys(inlined).length > 0 ? { ...shared, ...inlined } : shared;
}

/** The build puts the contract here as JSON, which is read ten times as fast. */
declare const BUILT_CONTRACT: string | undefined;

export function parseContract(text: string): Contract {
  const document = (
    typeof BUILT_CONTRACT === 'string' ? JSON.parse(BUILT_CONTRACT) : load(text)
  ) as Document;
  const paths = inlineReferences(document.paths, document, new Map()) as Document['paths'];
  const operations = Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((method): Operation[] => {
      const operation = item[method];
      if (!operation) return [];
      return [
        {
          id: operation.operationId,
          method,
          path,
          security: operation.security ?? document.security,
          isBeforeSecondFactor: operation['x-before-second-factor'] ?? false,
          keyScope: operation['x-key-scope'],
          hasSecret: operation['x-secret'],
          isTranslated: operation['x-translated'],
          parameters: [...(item.parameters ?? []), ...(operation.parameters ?? [])],
          bodies: operation.requestBody?.content ?? {},
          needsBody: operation.requestBody?.required ?? false,
          responses: operation.responses,
        },
      ];
    }),
  );
  return { text, info: document.info, operations };
}
