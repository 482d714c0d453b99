/** Runs both passes of a scenario. */

import type { Event } from '../rules/rule.js';
import { focusOn } from '../simulate/focus.js';
import type { Frame } from '../simulate/frame.js';
import { ModuleTree } from '../simulate/module-tree.js';
import type { Incident } from '../simulate/run.js';
import { startPlan, validate } from '../simulate/simulate.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Scenario } from './scenario.js';
import { explainAll, problemsOf, type Sighting } from './sighting.js';

export interface Examination {
  readonly scenario: Scenario;
  /** The root of the plan pass. */
  readonly root: Frame;
  readonly sightings: readonly Sighting[];
}

export function examine(workspace: Workspace, scenario: Scenario): Examination {
  const tree = new ModuleTree(workspace, scenario.target, scenario.release, scenario.catalog);
  const { focus } = scenario.inputs;
  const validations = validate(tree, focus);
  const root = startPlan(tree, scenario.inputs);
  root.finish(focus && focusOn(tree.root, focus));
  const plan = root.run;
  const incidents: Incident<Event>[] = [];
  for (const { faults, observations } of [...validations, plan]) {
    for (const fault of faults) incidents.push(fault);
    for (const observation of observations) incidents.push(observation);
  }
  return { scenario, root, sightings: [...problemsOf(plan), ...explainAll(scenario, plan, incidents)] };
}
