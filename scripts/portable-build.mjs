/**
 * esbuild turns every top-level `const` and `class` into a `var`, which V8 must load and check at each use,
 * and that slows the outbreak markedly. Turning them back is safe in core and the models, where the linter
 * allows nothing else at the top.
 */
const keepConst = {
  name: 'keep-const',
  renderChunk(code) {
    if (this.format === 'esm') return { code: code.replace(/^var (?=[\w$]+ = )/gm, 'const ') };
  },
};

/** tsup's options for core and the models, which run anywhere. */
export const portableBuild = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  dts: true,
  clean: true,
  plugins: [keepConst],
};
