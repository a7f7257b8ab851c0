import { escapeHtml } from '../../lib/html.ts';

export const code = (text: string): string => `<code>${escapeHtml(text)}</code>`;

/** The little Markdown that the contract uses: paragraphs, code and bold. */
export function prose(text = ''): string {
  return escapeHtml(text)
    .split(/\n{2,}/)
    .filter(Boolean)
    .map((each) =>
      each.replace(/`([^`]+)`/g, '<code>$1</code>').replace(/\*\*([^*]+)\*\*/g, '<b>$1</b>'),
    )
    .map((each) => `<p>${each}</p>`)
    .join('');
}

/** Takes markup. */
export function definitions(rows: [term: string, meaning: string][]): string {
  const items = rows.map(([term, meaning]) => `<div><dt>${term}</dt><dd>${meaning}</dd></div>`);
  return rows.length > 0 ? `<dl>${items.join('')}</dl>` : '';
}

export function example(value: unknown): string {
  if (value === undefined) return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
  return `<details><summary>Example</summary><pre>${escapeHtml(text)}</pre></details>`;
}
