/** Which environment a plan was made for, and what it adds to that environment's inputs. */
import { canonical, stepsOf, withoutKeys } from '../../plans/addresses.js';
import { agrees } from '../../plans/agreement.js';
import type { Outline, Plan } from '../../plans/plan.js';
import { literalValue } from '../../plans/typed-values.js';
import type { PriorState, Run } from '../../simulate/run.js';
import { evaluateLiteral } from '../../simulate/variables.js';
import type { Value } from '../../values/value.js';
import { emptyEnvironment, type Environment, type Module } from '../../workspace/model.js';
import { nameOf } from '../../workspace/paths.js';

/** The one environment whose var files give the plan's values, if there is one. */
export function environmentOf(plan: Plan, environments: readonly Environment[], run: Run): Environment | undefined {
  const scored = environments.flatMap((environment) => {
    const verdicts = [...environment.values].flatMap(([name, { value }]) => {
      const given = plan.variables.get(name);
      if (!given || run.tree.root.module.variables.get(name)?.ephemeral) return [];
      return [agrees(evaluateLiteral(run, value), { json: given.value }, true)];
    });
    return verdicts.includes(false) ? [] : [{ environment, score: verdicts.length }];
  });
  const most = Math.max(...scored.map(({ score }) => score));
  const best = scored.filter(({ score }) => score === most);
  return best.length === 1 ? best[0]!.environment : undefined;
}

export const ownEnvironment = (plan: Plan): Environment =>
  emptyEnvironment(true, nameOf(plan.name.replaceAll('\\', '/')));

/** `assigned` names the variables that the plan took from the head's var files. */
export function withVariables(
  plan: Plan,
  module: Module,
  environment: Environment,
  assigned: ReadonlyMap<string, unknown>,
): { environment: Environment; variables: Map<string, Value> } {
  const given = new Map<string, Value>();
  const unseen = new Set<string>();
  for (const { name, ephemeral, nullable } of module.variables.values()) {
    if (environment.values.has(name)) continue;
    const planned = ephemeral ? undefined : plan.variables.get(name);
    if (!planned) {
      if (environment.opaqueInputs || environment.opaqueVariables?.has(name)) unseen.add(name);
    } else if (!planned.isDefault && !assigned.has(name) && (nullable || planned.value !== null)) {
      given.set(name, literalValue(planned.value));
    }
    // Null may have been given, or stand for no value at all.
    else if (planned.value === null && !module.variables.get(name)!.default) unseen.add(name);
  }
  return { environment: { ...environment, opaqueInputs: false, opaqueVariables: unseen }, variables: given };
}

function hasBlock(outline: Outline | undefined, block: string): boolean {
  let module = outline;
  return stepsOf(block).every((key) => {
    const found = module?.get(key);
    module = found?.module;
    return found;
  });
}

/** What exists by the plan. Of a block that it does not know, `otherwise` decides. */
export function stateOfPlan(plan: Plan, otherwise: PriorState): PriorState {
  const existing = new Set<string>();
  for (const [address, { action }] of plan.instances) if (action !== 'create') existing.add(withoutKeys(address));
  return {
    exists(address) {
      const action = plan.instances.get(canonical(address))?.action;
      if (action) return action !== 'create';
      const block = withoutKeys(address);
      if (address.includes('[*]') && existing.has(block)) return true;
      return !hasBlock(plan.outline, block) && otherwise.exists(address);
    },
    // Other environments may have instances that this one lacks.
    mayHave: (key) => otherwise.mayHave(key) || [...existing].some((block) => block.endsWith(key)),
  };
}
