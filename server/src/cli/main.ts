import { existsSync } from 'node:fs';
import { createLogger } from '../adapters/logger.ts';
import { startShop } from '../app/start-shop.ts';
import { readConfig, type Config } from '../config/config.ts';
import { systemClock } from '../lib/clock.ts';
import { StartError } from '../lib/errors.ts';
import { exportCommand, importCommand } from './catalogue-commands.ts';
import { resetOwnerCommand } from './reset-owner.ts';
import { welcome } from './welcome.ts';

async function serve(config: Config): Promise<void> {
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
}

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  // In a terminal, a line for each request would soon push the owner's password out of sight.
  const config = readConfig(process.env, process.stdout.isTTY ? 'warn' : 'info');
  const [command, ...args] = process.argv.slice(2);
  if (command === 'reset-owner') console.log(await resetOwnerCommand(config));
  else if (command === 'import') await importCommand(config, args);
  else if (command === 'export') await exportCommand(config, args);
  else await serve(config);
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
