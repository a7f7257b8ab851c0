import { Parser } from 'htmlparser2';
import { oneLine } from './text.ts';

const BLOCKS = /^(p|div|br|li|ul|ol|tr|h[1-6]|table|section|blockquote)$/;
const HIDDEN = /^(script|style)$/;

/** The words of some HTML, with a line for each paragraph. */
export function withoutMarkup(html: string): string {
  if (!/[<&]/.test(html)) return html;
  let text = '';
  let isHidden = false;
  const onTag = (name: string, opens: boolean): void => {
    if (HIDDEN.test(name)) isHidden = opens;
    if (BLOCKS.test(name)) text += '\n';
    if (name === 'td') text += ' ';
  };
  new Parser({
    onopentagname: (name): void => onTag(name, true),
    onclosetag: (name): void => onTag(name, false),
    ontext: (words): void => {
      if (!isHidden) text += words;
    },
  }).end(html);
  return text.split('\n').map(oneLine).filter(Boolean).join('\n');
}
