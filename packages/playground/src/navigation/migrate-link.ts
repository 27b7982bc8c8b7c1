/**
 * Gives a link of version 1 the seal of version 2, and leaves any other as it is. Version 1 is in old links and
 * kept games, and is what people write by hand. What `linkTo` once wrote becomes the very text that it writes now.
 */
export function migrateLink(link: string): string {
  const start = link.indexOf('?') + 1;
  const query = link.slice(start);
  if (start === 0 || query === '' || new URLSearchParams(query).has('link')) return link;
  // Version 1 encoded a last full stop, which a chat program would have left out of the link.
  const parts = query.replace(/%2E$/, '.').split('&');
  parts.splice(1, 0, 'link=2');
  return `${link.slice(0, start)}${parts.join('&')}&end`;
}
