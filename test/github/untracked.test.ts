import { expect, test } from 'vitest';
import { LimitError } from '../../src/common/errors.js';
import { LIMITS } from '../../src/common/limits.js';
import { withUntracked } from '../../src/github/untracked.js';
import { diskSource } from '../../src/workspace/sources/disk-source.js';
import { folderWith } from '../support/cli.js';

test('a provider schema that an earlier step wrote may be larger than other files', () => {
  const size = LIMITS.fileBytes + 1;
  const commit = diskSource(folderWith());
  const files = withUntracked(commit, commit, diskSource(folderWith({ 'schema.json': Buffer.alloc(size) })));
  expect(files.read('schema.json', LIMITS.schemaBytes)).toHaveLength(size);
  expect(() => files.read('schema.json')).toThrow(LimitError);
});
