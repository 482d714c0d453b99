/** A client of the plugin protocol, versions 5 and 6: just enough to ask a provider for plans. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client, credentials, status, type ServiceError } from '@grpc/grpc-js';
import { decode, encode, ExtData } from '@msgpack/msgpack';
import protobuf from 'protobufjs';

export const UNKNOWN = new ExtData(0, new Uint8Array(1));
export const isUnknown = (value: unknown): boolean => value instanceof ExtData;

/** A value as the protocol carries it: JSON's kinds, and `UNKNOWN`. */
export type Wire = unknown;
export type WireObject = Record<string, Wire>;

const { root: MESSAGES } = protobuf.parse(`
  syntax = "proto3";
  message Packed { bytes msgpack = 1; }
  message Step { string name = 1; }
  message Path { repeated Step steps = 1; }
  message Diagnostic { int32 severity = 1; string summary = 2; string detail = 3; Path path = 4; }
  message Diagnostics { repeated Diagnostic diagnostics = 1; }
  message Configure { string terraformVersion = 1; Packed config = 2; }
  message Validate { string type = 1; Packed config = 2; }
  message Plan { string type = 1; Packed prior = 2; Packed proposed = 3; Packed config = 4; }
  message Planned { Packed planned = 1; repeated Diagnostic diagnostics = 4; bool legacy = 5; }
`);

const METHODS = {
  configure: { 5: 'Configure', 6: 'ConfigureProvider', request: 'Configure', response: 'Diagnostics' },
  validate: {
    5: 'ValidateResourceTypeConfig',
    6: 'ValidateResourceConfig',
    request: 'Validate',
    response: 'Diagnostics',
  },
  plan: { 5: 'PlanResourceChange', 6: 'PlanResourceChange', request: 'Plan', response: 'Planned' },
};

/** The public constant by which a provider tells that it was started as a plugin. */
const MAGIC_COOKIE = 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2';
const ERROR_SEVERITY = 1;
const START_MS = 180_000;
const CALL_MS = 5_000;

export interface Diagnostic {
  severity: number;
  summary: string;
  detail: string;
  path: { steps: { name: string }[] } | null;
}

interface Response {
  diagnostics: Diagnostic[];
  planned?: { msgpack: Uint8Array };
  legacy?: boolean;
}

export interface Launch {
  readonly binary: string;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly config: WireObject;
}

/** `stalled`: the provider crashed or gave no answer in time, as when it waits for its cloud. */
export type PlanResult = { planned: WireObject; legacy: boolean } | { refusal: string } | 'stalled';

const pack = (value: Wire) => ({ msgpack: encode(value) });
const errorsOf = ({ diagnostics }: Response) => diagnostics.filter(({ severity }) => severity === ERROR_SEVERITY);

export class Plugin {
  private running: { child: ChildProcess; client: Client; protocol: 5 | 6 } | undefined;

  constructor(private readonly launch: Launch) {}

  /** The errors in a resource's configuration. */
  async validate(type: string, config: WireObject): Promise<Diagnostic[]> {
    const response = await this.attempt('validate', { type, config: pack(config) });
    return response ? errorsOf(response) : [];
  }

  /** Plans to create a resource. Unlike Terraform, it does not validate first, so any values will do. */
  async plan(type: string, config: WireObject): Promise<PlanResult> {
    const packed = pack(config);
    const response = await this.attempt('plan', { type, prior: pack(null), proposed: packed, config: packed });
    if (!response) return 'stalled';
    const [error] = errorsOf(response);
    if (error || !response.planned) return { refusal: `${error?.summary} ${error?.detail}` };
    return { planned: decode(response.planned.msgpack) as WireObject, legacy: !!response.legacy };
  }

  stop(): void {
    this.running?.client.close();
    this.running?.child.kill('SIGKILL');
    this.running = undefined;
  }

  private async start(): Promise<void> {
    const { binary, cwd, config } = this.launch;
    const env = { ...this.launch.env, TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE, PLUGIN_PROTOCOL_VERSIONS: '5,6' };
    const child = spawn(binary, { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] });
    const lines = createInterface(child.stdout);
    const [handshake] = await once(lines, 'line', { signal: AbortSignal.timeout(START_MS) });
    const [, protocol, , socket] = (handshake as string).split('|');
    const client = new Client(`unix:${socket}`, credentials.createInsecure(), {
      'grpc.max_receive_message_length': -1,
    });
    this.running = { child, client, protocol: Number(protocol) as 5 | 6 };
    // A provider blocks once nobody reads its log.
    client
      .makeServerStreamRequest('/plugin.GRPCStdio/StreamStdio', () => Buffer.alloc(0), Boolean, undefined)
      .on('error', () => {})
      .resume();
    const [error] = errorsOf(
      await this.call('configure', { terraformVersion: '1.15.5', config: pack(config) }, START_MS),
    );
    if (error) throw new Error(`${binary} refuses its configuration: ${error.summary} ${error.detail}`);
  }

  private async attempt(method: keyof typeof METHODS, request: object): Promise<Response | undefined> {
    if (!this.running) await this.start();
    try {
      return await this.call(method, request, CALL_MS);
    } catch (error) {
      const { code } = error as ServiceError;
      if (code === status.UNKNOWN) return { diagnostics: [] };
      if (code !== status.DEADLINE_EXCEEDED) this.stop();
      return undefined;
    }
  }

  private call(name: keyof typeof METHODS, request: object, timeout: number): Promise<Response> {
    const { client, protocol } = this.running!;
    const method = METHODS[name];
    return new Promise((resolve, reject) =>
      client.makeUnaryRequest(
        `/tfplugin${protocol}.Provider/${method[protocol]}`,
        (message: object) => Buffer.from(MESSAGES.lookupType(method.request).encode(message).finish()),
        (bytes) => MESSAGES.lookupType(method.response).decode(bytes) as unknown as Response,
        request,
        { deadline: Date.now() + timeout },
        (error, response) => (error ? reject(error) : resolve(response!)),
      ),
    );
  }
}
