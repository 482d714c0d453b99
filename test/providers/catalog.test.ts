import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { encodePack } from '../../scripts/providers/write-pack.js';
import { UsageError } from '../../src/common/errors.js';
import { ProviderCatalog } from '../../src/providers/catalog.js';
import { Pack, packFolder } from '../../src/providers/pack.js';
import { packName, SHIPPED } from '../../src/providers/shipped.js';
import { SENSITIVE } from '../../src/values/marks.js';
import { printType } from '../../src/values/print.js';
import { at, blocks, choice, LATER, planWith, schemaOf, shown } from './support.js';

describe('shipped schemas', () => {
  // `auth` became a set in aws 5, and `region` arrived in 6.
  function awsMajor(version) {
    const proxy = schemaOf('aws_db_proxy', version);
    return proxy && (proxy.attributes.has('region') ? 6 : proxy.blocks.get('auth')?.nesting === 'list' ? 4 : 5);
  }

  it.each([
    [{}, 6],
    [{ range: '>=3' }, 6],
    [{ range: '>=6.90' }, 6],
    [{ range: '<6' }, 5],
    [{ range: '~5.40.0' }, 5],
    [{ range: '5.72.1' }, 5],
    [{ range: '^4.0.0' }, 4],
    [{ locked: '4.67.0', range: '>=4' }, 4],
    [{ locked: '6.0.0-beta1' }, 6],
    [{ locked: '3.76.1' }, undefined],
    [{ locked: '7.0.0' }, undefined],
    [{ range: '>=7' }, undefined],
    [{ range: '^3.0.0' }, undefined],
  ])('are chosen by lock file, then constraint: %j', (version, major) => {
    expect(awsMajor(version)).toBe(major);
  });

  it.each([
    ['opentofu/google', true],
    ['hashicorp/google-beta', true],
    ['acme/google', false],
    ['hashicorp/aws', false],
  ])('serve only their own provider: %s', (source, isServed) => {
    expect(!!new ProviderCatalog([]).schemaOf('managed', 'google_project', choice(source))).toBe(isServed);
  });

  it('leave out what changed within the major, for an older release only', () => {
    const has = (version) => schemaOf('aws_ecs_service', version).attributes.has('availability_zone_rebalancing');
    expect([has({ locked: '6.1.0' }), has({ range: '~6.1.0' })]).toEqual([false, false]);
    expect([has({ locked: '6.46.0' }), has({ locked: '6.80.0' }), has({ range: '^6.0.0' })]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('tell sets from lists, and modes apart', () => {
    const { blocks: nested, exact } = schemaOf('aws_instance');
    expect([nested.get('ebs_block_device').nesting, nested.get('root_block_device').nesting, exact]).toEqual([
      'set',
      'list',
      false,
    ]);
    expect(schemaOf('aws_caller_identity', { mode: 'data' }).name).toBe('aws_caller_identity');
    expect(schemaOf('aws_caller_identity')).toBeUndefined();
    expect(schemaOf('terraform_data').exact).toBe(true);
  });

  it('are the files in the package, and no others', () => {
    const names = [...SHIPPED].flatMap(([name, versions]) => versions.map((version) => packName(name, version)));
    expect(
      readdirSync(packFolder())
        .filter((file) => file.endsWith('.pack'))
        .sort(),
    ).toEqual(names.sort());
  });

  it('are found in whichever chunk holds them', () => {
    const resource = (index) => ({ block: { attributes: { [`a${index}`.padEnd(9000, 'x')]: { type: 'string' } } } });
    const indexes = Array.from({ length: 30 }, (_, index) => index);
    const pack = new Pack(encodePack(new Map(indexes.map((index) => [`managed.t${index}`, resource(index)]))));
    expect(indexes.map((index) => pack.read('managed', `t${index}`))).toEqual(indexes.map(resource));
    expect([pack.read('data', 't0'), pack.read('managed', 't'), pack.read('managed', 'z')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe('supplied schemas', () => {
  const document = (source, type, block) =>
    JSON.stringify({
      format_version: '1.0',
      provider_schemas: { [source]: { resource_schemas: { [type]: { block } } } },
    });
  const catalogOf = (text) => new ProviderCatalog([{ name: 'schema.json', bytes: Buffer.from(text) }]);
  const acme = document('registry.terraform.io/Acme/cloud', 'cloud_box', {
    attributes: {
      id: { type: 'string', optional: true, computed: true },
      name: { type: 'string', required: true },
      size: { type: 'number', optional: true },
      address: { type: 'string', computed: true },
      token: { type: 'string', computed: true, sensitive: true },
      ports: {
        optional: true,
        nested_type: {
          nesting_mode: 'set',
          attributes: { from: { type: 'number', required: true }, to: { type: 'number', optional: true } },
        },
      },
    },
    block_types: {
      disk: { nesting_mode: 'list', block: { attributes: { label: { type: 'string', optional: true } } } },
    },
  });
  const box = (text = acme) => catalogOf(text).schemaOf('managed', 'cloud_box', choice('acme/cloud'));

  it('give exact types', () => {
    expect(box().exact).toBe(true);
    expect(printType(box().attributes.get('ports').type)).toBe('set(object({ from = number, to = optional(number) }))');
    expect(box().type.hasOptional).toBe(false);
  });

  it('are not measured, so all that could go either way is opaque', () => {
    const planned = planWith(box(), { name: LATER, disk: blocks({ label: 'a' }) });
    expect(shown(planned)).toEqual({
      id: '?',
      name: '?',
      size: '~',
      address: '~',
      token: '~',
      ports: '~',
      disk: [{ label: '~' }],
    });
    expect([planned.marks, at(planned, 'token').marks]).toEqual([0, SENSITIVE]);
  });

  it('keep our measurements where they declare an attribute as our snapshot does', () => {
    const attributes = {
      length: { type: 'number', optional: true, computed: true },
      separator: { type: 'string', optional: true },
    };
    const catalog = catalogOf(document('registry.opentofu.org/hashicorp/random', 'random_pet', { attributes }));
    const pet = catalog.schemaOf('managed', 'random_pet', choice('hashicorp/random'));
    expect(shown(planWith(pet))).toEqual({ length: 2, separator: null });
    expect(catalog.schemaOf('managed', 'random_id', choice('hashicorp/random')).exact).toBe(false);
  });

  it('serve only their own provider and types', () => {
    expect(catalogOf(acme).schemaOf('managed', 'cloud_box', choice('other/cloud'))).toBeUndefined();
    expect(catalogOf(acme).schemaOf('managed', 'constructor', choice('acme/cloud'))).toBeUndefined();
  });

  it('may start with a byte order mark, or hold no provider', () => {
    expect(box(`\uFEFF${acme}\r\n`).name).toBe('cloud_box');
    expect(box('{"format_version":"1.0"}')).toBeUndefined();
  });

  it.each([
    ['', 'schema.json is not UTF-8 JSON'],
    ['null', 'schema.json holds no provider schemas'],
    ['{"format_version":"1.2","resource_changes":[]}', 'schema.json holds no provider schemas'],
    [document('acme/cloud', 'cloud_box', null), 'cloud_box in schema.json is malformed'],
    [document('acme/cloud', 'cloud_box', { attributes: { a: { type: 'text' } } }), 'is malformed'],
    [document('acme/cloud', 'cloud_box', { block_types: { a: { nesting_mode: 'pile', block: {} } } }), 'is malformed'],
  ])('are refused with the cause: %#', (text, message) => {
    expect(() => box(text)).toThrow(UsageError);
    expect(() => box(text)).toThrow(message);
  });
});
