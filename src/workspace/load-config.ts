/** Finds the config file. The libraries that read it load only when there is one. */

import { UsageError } from '../common/errors.js';
import { type Config, CONFIG_NAMES, DEFAULT_CONFIG } from './config.js';
import type { FileSource } from './sources/file-source.js';

/** Reads `path`, which must exist, or else the workspace's own config if it has one. */
export async function loadConfig(files: FileSource, path?: string, knownRules?: readonly string[]): Promise<Config> {
  const chosen = path ?? CONFIG_NAMES.find((name) => files.realPath(name) !== undefined);
  if (chosen === undefined) return DEFAULT_CONFIG;
  const bytes = files.read(chosen);
  if (!bytes) throw new UsageError(`The config file ${chosen} is not a file inside the workspace.`);
  const { parseConfig } = await import('./config-file.js');
  return { ...parseConfig(chosen, new TextDecoder().decode(bytes), knownRules), path: chosen };
}
