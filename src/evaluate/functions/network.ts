/** The `cidr` functions. */
import { ipaddr } from '../../common/libraries.js';
import { makeBool, makeOpaque, makeString } from '../../values/make.js';
import { BOOL, STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import {
  A_NUMBER,
  A_STRING,
  bigIntegerAt,
  type Declarations,
  integerAt,
  makeStrings,
  ofStrings,
  refuse,
  STRINGS,
  textOf,
} from './declaration.js';

interface Network {
  readonly first: bigint;
  readonly prefix: number;
  /** The length of an address. */
  readonly bits: 32 | 128;
}

const COST = [10, 20] as const;
const MOST_NEW_BITS = 32;

const sizeOf = (bits: number, prefix: number): bigint => 1n << BigInt(bits - prefix);

/** Terraform reads an octet with leading zeros as decimal, where the library would read octal. */
function bytesOf(address: string): number[] | undefined {
  if (/^\d+\.\d+\.\d+\.\d+$/.test(address)) return address.split('.').map(Number);
  const { IPv6 } = ipaddr();
  return /^[\da-f:.]{2,60}$/i.test(address) && IPv6.isValid(address) ? IPv6.parse(address).toByteArray() : undefined;
}

function parseNetwork(text: string, argument: number, bareAddress = false): Network {
  const [, address = '', length] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const bytes = length !== undefined || bareAddress ? bytesOf(address) : undefined;
  const bits = bytes?.length === 4 ? 32 : 128;
  const prefix = Number(length ?? bits);
  if (!bytes || bytes.some((byte) => byte > 255) || prefix > bits) refuse('the text is no valid CIDR prefix', argument);
  const number = bytes.reduce((all, byte) => (all << 8n) | BigInt(byte), 0n);
  return { first: number - (number % sizeOf(bits, prefix)), prefix, bits };
}

function printAddress(address: bigint, bits: number): string {
  const bytes = Array.from({ length: bits / 8 }, (_, index) =>
    Number((address >> BigInt(bits - 8 - index * 8)) & 255n),
  );
  if (bits === 32 || address >> 32n === 0xffffn) return bytes.slice(-4).join('.');
  return new (ipaddr().IPv6)(bytes).toRFC5952String();
}

function cidrhost(args: readonly Value[]): Value {
  const host = bigIntegerAt(args, 1);
  const { first, prefix, bits } = parseNetwork(textOf(args[0]), 0);
  const size = sizeOf(bits, prefix);
  if (host >= size || host < -size) refuse('the prefix has no host of that number', 1);
  return makeString(printAddress(first + (host < 0 ? size + host : host), bits));
}

function cidrsubnet(args: readonly Value[]): Value {
  const [newBits, number] = [integerAt(args, 1), bigIntegerAt(args, 2)];
  const { first, prefix, bits } = parseNetwork(textOf(args[0]), 0);
  const length = prefix + newBits;
  if (length > bits || length < 0) refuse('the address has no room for so many more bits', 1);
  if (newBits >= 0 && number >= 1n << BigInt(newBits)) refuse('the new bits have no room for that subnet number', 2);
  // Terraform lets a negative number through, and gives an address outside the prefix.
  if (number < 0 || newBits < 0) return makeOpaque(STRING);
  return makeString(`${printAddress(first + number * sizeOf(bits, length), bits)}/${length}`);
}

function cidrsubnets(args: readonly Value[]): Value {
  const { first, prefix, bits } = parseNetwork(textOf(args[0]), 0);
  const subnets: string[] = [];
  let free = first;
  for (let position = 1; position < args.length; position++) {
    const newBits = integerAt(args, position);
    if (newBits < 1 || newBits > MOST_NEW_BITS) refuse(`it adds from 1 to ${MOST_NEW_BITS} bits`, position);
    if (prefix + newBits > bits) refuse('the address has no room for so many more bits', position);
    const size = sizeOf(bits, prefix + newBits);
    const start = ((free + size - 1n) / size) * size;
    free = start + size;
    if (free > first + sizeOf(bits, prefix)) refuse('the prefix has no room left for this subnet', position);
    subnets.push(`${printAddress(start, bits)}/${prefix + newBits}`);
  }
  return makeStrings(subnets);
}

function cidrcontains(args: readonly Value[]): Value {
  const [outer, inner] = [parseNetwork(textOf(args[0]), 0), parseNetwork(textOf(args[1]), 1, true)];
  if (outer.bits !== inner.bits) refuse('the addresses are of different families', 1);
  const offset = inner.first - outer.first;
  return makeBool(inner.prefix >= outer.prefix && offset >= 0 && offset < sizeOf(outer.bits, outer.prefix));
}

export const NETWORK_FUNCTIONS: Declarations = {
  cidrhost: { parameters: [A_STRING, A_NUMBER], returns: STRING, cost: COST, run: cidrhost },
  cidrnetmask: ofStrings((text) => {
    const { prefix, bits } = parseNetwork(text, 0);
    if (bits !== 32) refuse('only an IPv4 prefix has a netmask', 0);
    return printAddress(sizeOf(bits, 0) - sizeOf(bits, prefix), bits);
  }),
  cidrsubnet: { parameters: [A_STRING, A_NUMBER, A_NUMBER], returns: STRING, cost: COST, run: cidrsubnet },
  cidrsubnets: { parameters: [A_STRING], rest: A_NUMBER, returns: STRINGS, cost: COST, run: cidrsubnets },
  cidrcontains: { parameters: [A_STRING, A_STRING], returns: BOOL, nullable: true, cost: COST, run: cidrcontains },
};
