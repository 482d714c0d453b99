/** Gets packages from the public registry and from GitHub, and from nowhere else. */
import { entryFor } from '../../common/collections.js';
import { type GitHubPackage, parseRemoteSource } from '../../workspace/module-source.js';
import { joinPath } from '../../workspace/paths.js';
import type { FetchedPackage } from '../../workspace/remote-modules.js';
import type { FileSource } from '../../workspace/sources/file-source.js';
import { unpack } from './archive.js';
import { throughCache } from './cache.js';
import { DownloadError, Http } from './http.js';
import { Registry } from './registry.js';

export interface DownloadSettings {
  readonly token: string | undefined;
  readonly cacheFolder: string | undefined;
  readonly registry: URL;
  readonly github: URL;
  readonly timeoutMs: number;
}

const MAX_ARCHIVE_BYTES = 64 * 2 ** 20;
const MAX_HELD_BYTES = 384 * 2 ** 20;
const COMMIT = /^[0-9a-f]{40}$/;
/** A ref becomes part of an address, where it must not be able to reach another path. */
const REF = /^(?!.*\.\.)\w[\w.+@=,-]*(\/\w[\w.+@=,-]*)*$/;
const API_TARBALL =
  /^https:\/\/api\.github\.com\/repos\/([^/]+\/[^/]+)\/tarball\/([^?]+?)\/?(?:\/\/\*([^?]*))?(\?.*)?$/;

/** GitHub's archives hold one folder, named for the commit. */
function onlyFolder(files: FileSource): string {
  const [first, ...others] = files.list('.') ?? [];
  return first?.kind === 'folder' && others.length === 0 ? first.name : '.';
}

export class Downloads {
  private readonly http: Http;
  private readonly registry: Registry;
  private readonly api: URL;
  private readonly packages = new Map<string, Promise<FetchedPackage>>();
  private readonly archives = new Map<string, Promise<FileSource>>();
  private heldBytes = 0;

  constructor(private readonly settings: DownloadSettings) {
    const { github, registry, token, timeoutMs } = settings;
    const isPublic = github.host === 'github.com';
    this.api = isPublic ? new URL('https://api.github.com/') : new URL('api/v3/', github);
    const origins = [registry.origin, github.origin, this.api.origin, `${github.protocol}//codeload.${github.host}`];
    this.http = new Http({
      allows: (url) => origins.includes(url.origin),
      // A repository that was renamed redirects to its number.
      authorization: (url) =>
        token && url.href.startsWith(this.api.href) && /\/repos(\/[^/]+|itories)\/[^/]+\/tarball\b/.test(url.pathname)
          ? `Bearer ${token}`
          : undefined,
      timeoutMs,
    });
    this.registry = new Registry(this.http, registry);
  }

  async fromRegistry(address: string, constraint: string): Promise<FetchedPackage> {
    const version = await this.registry.choose(address, constraint);
    const key = `${this.settings.registry.href} ${address.toLowerCase()} ${version}`;
    const locate = async (): Promise<Buffer> => Buffer.from(await this.registry.locate(address, version));
    return entryFor(this.packages, key, () =>
      throughCache(this.settings.cacheFolder, key, locate, (location) => this.fromLocation(location.toString())),
    );
  }

  /** A branch or a tag can move, so only a commit or a registry's release is kept between runs. */
  async fromGitHub({ repository, ref = 'HEAD' }: GitHubPackage, isRelease = false): Promise<FetchedPackage> {
    if (!REF.test(ref)) throw new DownloadError('its ref is not the name of a branch, tag or commit');
    const { github, token } = this.settings;
    const path = ref.split('/').map(encodeURIComponent).join('/');
    // Without a token the API allows 60 requests an hour, and the archive links have no such limit.
    const url =
      token && !isRelease
        ? new URL(`repos/${repository}/tarball/${path}`, this.api)
        : new URL(`${repository}/archive/${path}.tar.gz`, github);
    const files = await this.archive(url, isRelease || COMMIT.test(ref));
    return { files, folder: onlyFolder(files) };
  }

  private async fromLocation(location: string): Promise<FetchedPackage> {
    const [, repository, ref, below = ''] = API_TARBALL.exec(location) ?? [];
    const source = parseRemoteSource(repository ? `github.com/${repository}/${below}?ref=${ref}` : location);
    if (source.package?.kind === 'github') {
      const { files, folder } = await this.fromGitHub(source.package, true);
      return { files, folder: joinPath(folder, source.subfolder) };
    }
    const url = /^https?:/.test(location) && URL.canParse(location) ? new URL(location) : undefined;
    if (!url) throw new DownloadError("the registry keeps it on a git host that we don't contact");
    url.pathname = url.pathname.split('//')[0]!;
    url.searchParams.delete('archive');
    const files = await this.archive(url, true);
    return { files, folder: source.subfolder.replace(/^\*/, () => onlyFolder(files)) };
  }

  private archive(url: URL, isFixed: boolean): Promise<FileSource> {
    const download = async (): Promise<Buffer> => (await this.http.get(url, MAX_ARCHIVE_BYTES)).body;
    const cacheFolder = isFixed ? this.settings.cacheFolder : undefined;
    return entryFor(this.archives, url.href, () =>
      throughCache(cacheFolder, url.href, download, (bytes) => this.unpackWithinLimit(bytes)),
    );
  }

  private async unpackWithinLimit(archive: Buffer): Promise<FileSource> {
    let held = 0;
    try {
      return await unpack(archive, (bytes) => {
        held += bytes;
        if ((this.heldBytes += bytes) > MAX_HELD_BYTES) {
          throw new DownloadError(`this run's modules are past the limit of ${MAX_HELD_BYTES / 2 ** 20} MiB`);
        }
      });
    } catch (error) {
      this.heldBytes -= held;
      throw error;
    }
  }
}
