import { lazy } from '../../lib/collections.ts';
import { fieldError, type FieldErrors } from '../../lib/http-errors.ts';
import { caseless } from '../../lib/text.ts';

const MIN_LENGTH = 8;
const RUNS = '01234567890 abcdefghijklmnopqrstuvwxyz qwertyuiop asdfghjkl zxcvbnm';

// The list holds leaked passwords, and none that only this shop would tempt someone to.
const OUR_OWN = /^(asswad ?(grocery)?|grocery|groceries|halal|password)[\d\W]*$/;

const commonPasswords = lazy(async () => {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return new Set(dictionary['passwords-common'].filter(({ length }) => length >= MIN_LENGTH));
});

async function isCommon(password: string): Promise<boolean> {
  const isRepeated = /^(.{1,4})\1+$/su.test(password);
  const isRun = RUNS.includes(password) || RUNS.includes(Array.from(password).reverse().join(''));
  return isRepeated || isRun || OUR_OWN.test(password) || (await commonPasswords()).has(password);
}

/** What is wrong with a new password, beyond the length that the contract checks. */
export async function validatePassword(
  password: string | undefined,
  { username = '', email = '' }: { username?: string; email?: string },
): Promise<FieldErrors> {
  if (password === undefined) return {};
  const typed = caseless(password).trim();
  if (await isCommon(typed))
    return fieldError(
      'password',
      'too_common',
      'This password is too common. Try a few unrelated words.',
    );
  const isOwnName = [username, email].some((name) => caseless(name) === typed);
  return isOwnName
    ? fieldError(
        'password',
        'same_as_name',
        'Choose a password that is not your username or email address.',
      )
    : {};
}
