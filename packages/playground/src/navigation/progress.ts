import type { Action, Model } from '@sims/core';
import type { Session } from '../session';
import { linkTo, packActions, unpackActions, type Start } from './link';

// Each tab keeps the actions of its own games, by their links, so that a reload or Back loses none.

/** False if the browser refuses to store it. */
export function keepProgress(model: Model, link: string, { history }: Session): boolean {
  try {
    sessionStorage.setItem(`sims ${link}`, packActions(history));
    sessionStorage.setItem(`sims ${model.id}`, link);
    return true;
  } catch {
    return false;
  }
}

export function actionsSoFar(model: Model, start: Start): Action[] {
  return unpackActions(recall(linkTo(model, start)) ?? '');
}

/** The link to the game of this model that was open last. */
export function lastLink(model: Model): string | undefined {
  return recall(model.id);
}

function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(`sims ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}
