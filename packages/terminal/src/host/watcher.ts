/** Something that follows a run: a screen, or a file being written. None of them changes the run. */
export interface Watcher {
  /** At the start, and after every step. */
  update?(): void;
  /** Once, however the run ends. */
  finish?(): void;
  /** Instead of all that, when the run cannot start. */
  discard?(): void;
}

/** A file or folder that an option asks for. */
export interface FileRequest {
  readonly option: string;
  readonly path: string;
  /** Fails if the place cannot be written, and leaves what is there as it is. */
  open(): Watcher | Promise<Watcher>;
}

/** No request if the option was not given. */
export function request(
  option: string,
  path: string | undefined,
  open: (path: string) => ReturnType<FileRequest['open']>,
): FileRequest[] {
  return path === undefined ? [] : [{ option, path, open: () => open(path) }];
}
