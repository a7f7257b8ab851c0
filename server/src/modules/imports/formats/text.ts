import { Parser } from 'htmlparser2';
import { oneLine } from '../../../lib/text.ts';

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

/** Decodes `&amp;` and its like. All else in a name is meant as it stands, even `<b>`. */
export const cleanName = (cell: string): string =>
  oneLine(cell.replace(/&#?\w{1,10};/g, (entity) => withoutMarkup(entity) || ' ')).normalize();
