import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const MODELS = ['halloween', 'rpsls-maze', 'rpg-party', 'zombie-sim'];
const LIBRARIES = [
  'core',
  'agents',
  ...MODELS,
  'plot',
  'playground',
  'experiment',
  'report',
  'terminal',
  'files',
];

/** Imports point down only: each folder, with the packages that it may import. */
const LAYERS = [
  { folders: ['packages/core'], below: [], portable: true },
  { folders: ['agents', ...MODELS].map((name) => `packages/${name}`), below: ['core'], portable: true },
  { folders: ['packages/plot', 'packages/files'], below: ['core'] },
  { folders: ['packages/experiment'], below: ['core', 'files'] },
  { folders: ['packages/report'], below: ['core', 'plot', 'experiment'] },
  { folders: ['packages/terminal'], below: ['core', 'files', 'plot'] },
  { folders: ['packages/playground'], below: ['core', 'files', 'plot', 'experiment', 'report'] },
  { folders: ['packages/playground'], part: 'boards/', below: ['core', ...MODELS] },
  { folders: ['apps/*'], below: LIBRARIES },
];

/** Engines may round these differently, or they do not come from the seed. */
const UNREPEATABLE_MATH =
  'random pow exp expm1 log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh';

/** What a reader must stop and work out. */
const CLEVER = [
  {
    selector: ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
    message: 'Give an assignment a statement of its own.',
  },
  {
    selector: 'ConditionalExpression ConditionalExpression:not(ConditionalExpression :function *)',
    message: 'Write nested conditions with if, or name the inner one.',
  },
];

function layerRules({ folders, part = '', below, portable }) {
  const allowed = below.map((name) => `(?!${name}(\\W|$))`).join('');
  const forbidden = [
    {
      regex: `^@sims\\W${allowed}`,
      message: `Imports point down only: to ${below.join(', ') || 'nothing'}.`,
    },
    {
      regex: `^(\\.\\.\\W)+(packages|apps|(${[...LIBRARIES, 'cli', 'sweep', 'web'].join('|')})\\W(src|dist))\\W`,
      message: 'Import another package by its name.',
    },
    ...(portable ? [{ regex: '^node:', message: 'This package runs in a browser too.' }] : []),
  ];
  const dynamicImports = forbidden.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex}/]`,
    message,
  }));
  const syntax = [...CLEVER, ...dynamicImports];
  const portableRules = {
    'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'console', 'process', 'Intl'],
    'no-restricted-properties': [
      'error',
      ...UNREPEATABLE_MATH.split(' ').map((property) => ({ object: 'Math', property })),
    ],
    'no-restricted-syntax': [
      'error',
      ...syntax,
      { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines may round ** differently.' },
      { selector: 'Program > VariableDeclaration[kind!="const"]', message: 'Keep no state in a module.' },
    ],
  };
  return {
    files: folders.map((folder) => `${folder}/src/${part}**`),
    rules: {
      'no-restricted-imports': ['error', { patterns: forbidden, paths: portable ? builtinModules : [] }],
      'no-restricted-syntax': ['error', ...syntax],
      ...(portable && portableRules),
    },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', '**/out', '.cache', '**/.turbo']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      'no-multi-assign': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
      'no-restricted-syntax': ['error', ...CLEVER],
    },
  },
  { ignores: ['**/src/**'], languageOptions: { globals: globals.node } },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { project: 'tsconfig.all.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // A hook names the arguments that its overrides get, though it has no use for them itself.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // With noUncheckedIndexedAccess, `!` is how an index that is known to be in range is written.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  LAYERS.map(layerRules),
);
