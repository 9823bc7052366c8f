import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

const impure = 'This layer is pure: take time and randomness as arguments.';

export default ts.config(
  { ignores: ['dist', 'release', '.tap', 'test/fixtures'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'prefer-const': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['src/screens/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', { name: 'process', message: 'Ask the client layer.' }] },
  },
  {
    files: ['src/screens/panels/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/parts.js'],
              importNames: ['ServerContext'],
              message: 'Name the parts that it uses.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['src/{protocol,content,court,room,case}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'Buffer', 'performance', 'setTimeout', 'setInterval', 'setImmediate', 'fetch'].map(
          (name) => ({ name, message: impure }),
        ),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: impure },
        { object: 'Math', property: 'random', message: impure },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: impure },
      ],
    },
  },
);
