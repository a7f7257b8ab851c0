// An operation in words.
import { escapeHtml } from '../../lib/html.ts';
import {
  resolved,
  type Content,
  type Document,
  type Message,
  type Operation,
  type Security,
} from './document.ts';
import { code, definitions, example, prose } from './markup.ts';
import { describe, fieldName, fieldsOf } from './schemas.ts';

function callersOf(security: Security): string {
  const callers = security.map(({ bearer, orderKey }) => {
    if (orderKey) return "whoever has the order's key";
    if (!bearer) return 'guests';
    return bearer.includes('owner') ? 'the owner' : (bearer[0] ?? 'anyone signed in');
  });
  return callers.join(', or ') || 'anyone';
}

function contentOf(document: Document, content: Content = {}, spellsOut = false): string {
  const described = Object.entries(content).map(([mediaType, { schema, example: given }]) => {
    const whole = resolved(document, schema);
    const shape =
      spellsOut && whole.properties
        ? prose(whole.description) + fieldsOf(document, whole)
        : describe(document, schema);
    return { mediaType, shape, sample: given ?? whole.examples?.[0] };
  });
  // JSON and forms mostly take the same fields, which are then listed once.
  return [...new Set(described.map(({ shape }) => shape))]
    .map((shape) => {
      const alike = described.filter((each) => each.shape === shape);
      const mediaTypes = escapeHtml(alike.map(({ mediaType }) => mediaType).join(', '));
      return `<p><small>${mediaTypes}</small></p>${shape}${example(alike[0]?.sample)}`;
    })
    .join('');
}

function answerOf(document: Document, status: string, given: Message): string {
  const { description, content, headers = {} } = resolved(document, given);
  const headerNotes = Object.entries(headers).map(([name, header]) =>
    prose(`Header \`${name}\`. ${resolved(document, header).description ?? ''}`),
  );
  const body = contentOf(document, content);
  const isFolded = Number(status) >= 400 && body !== '';
  return [
    prose(description),
    ...headerNotes,
    isFolded ? `<details><summary>Body</summary>${body}</details>` : body,
  ].join('');
}

export const routeOf = ({ method, path }: Operation): string =>
  `<span class="method">${method}</span> ${code(path)}`;

export function operationSection(document: Document, operation: Operation): string {
  const { operationId, summary, description, security, parameters, requestBody } = operation;
  const part = (title: string, markup: string): string => markup && `<h3>${title}</h3>${markup}`;
  const parameterRows = parameters.map((each): [string, string] => [
    fieldName(each.name, each.required ? `${each.in}, required` : each.in),
    prose(each.description) +
      (each.schema ? describe(document, each.schema) : contentOf(document, each.content)),
  ]);
  const answerRows = Object.entries(operation.responses).map(
    ([status, answer]): [string, string] => [code(status), answerOf(document, status, answer)],
  );
  return [
    `<section id="${escapeHtml(operationId)}"><h2>${escapeHtml(summary)}</h2>`,
    `<p class="route">${routeOf(operation)}</p>`,
    `<p><small>For ${escapeHtml(callersOf(security))}. ${code(operationId)}</small></p>`,
    prose(description),
    part('Parameters', definitions(parameterRows)),
    part('Body', contentOf(document, requestBody && resolved(document, requestBody).content, true)),
    part('Answers', definitions(answerRows)),
    '</section>',
  ].join('');
}
