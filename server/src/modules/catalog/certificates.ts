import { addDays, foldText, formatDate, wallClock } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Commit, Queryable } from '../../db/database.ts';
import { countRows } from '../../db/sums.ts';
import { groupBy } from '../../lib/collections.ts';
import { badField, found, ValidationError } from '../../lib/http-errors.ts';
import { toPictureUrls } from '../../lib/pictures.ts';
import type { Context } from '../context.ts';
import { readSettings, shopToday } from '../settings/settings.ts';
import { discardPictures, withPicture } from './picture-files.ts';

type Certificate = Schemas['Certificate'];

const MAX_CERTIFICATES = 50;
const WARNING_DAYS = 30;

export async function listCertificates(
  context: Context,
  db: Queryable = context.db.read,
): Promise<Certificate[]> {
  const { apiUrl } = context;
  const rows = await db
    .selectFrom('certificates')
    .select(['id', 'certifier', 'expires_on', 'picture'])
    .orderBy('expires_on', 'desc')
    .orderBy('id', 'desc')
    .execute();
  if (rows.length === 0) return [];
  const today = wallClock(context.clock(), (await readSettings(db)).time_zone).date;
  return rows.map(({ picture, ...row }) => ({
    ...row,
    is_expired: row.expires_on < today,
    url: picture
      ? toPictureUrls(picture, apiUrl).url
      : `${apiUrl}/product/certificates/${row.id}/file/`,
  }));
}

export async function createCertificate(
  context: Context,
  { certifier, expires_on, file }: Schemas['NewCertificate'],
  commit: Commit<Certificate>,
): Promise<Certificate> {
  const store = (content: { picture: string } | { pdf: Buffer }): Promise<Certificate> =>
    commit(async (trx) => {
      if ((await countRows(trx.selectFrom('certificates'))) >= MAX_CERTIFICATES)
        throw badField(
          'file',
          'too_many',
          `A shop holds at most ${MAX_CERTIFICATES} certificates. Delete an old one.`,
        );
      const values = { certifier, expires_on, ...content };
      const { id } = await trx
        .insertInto('certificates')
        .values(values)
        .returning('id')
        .executeTakeFirstOrThrow();
      return found(
        (await listCertificates(context, trx)).find((each) => each.id === id),
        'certificate',
      );
    });
  const bytes = Buffer.from(await file.arrayBuffer());
  if (bytes.subarray(0, 1024).includes('%PDF-')) return store({ pdf: bytes });
  return withPicture(context, file, (picture) => store({ picture })).catch((error: unknown) => {
    const [cause] = (error instanceof ValidationError && error.fields.image) || [];
    throw cause ? badField('file', cause.code, `Send a PDF or a picture. ${cause.message}`) : error;
  });
}

export async function loadCertificateFile(db: Queryable, id: number): Promise<File> {
  const row = await db
    .selectFrom('certificates')
    .select('pdf')
    .where('id', '=', id)
    .executeTakeFirst();
  return new File([found(row?.pdf ?? undefined, 'certificate')], `certificate-${id}.pdf`);
}

export async function deleteCertificate(context: Context, id: number): Promise<void> {
  const deleted = context.db.write.deleteFrom('certificates').where('id', '=', id);
  const { picture } = found(await deleted.returning('picture').executeTakeFirst(), 'certificate');
  await discardPictures(context, [picture]);
}

/** Of each certifier whose latest certificate has expired or soon will. */
export async function certificateWarning(context: Context): Promise<string> {
  const certificates = await listCertificates(context);
  if (certificates.length === 0) return '';
  const soon = addDays(await shopToday(context), WARNING_DAYS);
  return [...groupBy(certificates, ({ certifier }) => foldText(certifier)).values()]
    .flatMap(([latest]) => (latest && latest.expires_on <= soon ? latest : []))
    .map(
      ({ certifier, expires_on, is_expired }) =>
        `The halal certificate of ${certifier} ${is_expired ? 'expired after' : 'holds only until'} ${formatDate(expires_on)}.`,
    )
    .join(' ');
}
