/** Serves fetches over git's HTTP protocol, version 2. */
import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createGunzip } from 'node:zlib';
import { GIT_ENVIRONMENT } from './repository.js';
import { ACCOUNTS } from './state.js';

export const gitAuthorization = (token: string) => `basic ${btoa(`x-access-token:${token}`)}`;

export function serveGit(folder: string, request: IncomingMessage, response: ServerResponse) {
  const sent = request.headersDistinct.authorization ?? [];
  if (sent.length > 1) return response.writeHead(400).end('Duplicate header: "Authorization"');
  if (!Object.keys(ACCOUNTS).some((token) => sent[0] === gitAuthorization(token))) return response.writeHead(401).end();

  const advertise = request.method === 'GET';
  const child = spawn('git', ['upload-pack', '--stateless-rpc', ...(advertise ? ['--advertise-refs'] : []), folder], {
    env: { ...GIT_ENVIRONMENT, GIT_PROTOCOL: 'version=2' },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  response.writeHead(200, {
    'content-type': `application/x-git-upload-pack-${advertise ? 'advertisement' : 'result'}`,
  });
  child.stdin.on('error', () => response.destroy());
  (request.headers['content-encoding'] === 'gzip' ? request.pipe(createGunzip()) : request).pipe(child.stdin);
  return child.stdout.pipe(response);
}
