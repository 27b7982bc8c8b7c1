import { SimsError, type Model, type Save } from '@sims/core';
import { parseSave, printable } from '@sims/core/internal';
import { codeOf, destinationOf, saveText, writeWholeFile, writing } from '@sims/files';
import { readSave } from '@sims/files/documents';
import { constants, copyFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stderr } from '../io';

/** Writes the saves of one run, and loses nothing that stood in their place. */
export class SaveWriter {
  /** `earlier` has the positions that this run was loaded at or has saved. After an undo it may have left them. */
  constructor(
    private readonly model: Model,
    private readonly earlier: Save[],
  ) {}

  /** Throws `INVALID_ARGUMENT` if a file that is no save is there. */
  check(path: string): void {
    saveAt(path);
  }

  /** An earlier position of this run is replaced. Any other save is first moved aside. */
  write(save: Save, path: string): void {
    const old = saveAt(path);
    if (old && ![save, ...this.earlier].some((later) => this.leadsTo(old, later))) {
      const aside = writing(path, () => copyAside(path));
      stderr.line(printable(`${path} held another run, which is now in ${aside}.`));
    }
    writeWholeFile(path, saveText(save));
    this.earlier.push(save);
  }

  private leadsTo(old: Save, later: Save): boolean {
    const setUpOf = ({ model, rulesVersion, seed, params }: Save): unknown[] => [
      model,
      rulesVersion,
      seed,
      this.completeParams(params),
    ];
    const diceSoFar = later.diceChanges.filter(({ at }) => at <= old.actions.length);
    return (
      isDeepStrictEqual(setUpOf(old), setUpOf(later)) &&
      isDeepStrictEqual(old.diceChanges, diceSoFar) &&
      old.actions.every((action, index) => action === later.actions[index])
    );
  }

  /** A save may leave out defaults. Those of another model stay as they are. */
  private completeParams(params: Save['params']): unknown {
    try {
      return this.model.params.resolve(params);
    } catch {
      return params;
    }
  }
}

/** Throws `INVALID_ARGUMENT` if `option`, which writes something else, would replace a save. */
export function refuseToReplaceSave(option: string, path: string): void {
  if (!holdsData(path) || !isSave(path)) return;
  throw new SimsError('INVALID_ARGUMENT', `${option} would overwrite ${path}, which is a save.`);
}

function isSave(path: string): boolean {
  try {
    return saveAt(path) !== undefined;
  } catch {
    return false;
  }
}

/** The save in a file. Nothing where there is nothing to lose: no file, an empty one, a device or a pipe. */
function saveAt(path: string): Save | undefined {
  if (!holdsData(path)) return undefined;
  try {
    return parseSave(readSave(path));
  } catch (cause) {
    const message = `${path} is not a save that Sims can read, so it is left as it is. Name another file, or delete it.`;
    throw new SimsError('INVALID_ARGUMENT', message, { cause });
  }
}

/** Copies `game.json` to the first free name of `game.1.json`, `game.2.json` and so on. */
function copyAside(path: string): string {
  const ending = extname(path);
  const stem = path.slice(0, path.length - ending.length);
  for (let number = 1; ; number++) {
    const aside = `${stem}.${number}${ending}`;
    try {
      copyFileSync(path, aside, constants.COPYFILE_EXCL);
      return aside;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

/** Whether writing to `path` would replace something. Through a name like /dev/stdout, a file is only added to. */
function holdsData(path: string): boolean {
  return writing(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats !== undefined && stats.isFile() && stats.size > 0 && typeof destinationOf(path) === 'string';
  });
}
