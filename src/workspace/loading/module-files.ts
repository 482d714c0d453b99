/** Which files of a folder make up its module. */
import type { Release } from '../../releases/release.js';

const EXTENSION = /\.(tf|tofu)(\.json)?$/;

export function hasConfigExtension(path: string): boolean {
  return EXTENSION.test(path);
}

/** With no release, `.tofu` files count. Editors' backups (`main.tf~`, `#main.tf#`) fail on their extension. */
export function isConfigFile(name: string, release?: Release): boolean {
  const family = EXTENSION.exec(name)?.[1];
  return family !== undefined && !name.startsWith('.') && (family === 'tf' || (release?.tofuFiles ?? true));
}

export function isOverrideFile(path: string): boolean {
  return /(^|[/_])override$/.test(path.replace(EXTENSION, ''));
}

/** OpenTofu reads `x.tofu` in place of `x.tf`, and `x.tofu.json` in place of `x.tf.json`. */
export function selectConfigFiles(names: readonly string[], release: Release): string[] {
  const candidates = new Set(names.filter((name) => isConfigFile(name, release)));
  return [...candidates].filter((name) => {
    const twin = name.replace(EXTENSION, '.tofu$2');
    return twin === name || !candidates.has(twin);
  });
}
