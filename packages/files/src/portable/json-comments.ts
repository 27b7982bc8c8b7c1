import stripJsonComments from 'strip-json-comments';

/** JSON with the comments and last commas of an editor blanked out. Any other text, YAML too, stays as it is. */
export function withoutJsonComments(text: string): string {
  const bare = stripJsonComments(text, { trailingCommas: true });
  return bare !== text && isJson(bare) ? bare : text;
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
