/** JSON syntax does not mark blocks, references or literal strings. This is where Terraform expects each. */

/** How a property's strings are read: as they stand, as templates, or as bare expressions. */
export type Reading = 'literal' | 'template' | 'expression';

export interface Layout {
  readonly labels: number;
  /** Of any property that `properties` lacks. `skip` leaves it out. */
  readonly others: Reading | 'skip';
  readonly properties: ReadonlyMap<string, Reading | Layout>;
}

function layout(labels: number, others: Layout['others'], properties: Record<string, Reading | Layout> = {}): Layout {
  return { labels, others, properties: new Map(Object.entries(properties)) };
}

const PLAIN = layout(0, 'template');

/** A body whose schema is a provider's. Its nested blocks look like objects, bar `dynamic`. */
const providerProperties = new Map<string, Layout>();
export const PROVIDER_BODY: Layout = { labels: 0, others: 'template', properties: providerProperties };
const dynamic = layout(1, 'template', { iterator: 'expression', content: PROVIDER_BODY });
providerProperties.set('dynamic', dynamic);

const conditions = { precondition: PLAIN, postcondition: PLAIN };
const lifecycle = layout(0, 'template', {
  ...conditions,
  ignore_changes: 'expression',
  replace_triggered_by: 'expression',
  action_trigger: layout(0, 'template', { events: 'expression', actions: 'expression' }),
});
const provisioner = layout(1, 'template', { when: 'expression', on_failure: 'expression', connection: PLAIN, dynamic });
const meta = { provider: 'expression', depends_on: 'expression', lifecycle, dynamic, _: PROVIDER_BODY } as const;
const data = layout(2, 'template', meta);

export const VARIABLES_FILE = layout(0, 'literal');

export const CONFIG_FILE = layout(0, 'skip', {
  terraform: layout(0, 'literal', {
    required_providers: layout(0, 'literal'),
    backend: layout(1, 'literal'),
    cloud: layout(0, 'literal', { workspaces: layout(0, 'literal') }),
    provider_meta: layout(1, 'literal'),
  }),
  variable: layout(1, 'literal', { type: 'expression', validation: PLAIN }),
  locals: PLAIN,
  output: layout(1, 'template', {
    ...conditions,
    type: 'expression',
    depends_on: 'expression',
    description: 'literal',
    deprecated: 'literal',
  }),
  provider: layout(1, 'template', { alias: 'literal', version: 'literal', dynamic, _: PROVIDER_BODY }),
  resource: layout(2, 'template', { ...meta, provisioner, connection: PLAIN }),
  data,
  ephemeral: data,
  module: layout(1, 'template', { providers: 'expression', depends_on: 'expression', lifecycle, _: PLAIN }),
  check: layout(1, 'template', { data, assert: PLAIN }),
  import: layout(0, 'template', { to: 'expression', provider: 'expression' }),
  moved: layout(0, 'expression'),
  removed: layout(0, 'template', { from: 'expression', lifecycle, provisioner, connection: PLAIN }),
});
