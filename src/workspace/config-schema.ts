/** The shape of `.preplan.yml`, from which schemas/preplan.schema.json is generated. */
import * as z from 'zod';

const MAX_WILDCARDS = 6;

const oneOrMore = (item: z.ZodString): z.ZodUnion<[z.ZodString, z.ZodArray<z.ZodString>]> =>
  z.union([item, z.array(item)], { error: 'expected a string or a list of strings' });

const path = z
  .string()
  .min(1)
  .max(500)
  .refine(
    (text) => !/^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(text),
    'expected a path inside the workspace, relative to its top and without `..`',
  );

const glob = path.refine(
  (text) => (text.match(/\*+/g) ?? []).length <= MAX_WILDCARDS,
  `expected at most ${MAX_WILDCARDS} wildcards`,
);

const withPlaceholders = (text: z.ZodString): z.ZodString =>
  text.refine(
    (value) => !/[{}*]/.test(value.replace(/\{(env|root|parent|path)\}/g, '')),
    'expected no wildcard, and no placeholder but {env}, {root}, {parent} and {path}',
  );

const FULL_VERSION = 'expected a full version, such as 1.9.8';
const release = z.string(FULL_VERSION).regex(/^\d+\.\d+\.\d+$/, FULL_VERSION);

const environment = z
  .strictObject({
    name: oneOrMore(z.string().min(1))
      .optional()
      .describe('One environment for each name. Without it, the names are those for which a {env} var file exists.'),
    roots: oneOrMore(glob).optional().describe('The roots that have these environments. By default, all.'),
    workspace: withPlaceholders(z.string().min(1)).optional().describe('The value of terraform.workspace.'),
    'var-files': oneOrMore(withPlaceholders(path))
      .optional()
      .describe('Read after the auto-loaded files, in this order. Relative to the top of the workspace.'),
  })
  .refine(
    (entry) => [entry.name ?? []].flat().length > 0 || String(entry['var-files']).includes('{env}'),
    'expected a `name`, or a var file whose path holds {env}',
  );

export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(1).optional().describe('The version of this format.'),
    'terraform-version': release.optional().describe('The Terraform release that plans every root.'),
    'tofu-version': release.optional().describe('The OpenTofu release that plans every root.'),
    ignore: oneOrMore(glob).optional().describe('Files and folders in which nothing is reported.'),
    rules: z
      .record(z.string(), z.enum(['error', 'warning', 'note', 'off']))
      .optional()
      .describe('A severity for each rule named, or off.'),
    roots: oneOrMore(glob).optional().describe('Folders that are planned on their own.'),
    published: oneOrMore(glob).optional().describe('Modules that others call, which are probed with made-up inputs.'),
    private: oneOrMore(glob).optional().describe('Modules that are checked only through their callers here.'),
    environments: z.array(environment).max(200).optional().describe('The sets of inputs that roots are planned with.'),
    'provider-schemas': oneOrMore(path).optional().describe('Files written by `terraform providers schema -json`.'),
  })
  .refine(
    (config) => !(config['terraform-version'] && config['tofu-version']),
    'expected `terraform-version` or `tofu-version`, not both',
  )
  .meta({ title: 'preplan configuration' });
