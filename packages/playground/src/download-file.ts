/** A browser may read the file some time after the click. */
const DOWNLOAD_TIME_MS = 60_000;

/** Has the browser save some text. `type` is its media type. */
export function downloadFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME_MS);
}
