/**
 * A tsup plugin. esbuild turns every top-level `const` and `class` into a `var`, which V8 must load and
 * check at each use, and that slows the outbreak markedly. Turning them back is safe
 * in core and the models, where the linter allows nothing else at the top.
 */
export const keepConst = {
  name: 'keep-const',
  renderChunk: (code) => ({ code: code.replace(/^var (?=[\w$]+ = )/gm, 'const ') }),
};
