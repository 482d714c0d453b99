/** The module registry protocol: service discovery, a module's versions, and where one of them is kept. */
import { entryFor } from '../../common/collections.js';
import { compareVersions } from '../../releases/release.js';
import { satisfies } from '../../workspace/version-constraint.js';
import { DownloadError, type Http } from './http.js';

const MAX_ANSWER_BYTES = 32 * 2 ** 20;

/** Reads a path of keys from a JSON answer of any shape. */
function fieldOf(body: Buffer, ...keys: (string | number)[]): unknown {
  try {
    return keys.reduce((value, key) => value?.[key], JSON.parse(body.toString()));
  } catch {
    throw new DownloadError("the registry's answer is not JSON");
  }
}

export class Registry {
  private base: Promise<URL> | undefined;
  private readonly versions = new Map<string, Promise<string[]>>();

  constructor(
    private readonly http: Http,
    private readonly url: URL,
  ) {}

  /** The newest version that the constraint admits. */
  async choose(address: string, constraint: string): Promise<string> {
    const exact = /^=?\s*(\d+\.\d+\.\d+(-[\w.-]+)?)$/.exec(constraint.trim())?.[1];
    if (exact) return exact;
    const admitted = (await entryFor(this.versions, address, () => this.list(address))).filter((version) =>
      satisfies(version, constraint),
    );
    const newest = admitted.sort((a, b) => compareVersions(a.replace(/^v/, ''), b.replace(/^v/, ''))).at(-1);
    if (newest === undefined) throw new DownloadError('the registry has no version that meets its constraint');
    return newest;
  }

  /** A module source, or the address of an archive. Terraform's registry sends a header, and OpenTofu's a body. */
  async locate(address: string, version: string): Promise<string> {
    const endpoint = await this.endpoint(`${address}/${version}/download`);
    const { url, headers, body } = await this.http.get(endpoint, MAX_ANSWER_BYTES);
    const location = headers['x-terraform-get'] ?? fieldOf(body, 'location');
    if (typeof location !== 'string') throw new DownloadError('the registry did not say where it is');
    return /^\.{0,2}\//.test(location) ? new URL(location, url).href : location;
  }

  private async list(address: string): Promise<string[]> {
    const { body } = await this.http.get(await this.endpoint(`${address}/versions`), MAX_ANSWER_BYTES);
    const entries = fieldOf(body, 'modules', 0, 'versions');
    return Array.isArray(entries) ? entries.map((entry) => String(entry?.version)) : [];
  }

  private async endpoint(path: string): Promise<URL> {
    return new URL(path, await (this.base ??= this.discover()));
  }

  private async discover(): Promise<URL> {
    const { url, body } = await this.http.get(new URL('.well-known/terraform.json', this.url), MAX_ANSWER_BYTES);
    const base = fieldOf(body, 'modules.v1');
    if (typeof base !== 'string' || !URL.canParse(base, url.href)) {
      throw new DownloadError(`${url.host} is not a module registry`);
    }
    return new URL(base.replace(/\/?$/, '/'), url);
  }
}
