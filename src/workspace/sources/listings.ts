/** For stores that have a flat list of paths, as a commit or an archive does. */

import { entryFor } from '../../common/collections.js';
import { folderOf, nameOf } from '../paths.js';
import type { EntryKind } from './tree-source.js';

/** Builds a store's listings from a flat list of paths, as a commit or an archive has them. */
export class Listings {
  private readonly folders = new Map<string, Map<string, EntryKind>>([['.', new Map()]]);

  add(path: string, kind: EntryKind): void {
    const folder = folderOf(path);
    if (!this.folders.has(folder)) this.add(folder, 'folder');
    entryFor(this.folders, folder, () => new Map()).set(nameOf(path), kind);
  }

  get(folder: string): ReadonlyMap<string, EntryKind> | undefined {
    return this.folders.get(folder);
  }
}

/** Whether a configuration is likely to read the file, going by its name. */
export function isLikelyInput(path: string): boolean {
  return /\.(tf|tofu|tfvars|hcl|json|ya?ml|csv|txt|tftpl|tpl|tmpl|\w+-versions?)$/.test(path);
}
