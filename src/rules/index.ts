import { append } from '../common/collections.js';
import { argumentExpansion } from './argument-expansion.js';
import { argumentType } from './argument-type.js';
import { conditionalTypes } from './conditional-types.js';
import { deadTry } from './dead-try.js';
import { deferredDataSource } from './deferred-data-source.js';
import { droppedAttribute } from './dropped-attribute.js';
import { duplicateKey } from './duplicate-key.js';
import { forEachType } from './for-each-type.js';
import { functionArgument } from './function-argument.js';
import { invalidConfiguration } from './invalid-configuration.js';
import { invalidIndex } from './invalid-index.js';
import { moduleInput } from './module-input.js';
import { needlessUnknown } from './needless-unknown.js';
import { neverEqual } from './never-equal.js';
import { nullValue } from './null-value.js';
import { operandType } from './operand-type.js';
import { planError } from './plan-error.js';
import type { Event, Rule } from './rule.js';
import { sensitiveForEach } from './sensitive-for-each.js';
import { setIndex } from './set-index.js';
import { setOrder } from './set-order.js';
import { silentConversion } from './silent-conversion.js';
import { tryHidesKeys } from './try-hides-keys.js';
import { undeclaredReference } from './undeclared-reference.js';
import { unknownCount } from './unknown-count.js';
import { unknownForEach } from './unknown-for-each.js';
import { untypedConditional } from './untyped-conditional.js';

/** The first rule that explains an incident owns it, so a particular cause stands before the general one. */
export const RULES: readonly Rule[] = [
  tryHidesKeys,
  deferredDataSource,
  unknownForEach,
  unknownCount,
  sensitiveForEach,
  forEachType,
  untypedConditional,
  conditionalTypes,
  setIndex,
  argumentExpansion,
  nullValue,
  moduleInput,
  argumentType,
  functionArgument,
  operandType,
  invalidIndex,
  duplicateKey,
  undeclaredReference,
  invalidConfiguration,
  droppedAttribute,
  silentConversion,
  neverEqual,
  setOrder,
  deadTry,
  needlessUnknown,
  planError,
];

const byKind = new Map<Event['kind'], Rule[]>();
for (const rule of RULES) for (const kind of rule.kinds) append(byKind, kind, rule);

export const rulesFor = (kind: Event['kind']): readonly Rule[] => byKind.get(kind) ?? [];
