export function isScript(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path);
}

/** Whether a name means a user's own module, and not something built in. */
export function isModulePath(name: string): boolean {
  return isScript(name) || /[\\/]/.test(name);
}

/** Whether a preset's name can only be that of a file. */
export function isPresetFile(name: string): boolean {
  return /\.(ya?ml|jsonc?)$|[\\/]/i.test(name);
}
