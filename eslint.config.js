import tseslint from 'typescript-eslint';

// A folder imports only from those before it.
const LAYERS =
  'common syntax releases values evaluate providers workspace plans simulate rules analysis report github'.split(' ');

export default tseslint.config(
  { ignores: ['dist', '.build-*'] },
  ...tseslint.configs.strict,
  { rules: { '@typescript-eslint/no-non-null-assertion': 'off', eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'max-lines': ['error', 450],
    },
  },
  ...LAYERS.map((layer, index) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: `^(\\.\\./)+(${[...LAYERS.slice(index + 1), 'cli', 'action', 'index'].join('|')})(/|\\.js$)` },
          ],
        },
      ],
    },
  })),
);
