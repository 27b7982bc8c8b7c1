import type { Model } from '@sims/core';
import { expose } from 'comlink';
import type { Board } from '../board';
import { Backend } from './backend';

/** In a worker: runs and draws these models for a playground, and runs the solvers of these boards. */
export function serveModels(models: readonly Model[], boards: readonly Board[] = []): void {
  expose(new Backend(models, boards));
  postMessage('ready');
}
