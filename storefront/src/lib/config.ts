/** Read at run time from `config.json`, so that one build serves any host. */
interface AppConfig {
  apiUrl: string;
  adminUrl: string;
}

let loaded: AppConfig | undefined;

export async function loadConfig(): Promise<void> {
  loaded = (await (await fetch('/config.json')).json()) as AppConfig;
}

export function config(): AppConfig {
  if (!loaded) throw new Error('config.json has not been loaded.');
  return loaded;
}
