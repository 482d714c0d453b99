// Writes schemas/preplan.schema.json from the definition that validates `.preplan.yml`.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { toJSONSchema } from 'zod';
import { configSchema } from '../src/workspace/config-schema.js';

const file = new URL('../schemas/preplan.schema.json', import.meta.url);
const schema = JSON.stringify(toJSONSchema(configSchema, { target: 'draft-7' }), null, 2);
writeFileSync(file, await format(schema, { ...(await resolveConfig(file)), parser: 'json' }));
