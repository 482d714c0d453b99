/** What makes Terraform put off reading a data source until apply. */
import { perObject } from '../common/collections.js';
import type { Expression } from '../syntax/tree.js';
import type { Wait } from '../values/value.js';
import type { Definition, DefinitionOf } from './definitions.js';
import type { Frame, Pending } from './frame.js';
import { type Reference, referencesIn } from './references.js';

/** One change to a new instance says more than any to those that exist. */
export function firstPending<Member>(
  members: Iterable<Member>,
  pendingOf: (member: Member) => Pending | undefined,
): Pending | undefined {
  let found: Pending | undefined;
  for (const member of members) {
    const pending = pendingOf(member);
    if (pending && !pending.exists) return pending;
    found ??= pending;
  }
  return found;
}

/** A change to a managed resource that a definition refers to inside its module, however indirectly. */
export function pendingUpstream(frame: Frame, start: Definition): Pending | undefined {
  const reached = new Set([start]);
  for (const user of reached) {
    for (const { key, isAside } of user.references) {
      const needed = isAside ? undefined : frame.definitions.byKey.get(key);
      if (needed?.kind === 'local' || needed?.kind === 'resource') reached.add(needed);
    }
  }
  return firstPending(reached, (member) =>
    member.kind === 'resource' ? frame.evaluated(member).pending?.() : undefined,
  );
}

function waitFor(frame: Frame, { key, steps, length, root }: Reference, through: Wait['through']): Wait[] {
  const definition = frame.definitions.byKey.get(key);
  const isManaged = definition?.kind === 'resource' && definition.source.mode === 'managed';
  if (!isManaged && !(definition?.kind === 'call' && through === 'depends_on')) return [];
  const output = isManaged ? undefined : steps.slice(1).find((step) => step.kind === 'attribute')?.name;
  const pending = frame.evaluated(definition).pending?.(output);
  return pending ? [{ at: steps[length - 1] ?? root, through, ...pending }] : [];
}

const waitsOfDependsOn = (frame: Frame, entries: readonly Expression[]): Wait[] =>
  entries.flatMap(referencesIn).flatMap((reference) => waitFor(frame, reference, 'depends_on'));

const waitsOfCallers = perObject(({ caller, run }: Frame): readonly Wait[] =>
  caller
    ? [...waitsOfDependsOn(caller.frame, caller.definition.source.dependsOn), ...waitsOfCallers(caller.frame)]
    : (run.inputs.waits ?? []),
);

export function waitsOf(frame: Frame, definition: DefinitionOf<'resource'>): Wait[] {
  const { dependsOn, conditions } = definition.source;
  const waits = [...waitsOfDependsOn(frame, dependsOn), ...waitsOfCallers(frame)];
  // With a condition, what it reaches through locals counts too.
  const users = new Set<Definition>([definition]);
  for (const user of users) {
    for (const reference of user.references) {
      if (reference.isAside || dependsOn.includes(reference.steps.at(-1)!)) continue;
      const needed = frame.definitions.byKey.get(reference.key);
      if (needed?.kind === 'local' && conditions.length > 0) users.add(needed);
      else waits.push(...waitFor(frame, reference, 'reference'));
    }
  }
  return waits;
}
