// Apart from `~`, which claims nothing, each expected value is what the real provider plans.
import { describe, expect, it } from 'vitest';
import { unknownInstance } from '../../src/providers/planned-value.js';
import { makeUnknown, typeOf, withMarks } from '../../src/values/make.js';
import { MADE_UP, SENSITIVE, SNAPSHOT } from '../../src/values/marks.js';
import { printType } from '../../src/values/print.js';
import { isSetOfUnknownLength } from '../../src/values/set.js';
import { STRING } from '../../src/values/types.js';
import { at, blocks, ELSEWHERE, HIDDEN, LATER, ORIGIN, plan, planWith, schemaOf, shown, valueOf } from './support.js';

const PREFIXED = makeUnknown(STRING, ELSEWHERE, { notNull: true, prefix: 'x-' });
const secret = (plain) => withMarks(valueOf(plain), SENSITIVE);

describe('what is not set', () => {
  it('is unknown, null or a default, as the provider plans it', () => {
    expect(shown(plan('aws_vpc', { cidr_block: '10.0.0.0/16' }))).toMatchObject({
      id: '?',
      arn: '?',
      cidr_block: '10.0.0.0/16',
      enable_dns_hostnames: '?',
      enable_dns_support: true,
      instance_tenancy: 'default',
      tags: null,
    });
    expect(shown(plan('local_file', { filename: 'a' }))).toMatchObject({ file_permission: '0777', content: null });
    expect(shown(plan('random_pet'))).toEqual({ id: '?', keepers: null, length: 2, prefix: null, separator: '-' });
  });

  it('includes an argument set to null', () => {
    expect(shown(plan('aws_subnet', { availability_zone: null })).availability_zone).toBe('?');
  });

  it('is opaque where the provider block decides', () => {
    expect(shown(plan('aws_vpc'))).toMatchObject({ region: '~', tags_all: '~' });
    expect(shown(plan('google_compute_instance'))).toMatchObject({ project: '~', zone: '~', effective_labels: '~' });
  });

  it('is opaque where the default depends on another argument', () => {
    expect(shown(plan('aws_lb'))).toMatchObject({ idle_timeout: '~', enable_http2: '~' });
  });

  it('tells omitted blocks that are unknown from those that are empty', () => {
    const expected = { root_block_device: '?', launch_template: [], timeouts: null };
    expect(shown(plan('aws_instance'))).toMatchObject(expected);
    expect(shown(plan('aws_instance', { root_block_device: blocks(), launch_template: blocks() }))).toMatchObject(
      expected,
    );
  });

  it('has the instance as its origin, while a configured unknown keeps its own', () => {
    const subnet = plan('aws_subnet', { vpc_id: LATER });
    expect(at(subnet, 'id').origin).toBe(ORIGIN);
    expect(at(subnet, 'vpc_id').origin).toBe(ELSEWHERE);
  });
});

describe('what is set', () => {
  it('is opaque where the provider rewrites it', () => {
    expect(shown(plan('azurerm_resource_group', { name: 'a', location: 'West Europe' }))).toMatchObject({
      name: 'a',
      location: '~',
    });
    expect(shown(plan('aws_route53_zone', { name: 'example.com.' })).name).toBe('~');
    expect(shown(plan('aws_iam_policy', { policy: '{ }' })).policy).toBe('~');
  });

  it('goes wholly unknown in an SDK collection with one unknown member, which stays the cause', () => {
    const instance = plan('aws_instance', { tags: { a: 'x', b: LATER }, vpc_security_group_ids: ['a', LATER] });
    expect(shown(instance)).toMatchObject({ tags: '?', tags_all: '?', vpc_security_group_ids: '?' });
    expect(at(instance, 'tags').origin).toBe(ELSEWHERE);
    expect(at(instance, 'tags_all').origin).toBe(ELSEWHERE);
    expect(shown(plan('aws_security_group_rule', { cidr_blocks: ['10.0.0.0/8', LATER] })).cidr_blocks).toBe('?');
  });

  it('stays partly known with the plugin framework', () => {
    expect(shown(plan('null_resource', { triggers: { a: 'x', b: LATER } })).triggers).toEqual({ a: 'x', b: '?' });
    const rule = plan('aws_vpc_security_group_ingress_rule', { tags: { a: 'x', b: LATER } });
    expect(shown(rule)).toMatchObject({ tags: { a: 'x', b: '?' }, tags_all: '?' });
  });

  it('is opaque where the SDK may take it for absent', () => {
    const body = {
      key_name: '',
      tags: {},
      secondary_private_ips: [],
      volume_tags: { a: 'x', b: null },
      hibernation: false,
    };
    expect(shown(plan('aws_instance', body))).toMatchObject({
      key_name: '~',
      tags: '~',
      secondary_private_ips: '~',
      volume_tags: '~',
      hibernation: false,
    });
  });

  it('is not unknown where the provider fills in an unknown argument', () => {
    expect(shown(plan('aws_vpc', { region: LATER })).region).toBe('~');
  });

  it('loses its refinements, except inside the engine', () => {
    expect(at(plan('aws_instance', { subnet_id: PREFIXED }), 'subnet_id').data).toBeUndefined();
    expect(at(plan('terraform_data', { input: PREFIXED }), 'input').data.prefix).toBe('x-');
    expect(at(plan('archive_file', { output_path: PREFIXED }, 'deferred'), 'output_path').data.prefix).toBe('x-');
  });

  it('reads as null when it is write-only', () => {
    expect(shown(plan('aws_ssm_parameter', { value_wo: 'x' })).value_wo).toBeNull();
  });
});

describe('nested blocks', () => {
  it('are filled in like the resource', () => {
    const disks = at(plan('aws_instance', { root_block_device: blocks({ volume_size: 8 }) }), 'root_block_device');
    expect(disks.kind).toBe('list');
    expect(shown(disks)).toMatchObject([{ volume_size: 8, delete_on_termination: true, iops: '?', tags: null }]);
    expect(at(disks, 0).marks).toBe(SNAPSHOT);
  });

  it('make a set of unknown length, once equal blocks are merged', () => {
    const disks = (...names) =>
      at(
        plan('aws_instance', { ebs_block_device: blocks(...names.map((name) => ({ device_name: name }))) }),
        'ebs_block_device',
      );
    expect(isSetOfUnknownLength(disks('a', 'b'))).toBe(true);
    expect(shown(disks('a', 'a'))).toMatchObject([{ device_name: 'a' }]);
    expect(shown(disks('a', HIDDEN))).toBe('~');
    expect(typeOf(disks('a', HIDDEN)).kind).toBe('set');
  });

  it('are unknown, with their type, under an unknown for_each', () => {
    const disks = at(plan('aws_instance', { ephemeral_block_device: makeUnknown() }), 'ephemeral_block_device');
    expect([disks.kind, typeOf(disks).kind]).toEqual(['unknown', 'set']);
  });

  it('may stand for an argument that is a set of objects', () => {
    const ingress = at(plan('aws_security_group', { ingress: blocks({ from_port: 22 }) }), 'ingress');
    expect([ingress.kind, typeOf(ingress).kind]).toEqual(['opaque', 'set']);
  });
});

describe('sensitive attributes', () => {
  it('are marked whether unknown, configured, null or opaque', () => {
    const marked = [
      at(plan('random_password'), 'result'),
      at(plan('aws_ssm_parameter', { value: 'a,b' }), 'value'),
      at(plan('local_file'), 'sensitive_content'),
      at(plan('aws_secretsmanager_secret_version', {}, 'read'), 'secret_string'),
      at(plan('aws_kms_secrets', {}, 'deferred'), 'plaintext'),
    ];
    expect(marked.map((value) => value.marks)).toEqual(marked.map(() => SENSITIVE));
    expect(plan('random_password').marks).toBe(SNAPSHOT);
  });

  it('mark a whole set of blocks, but only themselves in a list', () => {
    const broker = plan('aws_mq_broker', {
      user: blocks({ username: 'a', password: 'b' }),
      ldap_server_metadata: blocks({ user_base: 'x' }),
    });
    expect(at(broker, 'user').marks & SENSITIVE).toBe(SENSITIVE);
    expect(at(broker, 'ldap_server_metadata').marks & SENSITIVE).toBe(0);
    expect(at(broker, 'ldap_server_metadata', 0, 'service_account_password').marks).toBe(SENSITIVE);
  });

  it('are found inside nested attribute types', () => {
    const settings = at(plan('helm_release', { set_sensitive: [{ name: 'a', value: 'b' }] }), 'set_sensitive');
    expect([settings.marks, at(settings, 0, 'name').marks, at(settings, 0, 'value').marks]).toEqual([0, 0, SENSITIVE]);
  });

  it('do not spread from a member to a collection that we cannot see', () => {
    expect(at(plan('aws_vpc', { tags: { a: secret('x'), b: null } }), 'tags').marks).toBe(0);
    expect(at(plan('aws_vpc', { tags: secret({ b: null }) }), 'tags').marks).toBe(SENSITIVE);
  });
});

describe('data sources', () => {
  it('are opaque and typed once read', () => {
    const zones = plan('aws_availability_zones', { state: 'available' }, 'read');
    expect(new Set(Object.values(shown(zones)))).toEqual(new Set(['~']));
    expect(printType(typeOf(at(zones, 'group_names')))).toBe('set(string)');
    expect(typeOf(at(plan('terraform_remote_state', {}, 'read'), 'outputs')).kind).toBe('opaque');
  });

  it('keep their arguments as written when deferred', () => {
    const statement = blocks({ resources: ['a', LATER] });
    expect(shown(plan('aws_iam_policy_document', { statement }, 'deferred'))).toMatchObject({
      json: '?',
      version: null,
      statement: [{ resources: ['a', '?'], effect: null, principals: [] }],
    });
    expect(shown(plan('cloudinit_config', { part: blocks({ content: LATER }) }, 'deferred')).part).toEqual([
      { content: '?', content_type: '?', filename: null, merge_type: null },
    ]);
  });
});

describe('terraform_data', () => {
  it('has an unknown output of the type of its input, which is not sensitive', () => {
    const output = at(plan('terraform_data', { input: secret({ a: 1 }) }), 'output');
    expect([output.kind, printType(typeOf(output)), output.marks]).toEqual(['unknown', 'object({ a = number })', 0]);
  });

  it.each([
    [{}, null],
    [{ input: null }, null],
    [{ input: HIDDEN }, '~'],
  ])('has no unknown output where the input may be null: %#', (body, expected) => {
    expect(shown(plan('terraform_data', body)).output).toBe(expected);
  });
});

describe.each(['4.67.0', '5.100.0', '6.46.0'])('aws_acm_certificate in %s', (locked) => {
  it.each([
    ['a.example', ['*.a.example'], 'DNS', ['*.a.example', 'a.example']],
    ['a.example', null, 'DNS', ['a.example']],
    ['a.example', ['a.example'], 'DNS', ['a.example']],
    ['a.example', ['b.example', LATER], 'DNS', ['a.example']],
    [LATER, ['b.example'], 'DNS', ['b.example', '?']],
    [LATER, [], 'DNS', '?'],
    ['a.example', [], 'EMAIL', '?'],
    ['a.example', [], null, '?'],
    ['a.example', [], LATER, '?'],
    ['a.example', [], HIDDEN, '~'],
    [HIDDEN, [], 'DNS', ['~']],
    [HIDDEN, ['b.example'], 'DNS', '~'],
    ['a.example', [HIDDEN], 'DNS', '~'],
    [secret('a.example'), [], 'DNS', '~'],
  ])('lists the names to validate: %#', (domain_name, subject_alternative_names, validation_method, expected) => {
    const body = { domain_name, subject_alternative_names, validation_method };
    const options = shown(planWith(schemaOf('aws_acm_certificate', { locked }), body)).domain_validation_options;
    expect(Array.isArray(options) ? options.map((option) => option.domain_name) : options).toEqual(expected);
  });
});

describe('google_service_account', () => {
  it.each([
    ['robot', 'p', 'robot@p.iam.gserviceaccount.com'],
    ['robot', null, '~'],
    ['robot', LATER, '?'],
    [LATER, 'p', '?'],
    [secret('robot'), 'p', '~'],
  ])('has an email once its id and project are known: %#', (account_id, project, email) => {
    const member = email.length > 1 ? `serviceAccount:${email}` : email;
    expect(shown(plan('google_service_account', { account_id, project }))).toMatchObject({ email, member, name: '?' });
  });

  it('passes on the mark of a made-up id', () => {
    const account_id = withMarks(valueOf('robot'), MADE_UP);
    expect(at(plan('google_service_account', { account_id, project: 'p' }), 'email').marks).toBe(MADE_UP);
  });
});

it('knows the parts of a time_static only when it is given a time', () => {
  expect(shown(plan('time_static'))).toMatchObject({ id: '?', unix: '?', rfc3339: '?' });
  expect(shown(plan('time_static', { rfc3339: '2020-01-01T00:00:00Z' }))).toMatchObject({ id: '~', unix: '~' });
});

it('validates a resource as a known object of typed unknowns, none sensitive', () => {
  const password = unknownInstance(schemaOf('random_password'), ORIGIN);
  expect(new Set(Object.values(shown(password)))).toEqual(new Set(['?']));
  expect([printType(typeOf(at(password, 'length'))), password.deep & SENSITIVE]).toEqual(['number', 0]);
  expect(typeOf(unknownInstance(schemaOf('random_password', { mode: 'ephemeral' }), ORIGIN)).kind).toBe('any');
});
