/** Writes docs/rules.md from the manual entries that stand beside the rules. */
import { writeFileSync } from 'node:fs';
import { rulesPage } from './rules-page.js';

writeFileSync(new URL('../docs/rules.md', import.meta.url), rulesPage());
