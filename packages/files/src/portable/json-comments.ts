import stripJsonComments from 'strip-json-comments';

/** JSON with the comments and last commas of an editor blanked out. Any other text, YAML too, stays as it is. */
export function withoutJsonComments(text: string): string {
  const bare = stripJsonComments(text, { trailingCommas: true });
  try {
    if (bare !== text) JSON.parse(bare);
    return bare;
  } catch {
    return text;
  }
}
