/** Compares configurations with their plans, and writes what always held into the schema. */
import { isDeepStrictEqual } from 'node:util';
import type {
  AttributeJson,
  BlockJson,
  NestedBlockJson,
  NestingJson,
  UnsetJson,
} from '../../src/providers/document.js';
import type { Account } from './offline.js';
import { isUnknown, type Wire, type WireObject } from './plugin.js';

type Member = AttributeJson | NestedBlockJson;

interface Evidence {
  unset: [UnsetJson[], UnsetJson[]];
  kept: boolean;
  changed: boolean;
}

const isEmpty = (value: Wire): boolean => typeof value === 'object' && !!value && Object.keys(value).length === 0;

const holdsUnknown = (value: Wire): boolean =>
  isUnknown(value) || (typeof value === 'object' && !!value && Object.values(value).some(holdsUnknown));

function outcomeOf(planned: Wire): UnsetJson {
  if (isUnknown(planned)) return 'unknown';
  if (planned === null || planned === undefined) return 'null';
  if (typeof planned !== 'object') return [planned as string | number | boolean];
  return isEmpty(planned) ? 'empty' : 'varies';
}

function bodiesOf(nesting: NestingJson, value: Wire): Wire[] {
  if (!value || isUnknown(value)) return [];
  return nesting === 'single' || nesting === 'group' ? [value] : Object.values(value);
}

function nestingOf(member: Member): { nesting: NestingJson; block: BlockJson } | undefined {
  if ('block' in member) return { nesting: member.nesting_mode, block: member.block as BlockJson };
  return member.nested_type && { nesting: member.nested_type.nesting_mode, block: member.nested_type };
}

const membersOf = (block: BlockJson): [string, Member][] =>
  Object.entries<Member>({ ...block.attributes, ...block.block_types });

export class Observations {
  private readonly evidence = new Map<Member, Evidence>();

  add(block: BlockJson, config: WireObject, plan: WireObject, account: Account): void {
    for (const [name, member] of membersOf(block)) {
      let evidence = this.evidence.get(member);
      if (!evidence) this.evidence.set(member, (evidence = { unset: [[], []], kept: false, changed: false }));
      const [given, planned] = [config[name], plan[name]];
      const nested = nestingOf(member);
      if (given === null || isEmpty(given)) evidence.unset[account].push(outcomeOf(planned));
      else if (nested && !isUnknown(given)) {
        const [body, ...others] = bodiesOf(nested.nesting, planned);
        const kept = !!body && !isUnknown(body) && others.length === 0;
        if (kept) this.add(nested.block, bodiesOf(nested.nesting, given)[0] as WireObject, body as WireObject, account);
        evidence[kept ? 'kept' : 'changed'] = true;
      } else if (!holdsUnknown(given)) evidence[isDeepStrictEqual(given, planned) ? 'kept' : 'changed'] = true;
    }
  }

  /** Terraform holds all but SDK resources to their configured values, so only those can rewrite one. */
  writeInto(block: BlockJson, mayRewrite: boolean): void {
    for (const [, member] of membersOf(block)) {
      const { unset = [[], []], kept, changed } = this.evidence.get(member) ?? {};
      const [first, ...others] = unset.flat();
      if (others.some((other) => !isDeepStrictEqual(other, first))) member.unset = 'varies';
      // One account alone can't tell a default from a value of its provider block.
      else if (unset.every((outcomes) => outcomes.length > 0)) member.unset = first;
      const settable = 'block' in member || member.required || member.optional;
      if (mayRewrite && settable && (changed || !kept)) member.rewritten = true;
      const nested = nestingOf(member);
      if (nested) this.writeInto(nested.block, mayRewrite);
    }
  }
}
