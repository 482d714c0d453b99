/** The engine, release and providers that a folder's own files pin. */
import type { Engine } from '../../releases/release.js';
import { childPath, upwardsFrom } from '../paths.js';
import type { FileSource } from '../sources/file-source.js';
import type { Workspace } from '../workspace.js';

export interface Pinned {
  readonly engine: Engine;
  readonly version: string | undefined;
}

export const LOCK_FILE = '.terraform.lock.hcl';

/** Each pattern captures what the file asks for, which may be no exact version (`latest`, `min-required`). */
export const VERSION_FILES: readonly { name: string; engine: Engine; pattern: RegExp }[] = [
  { name: '.opentofu-version', engine: 'tofu', pattern: /^[ \t]*([^#\s]+)/m },
  { name: '.terraform-version', engine: 'terraform', pattern: /^[ \t]*([^#\s]+)/m },
  { name: '.tool-versions', engine: 'tofu', pattern: /^[ \t]*opentofu[ \t]+([^#\s]+)/m },
  { name: '.tool-versions', engine: 'terraform', pattern: /^[ \t]*terraform[ \t]+([^#\s]+)/m },
];

const decoder = new TextDecoder();
const textOf = (files: FileSource, folder: string, name: string): string =>
  decoder.decode(files.read(childPath(folder, name)));

/** Nearest first. */
function versionsAsked(files: FileSource, folder: string): Pinned[] {
  return upwardsFrom(folder).flatMap((above) =>
    VERSION_FILES.flatMap(({ name, engine, pattern }) => {
      const asked = pattern.exec(textOf(files, above, name))?.[1];
      return asked === undefined ? [] : { engine, version: /^v?(\d+\.\d+\.\d+)(-[\w.]+)?$/.exec(asked)?.[1] };
    }),
  );
}

/** A `.tofu` file beside a `.tf` twin only makes a module fit both engines. */
function needsTofu(files: FileSource, folder: string): boolean {
  const names = new Set(files.list(folder)?.map(({ name }) => name));
  return [...names].some((name) => /\.tofu(\.json)?$/.test(name) && !names.has(name.replace(/\.tofu\b/, '.tf')));
}

export function pinnedRelease({ files, config }: Workspace, folder: string, chosen?: Engine): Pinned {
  const asked = config.release ? [config.release] : versionsAsked(files, folder);
  const lockedBy = /^provider "registry\.(opentofu|terraform)\./m.exec(textOf(files, folder, LOCK_FILE))?.[1];
  const engine =
    chosen ??
    config.release?.engine ??
    (needsTofu(files, folder) || lockedBy === 'opentofu' ? 'tofu' : undefined) ??
    asked.find((pin) => lockedBy === pin.engine)?.engine ??
    asked[0]?.engine ??
    'terraform';
  return { engine, version: asked.find((pin) => pin.engine === engine)?.version };
}

/** Provider source, as `namespace/type`, to version. The engine writes this file, so its layout is fixed. */
export function lockedProviders(files: FileSource, folder: string): Map<string, string> {
  const entries = textOf(files, folder, LOCK_FILE).matchAll(
    /^\s?provider "[^"/\n]+\/([^"\n]+)"\s*\{[^}]{0,200}?\bversion\s*=\s*"([^"\n]+)"/gm,
  );
  return new Map([...entries].map(([, source, version]) => [source!.toLowerCase(), version!]));
}
