import { existsSync } from 'node:fs';
import { createLogger } from '../adapters/logger.ts';
import { startShop } from '../app/start-shop.ts';
import { readConfig } from '../config/config.ts';
import { systemClock } from '../lib/clock.ts';
import { StartError } from '../lib/errors.ts';
import { welcome } from './welcome.ts';

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  // In a terminal, a line for each request would soon push the owner's password out of sight.
  const config = readConfig(process.env, process.stdout.isTTY ? 'warn' : 'info');
  const shop = await startShop(config, {
    clock: systemClock,
    log: createLogger(config.logLevel),
    withApps: !process.argv.includes('--api-only'),
  });

  // npm passes on a Ctrl-C that the terminal has sent as well, so a signal may come twice.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      stopping ??= shop.stop().then(() => process.exit(0));
    });
  }
  console.log(welcome(config, shop.owner));
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
