/** The provider releases whose schemas we ship, one for each major version, newest first. */
export const SHIPPED: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    aws: ['6.46.0', '5.100.0', '4.67.0'],
    google: ['7.33.0', '6.49.2', '5.42.0'],
    azurerm: ['4.74.0', '3.62.1'],
    azuread: ['3.8.0', '2.53.1'],
    kubernetes: ['3.1.0', '2.38.0'],
    helm: ['3.1.2', '2.17.0'],
    archive: ['2.8.0'],
    cloudinit: ['2.4.0'],
    external: ['2.4.0'],
    http: ['3.6.0'],
    local: ['2.9.0'],
    null: ['3.3.0'],
    random: ['3.9.0'],
    time: ['0.14.0'],
    tls: ['4.3.0'],
  }),
);

export const majorOf = (version: string): number => parseInt(version);

export const packName = (provider: string, version: string): string => `${provider}-${majorOf(version)}.pack`;
