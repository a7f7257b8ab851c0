/**
 * Sends a body as multipart, which a file needs:
 * `api.POST('/product/images/', { body: { product, image }, bodySerializer: asForm })`.
 */
export function asForm(body: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(body) as [string, unknown][]) {
    if (value === undefined) continue;
    if (value instanceof Blob || typeof value === 'string') form.append(name, value);
    else form.append(name, value === null ? '' : JSON.stringify(value));
  }
  return form;
}
