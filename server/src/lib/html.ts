/** Markup that is safe to send. Only `html` makes it, so plain text can never pass for it. */
export interface Html {
  readonly markup: string;
}

type Content = Html | Html[] | string | number;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join('');
  return typeof content === 'object' ? content.markup : escapeHtml(String(content));
}

/** A template whose values are escaped, unless they are themselves `Html`. */
export function html(template: TemplateStringsArray, ...contents: Content[]): Html {
  let markup = template[0] ?? '';
  for (const [at, content] of contents.entries())
    markup += render(content) + (template[at + 1] ?? '');
  return { markup };
}
