import { quote, SimsError, type Model } from '@sims/core';
import { expose, proxy, type ProxyMarked } from 'comlink';
import { Engine } from '../plain/engine';
import type { Setup } from '../session';

export interface Engines {
  open(id: string, rulesVersion: number, setup: Setup): Promise<Engine & ProxyMarked>;
}

/** In a worker: runs and draws these models for a playground. */
export function serveModels(models: readonly Model[]): void {
  const engines: Engines = {
    async open(id, rulesVersion, setup) {
      const model = models.find((one) => one.id === id && one.rulesVersion === rulesVersion);
      if (!model) throw new SimsError('UNKNOWN_MODEL', `The worker was given no model ${quote(id)}.`);
      return proxy(await Engine.open(model, setup));
    },
  };
  expose(engines);
  postMessage('ready');
}
