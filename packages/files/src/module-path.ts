/** Whether a name means a user's own module, and not something built in. */
export function isModulePath(name: string): boolean {
  return /\.[cm]?[jt]sx?$|[\\/]/.test(name);
}
