export interface Tokens {
  access: string | null;
  refresh: string | null;
}

/** Where a client keeps its session. It is read before every call. */
export interface TokenStore {
  read(): Tokens;
  write(tokens: Tokens): void;
}

export const NO_TOKENS: Tokens = { access: null, refresh: null };

/** A session that ends with the process or the page. */
export function memoryTokens(initial: Tokens = NO_TOKENS): TokenStore {
  let current = initial;
  return {
    read: () => current,
    write: (tokens): void => {
      current = tokens;
    },
  };
}

/**
 * A session in the browser's localStorage, under `access` and `refresh`, shared by all tabs.
 * Where storage is blocked or full, it lasts as long as the page.
 */
export function storageTokens(): TokenStore {
  let fallback: Tokens | undefined;
  return {
    read(): Tokens {
      if (fallback) return fallback;
      try {
        return { access: localStorage.getItem('access'), refresh: localStorage.getItem('refresh') };
      } catch {
        return NO_TOKENS;
      }
    },
    write(tokens): void {
      try {
        for (const name of ['access', 'refresh'] as const) {
          const token = tokens[name];
          if (token === null) localStorage.removeItem(name);
          else localStorage.setItem(name, token);
        }
        fallback = undefined;
      } catch {
        fallback = tokens;
      }
    },
  };
}

/** Reads a JWT's `exp`. A token that cannot be read is left for the server to judge. */
export function hasExpired(token: string): boolean {
  try {
    const claims = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    const { exp } = JSON.parse(atob(claims)) as { exp: number };
    return exp <= Date.now() / 1000;
  } catch {
    return false;
  }
}
