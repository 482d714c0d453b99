/** Runs providers with dummy credentials and no metadata lookups. Every request of theirs ends at a loopback stub. */
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import type { WireObject } from './plugin.js';

/** Two of these differ in all that a provider block can say, which shows the values that come from there. */
export type Account = 0 | 1;

export interface Sandbox {
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
}

/** Helm reads the chart while it plans. */
export const CHART_FOLDER = 'chart';

const azureId = (account: Account): string => `00000000-0000-0000-0000-00000000000${account + 1}`;

/** The Azure providers take a token from the `az` command, and read its claims unverified. */
function azureCommand(account: Account): string {
  const id = azureId(account);
  const claims = Buffer.from(JSON.stringify({ oid: id, tid: id, appid: id })).toString('base64url');
  const subscription = { id, tenantId: id, isDefault: true, environmentName: 'AzureCloud', user: { type: 'user' } };
  const token = { accessToken: `e30.${claims}.offline`, expiresOn: '2099-01-01 00:00:00.000000', tokenType: 'Bearer' };
  const answer = JSON.stringify({ 'azure-cli': '2.60.0', ...subscription, ...token });
  return `#!/bin/sh\nif [ "$2" = list ]; then echo '[${answer}]'; else echo '${answer}'; fi\n`;
}

export async function inSandbox<Result>(
  account: Account,
  work: (sandbox: Sandbox) => Promise<Result>,
): Promise<Result> {
  const stub = http.createServer((request, response) => {
    // A state machine is checked by the cloud while it is planned.
    const isCheck = String(request.headers['x-amz-target']).endsWith('.ValidateStateMachineDefinition');
    response.writeHead(isCheck ? 200 : 403).end(isCheck ? '{"result":"OK"}' : '');
  });
  stub.on('connect', (_request, socket) => socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  await once(stub.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(stub.address() as AddressInfo).port}`;
  const url = `http://${host}`;
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-provider-'));
  fs.writeFileSync(path.join(folder, 'az'), azureCommand(account), { mode: 0o755 });
  fs.mkdirSync(path.join(folder, CHART_FOLDER));
  const chart = `apiVersion: v2\nname: sample${account}\nversion: 1.${account}.0\n`;
  fs.writeFileSync(path.join(folder, CHART_FOLDER, 'Chart.yaml'), chart);
  const env = {
    PATH: `${folder}:/usr/bin:/bin`,
    HOME: folder,
    TMPDIR: folder,
    CHECKPOINT_DISABLE: '1',
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: '127.0.0.1',
    AWS_ENDPOINT_URL: url,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_MAX_ATTEMPTS: '1',
    AWS_REGION: ['us-east-1', 'eu-west-2'][account],
    AWS_ACCESS_KEY_ID: 'offline',
    AWS_SECRET_ACCESS_KEY: 'offline',
    GOOGLE_OAUTH_ACCESS_TOKEN: 'offline',
    GOOGLE_PROJECT: ['offline-one', 'offline-two'][account],
    GOOGLE_REGION: ['us-central1', 'europe-west2'][account],
    GOOGLE_ZONE: ['us-central1-a', 'europe-west2-b'][account],
    GCE_METADATA_HOST: host,
    ARM_USE_MSI: 'false',
    ARM_USE_CLI: 'true',
    ARM_SUBSCRIPTION_ID: azureId(account),
    ARM_TENANT_ID: azureId(account),
    ARM_SKIP_PROVIDER_REGISTRATION: 'true',
    ARM_PROVIDER_ENHANCED_VALIDATION: 'false',
    KUBE_HOST: url,
  };
  try {
    return await work({ folder, env });
  } finally {
    stub.close();
    stub.closeAllConnections();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Arguments of the provider block. Those that a release lacks are left out of it. */
export function providerArguments(provider: string, account: Account): WireObject {
  const extra = account === 1;
  switch (provider) {
    case 'aws':
      return {
        skip_credentials_validation: true,
        skip_requesting_account_id: true,
        skip_metadata_api_check: 'true',
        max_retries: 1,
        default_tags: extra ? [{ tags: { team: 'offline' } }] : [],
      };
    case 'google':
      return extra
        ? { default_labels: { team: 'offline' }, add_terraform_attribution_label: false, deletion_policy: 'ABANDON' }
        : {};
    case 'azurerm':
      return { features: [{}] };
    default:
      return {};
  }
}
