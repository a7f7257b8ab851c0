// Which mail server a test mail last went out through. A change of server calls for a new test.
import { readState, writeState } from '../../db/server-state.ts';
import type { Context } from '../context.ts';

type Sender = Pick<Context, 'db' | 'mailServer'>;

const STATE = 'tested_mail_server';

export function noteMailTested({ db, mailServer = '' }: Sender): Promise<void> {
  return writeState(db.write, STATE, mailServer);
}

export async function isMailTested({ db, mailServer }: Sender): Promise<boolean> {
  return mailServer !== undefined && (await readState(db.read, STATE)) === mailServer;
}
