/** The `source` of a module call. */
import { joinPath } from './paths.js';

export interface RegistryPackage {
  readonly kind: 'registry';
  /** `namespace/name/provider` in the public registry. */
  readonly address: string;
}

export interface GitHubPackage {
  readonly kind: 'github';
  /** `owner/name` */
  readonly repository: string;
  readonly ref: string | undefined;
}

export interface RemoteSource {
  /** Undefined for a host or protocol that we don't download from. */
  readonly package: RegistryPackage | GitHubPackage | undefined;
  /** The same for every spelling of one package. It holds no credentials. */
  readonly id: string;
  readonly subfolder: string;
}

const PUBLIC_REGISTRY = /^(?:registry\.(?:terraform\.io|opentofu\.org)\/)?(\w[\w-]*\/\w[\w-]*\/[a-z0-9]+)$/i;
const GITHUB =
  /^(?:github\.com\/|git::(?:https|ssh):\/\/(?:www\.)?github\.com[/:]|(?:git::)?github\.com:|git::github\.com\/)([\w-]+\/\.?[\w-][\w.-]*?)(?:\.git)?(\/.*)?$/i;

export const isLocalSource = (source: string): boolean => /^\.\.?([/\\]|$)/.test(source);

export const localFolder = (caller: string, source: string): string => joinPath(caller, source.replaceAll('\\', '/'));

/** A password may hold any character, even one that makes the rest look like a query. */
function withoutCredentials(source: string): { location: string; query: string } {
  const cut = source.search(/\?\w+=|$/);
  const [address, query] = [source.slice(0, cut), source.slice(cut + 1)];
  const scheme = /^(\w+::)?([\w+]+:\/\/)?/.exec(address)![0];
  const rest = address.slice(Math.max(scheme.length, address.lastIndexOf('@') + 1));
  const isCutShort = !address.includes('@') && query.includes('@') && /^[^/]*:(?!\d+\/)/.test(rest);
  return isCutShort ? { location: `${scheme}...`, query: '' } : { location: scheme + rest.split(/[?#]/)[0], query };
}

export function parseRemoteSource(source: string): RemoteSource {
  const { location, query } = withoutCredentials(source);
  const [base = '', ...below] = location.split(/(?<!:)\/\//);
  const subfolder = joinPath('.', below.join('/'));
  const ref = new URLSearchParams(query).get('ref') || undefined;
  const suffix = ref === undefined ? '' : `?ref=${ref}`;

  const [, address] = PUBLIC_REGISTRY.exec(base) ?? [];
  if (address) return { package: { kind: 'registry', address }, id: address.toLowerCase(), subfolder };
  const [, repository, path = ''] = GITHUB.exec(base) ?? [];
  if (repository === undefined) return { package: undefined, id: base + suffix, subfolder };
  return {
    package: { kind: 'github', repository, ref },
    id: `github.com/${repository.toLowerCase()}${suffix}`,
    subfolder: joinPath(`.${path}`, subfolder),
  };
}

/** Safe to print. */
export function describeSource({ id, subfolder }: RemoteSource): string {
  return subfolder === '.' ? id : id.replace(/\?|$/, (mark) => `//${subfolder}${mark}`);
}
