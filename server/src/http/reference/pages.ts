// The reference: an overview, a page for each of the contract's tags, and one of its records.
import { escapeHtml } from '../../lib/html.ts';
import { createHash } from 'node:crypto';
import { operationsOf, readDocument, type Document } from './document.ts';
import { definitions, example, prose } from './markup.ts';
import { operationSection, routeOf } from './operations.ts';
import { fieldsOf } from './schemas.ts';
import { STYLE } from './style.ts';

interface Topic {
  name: string;
  description: string;
  markup: string;
}

/** The pages have no script, and load nothing. */
export const REFERENCE_POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join(';');

const slugOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');
const linkTo = (name: string, isCurrent = false): string =>
  `<a href="/docs/${slugOf(name)}"${isCurrent ? ' aria-current="page"' : ''}>${escapeHtml(name)}</a>`;
const jumpTo = (id: string, words: string): string =>
  `<a href="#${escapeHtml(id)}">${escapeHtml(words)}</a>`;

function operationTopics(document: Document): Topic[] {
  const operations = operationsOf(document);
  return document.tags.map((tag) => {
    const own = operations.filter(({ tags }) => tags.includes(tag.name));
    const contents = definitions(
      own.map((each) => [jumpTo(each.operationId, each.summary), routeOf(each)]),
    );
    return {
      ...tag,
      markup: contents + own.map((each) => operationSection(document, each)).join(''),
    };
  });
}

function recordTopic(document: Document): Topic {
  const records = Object.entries(document.components.schemas)
    .filter(([, schema]) => schema.properties)
    .sort(([a], [b]) => a.localeCompare(b, 'en'));
  const names = records.map(([name]) => `<li>${jumpTo(name, name)}</li>`).join('');
  const sections = records.map(
    ([name, schema]) =>
      `<section id="${escapeHtml(name)}"><h2>${escapeHtml(name)}</h2>${prose(schema.description)}` +
      `${fieldsOf(document, schema)}${example(schema.examples?.[0])}</section>`,
  );
  return {
    name: 'Records',
    description: 'What the operations take and give.',
    markup: `<nav aria-label="Records"><ul class="names">${names}</ul></nav>${sections.join('')}`,
  };
}

function page({ info }: Document, topics: Topic[], { name, description, markup }: Topic): string {
  const links = topics.map((each) => `<li>${linkTo(each.name, each.name === name)}</li>`);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(`${name} · ${info.title}`)}</title><style>${STYLE}</style></head>
<body><header><a href="/docs">${escapeHtml(`${info.title} ${info.version}`)}</a>
<a href="/docs#topics">Topics</a><a href="/openapi.yaml">YAML</a></header>
<div class="page"><nav class="topics" aria-label="Topics"><ul>${links.join('')}</ul></nav>
<main><h1>${escapeHtml(name)}</h1>${prose(description)}${markup}</main></div></body></html>`;
}

/** Each page by the last part of its address, which for the overview is empty. */
export function referencePages(contractText: string): Map<string, string> {
  const document = readDocument(contractText);
  const topics = [...operationTopics(document), recordTopic(document)];
  const list = definitions(topics.map((each) => [linkTo(each.name), prose(each.description)]));
  const overview = {
    name: 'Reference',
    description: document.info.summary,
    markup: `${prose(document.info.description)}<section id="topics"><h2>Topics</h2>${list}</section>`,
  };
  return new Map([
    ['', page(document, topics, overview)],
    ...topics.map((each) => [slugOf(each.name), page(document, topics, each)] as const),
  ]);
}
