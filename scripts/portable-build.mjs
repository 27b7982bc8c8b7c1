import { parse } from 'acorn';

/** Values that every bundler knows it may drop. */
const PLAIN = new Set(['Literal', 'ArrowFunctionExpression', 'FunctionExpression']);

/**
 * Rewrites each top-level declaration of the ES module, in two ways. Both are safe in core and the models,
 * where the linter allows only constants at the top.
 *
 * esbuild has made it a `var`, which V8 must load and check at each use, and that slows the outbreak markedly.
 * So it becomes a `const` again. And its value is marked as pure, or a user's bundler would have to keep every
 * table and schema, with all that they name, for the sake of one class.
 */
const constantAndPure = {
  name: 'constant-and-pure',
  renderChunk(code) {
    if (this.format !== 'esm') return;
    const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    for (const { start, end, declarations = [] } of body.toReversed()) {
      const [{ id, init } = {}, ...others] = declarations;
      if (!init || id.type !== 'Identifier' || others.length > 0) continue;
      const constant = `const ${id.name} = ${code.slice(init.start, init.end)};`;
      // The inner constant gives a class its name.
      const pure = `const ${id.name} = /* @__PURE__ */ (() => { ${constant} return ${id.name}; })();`;
      code = code.slice(0, start) + (PLAIN.has(init.type) ? constant : pure) + code.slice(end);
    }
    return { code };
  },
};

/** esbuild calls a class that refers to itself `_Name`, which errors and stack traces would then show. */
const trueClassNames = {
  name: 'true-class-names',
  renderChunk(code) {
    for (const [, name] of code.matchAll(/ = class _(\w+)/g))
      code = code.replace(new RegExp(`\\b_${name}\\b`, 'g'), name);
    return { code };
  },
};

/**
 * A field that holds an arrow function compiles to `this.name = () => …`, and V8 puts such a function among its old
 * objects. From there it keeps a whole run alive long after its end, which costs a loop of short runs a third of its
 * time. V8 goes by the spelling, so `(0, () => …)` is enough.
 */
const youngFunctions = {
  name: 'young-functions',
  renderChunk(code) {
    const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    const members = body.flatMap((node) => classIn(node)?.body.body ?? []);
    const statements = members.flatMap(({ kind, value }) => (kind === 'constructor' ? value.body.body : []));
    for (const { expression } of statements.toReversed()) {
      if (expression?.right?.type !== 'ArrowFunctionExpression') continue;
      const { start, end } = expression.right;
      code = `${code.slice(0, start)}(0, ${code.slice(start, end)})${code.slice(end)}`;
    }
    return { code };
  },
};

function classIn({ declarations }) {
  const init = declarations?.[0].init;
  return init?.type === 'ClassExpression' ? init : undefined;
}

/** tsup's options for core and the models, which run anywhere. */
export const portableBuild = {
  entry: ['src/index.ts', 'src/internal.ts'],
  // In CommonJS too, so that all entries share one copy of each class.
  splitting: true,
  format: ['esm', 'cjs'],
  platform: 'neutral',
  dts: true,
  clean: true,
  plugins: [trueClassNames, youngFunctions, constantAndPure],
};
