// The token that a Google sign-in comes back with is kept only until it has been exchanged.

const SPELLINGS = ['google_access_token', 'GOOGLE_ACCESS_TOKEN'];

export const GOOGLE_KEYS = [...SPELLINGS, 'access_token'];

export function storedGoogleToken(): string | undefined {
  try {
    return SPELLINGS.map((key) => localStorage.getItem(key)).find(Boolean) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storeGoogleToken(token: string | undefined): void {
  try {
    if (token)
      ['google_access_token', 'access_token'].forEach((key) => localStorage.setItem(key, token));
    else GOOGLE_KEYS.forEach((key) => localStorage.removeItem(key));
  } catch {
    // Storage is blocked, and the exchange does not need it.
  }
}
