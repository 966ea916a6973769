import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const MARKUP_FROM_TEXT = {
  selector:
    ':matches(Identifier, JSXIdentifier)[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]',
  message: "Pupils' text must stay text.",
};

const AT_IMPORT = ':not(:function *, PropertyDefinition[static=false] *)';
const OWNERLESS = 'State, effects and listeners belong to the App, a Lesson or the Marking, and not to a module.';

const STATE_WITHOUT_OWNER = [
  `CallExpression[callee.name=/^(signal|computed|effect|addEventListener|setInterval|setTimeout)$/]${AT_IMPORT}`,
  `CallExpression[callee.property.name=/^(subscribe|watch|addEventListener)$/]${AT_IMPORT}`,
  `NewExpression[callee.name=/^(App|Lesson|Marking|Library|Notices|Core|Lifetime|Turns|Queue|EditorView|.*Observer)$/]${AT_IMPORT}`,
  ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
].map((selector) => ({ selector, message: OWNERLESS }));

const STATEMENT_AT_IMPORT = { selector: 'Program > ExpressionStatement', message: OWNERLESS };

const COUNTER_AS_EVENT = {
  selector: 'UpdateExpression > MemberExpression.argument[property.name="value"]',
  message: 'Do not count in a signal to announce an event: call the owner, or replace the object.',
};

const LATE_LISTENER = {
  selector: 'CallExpression[callee.name="useEffect"] Identifier[name="addEventListener"]',
  message: 'useEffect runs after the next paint, and a quick press comes before it: use useLayoutEffect.',
};

function forbid(...kinds) {
  return { 'no-restricted-syntax': ['error', MARKUP_FROM_TEXT, LATE_LISTENER, ...kinds] };
}

export default defineConfig(
  {
    files: ['**/*.{ts,tsx}'],
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      ...forbid(),
    },
  },
  { files: ['src/**/*.{ts,tsx}'], rules: forbid(...STATE_WITHOUT_OWNER, COUNTER_AS_EVENT, STATEMENT_AT_IMPORT) },
  // The two entry points have to start something.
  { files: ['src/main.tsx', 'src/core/worker.ts'], rules: forbid(...STATE_WITHOUT_OWNER, COUNTER_AS_EVENT) },
);
