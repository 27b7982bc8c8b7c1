import type { Save, Scene } from '@sims/core';
import { drawScene, mapBounds } from '@sims/plot';
import { lineChart } from '@sims/plot/charts';
import {
  introduction,
  milestoneLabel,
  milestones,
  scene,
  seriesRow,
  summary,
  zombie,
  type SeriesRow,
  type ZombieEvent,
  type ZombieParams,
  type ZombieSimulation,
} from '@sims/zombie-sim';
import { transfer } from 'comlink';
import type { Setup, Start } from '../page';
import { replay } from '../replay';
import type { Frame } from './frame';

const MOST_INTERACTIONS = 100;
const MOST_CHART_POINTS = 300;
/** Sharp on a screen of double density. */
const MAP_SCALE = 2;

/** The outbreak, in its worker. It draws there too, so that the page has nothing to do for each agent. */
export class Engine {
  private readonly run: ZombieSimulation;
  private readonly series: SeriesRow[];
  private interactions: ZombieEvent[] = [];
  private interactionCount = 0;

  constructor({ seed, params, diceChanges, actions }: Setup) {
    this.run = zombie.create({ seed, params: params as ZombieParams, diceChanges });
    this.series = [seriesRow(this.run.metrics())];
    this.run.subscribe(() => this.series.push(seriesRow(this.run.metrics())));
    replay(actions, (action) => {
      // Nobody will see the interactions before the last timestep.
      if (this.series.length === actions.length) this.listen();
      this.run.step(action);
    });
    if (actions.length === 0) this.listen();
  }

  start(): Start {
    return { seed: this.run.seed, params: this.run.params };
  }

  save(): Save {
    return this.run.save();
  }

  /** Takes one step, and more until the time is up. */
  advance(milliseconds: number): Frame {
    const end = performance.now() + milliseconds;
    while (!this.run.done) {
      this.run.step();
      if (performance.now() >= end) break;
    }
    return this.frame();
  }

  frame(): Frame {
    const { run } = this;
    const view = run.view();
    const picture = scene(view);
    const map = drawMap(picture);
    const frame: Frame = {
      timestep: view.timestep,
      timesteps: view.timesteps,
      title: picture.title,
      map,
      legend: picture.layers.map(({ label, shape, color, x }) => ({ label, shape, color, count: x.length })),
      chart: this.chart(picture),
      introduction: introduction(run),
      interactions: this.interactions.map((event) => ({
        type: event.type,
        sentence: zombie.describe(event),
      })),
      interactionCount: this.interactionCount,
      summary: run.done ? summary(run) : undefined,
    };
    return transfer(frame, [map]);
  }

  private listen(): void {
    this.run.onAny((event) => {
      if (event.type === 'timestepStarted') [this.interactions, this.interactionCount] = [[], 0];
      else if (event.type !== 'timestepEnded' && this.interactionCount++ < MOST_INTERACTIONS)
        this.interactions.push(event);
    });
  }

  private chart({ layers }: Scene): string {
    const { length } = this.series;
    const every = Math.ceil(length / MOST_CHART_POINTS);
    const rows = this.series.filter((_, index) => index % every === 0 || index === length - 1);
    const lines = (['humans', 'zombies'] as const).map((kind) => ({
      color: layers.find(({ label }) => label === kind)?.color,
      points: rows.map((row) => ({ x: row.timestep, y: row[kind] })),
    }));
    const { timesteps, humans, zombies } = this.run.params;
    // A very long run would stay a speck at the left for most of the time that anyone watches.
    const xRange = [0, Math.max(1, Math.min(timesteps, Math.max(50, 2 * length)))] as const;
    const moments = milestones(this.run.params)
      .filter(({ timestep }) => timestep <= xRange[1])
      .map((milestone) => ({ x: milestone.timestep, label: milestoneLabel(milestone) }));
    return lineChart({
      xLabel: 'timestep',
      yLabel: 'alive',
      lines,
      moments,
      xRange,
      yRange: [0, Math.max(1, humans + zombies)],
    });
  }
}

function drawMap(picture: Scene): ImageBitmap {
  const { left, top, width, height } = mapBounds(picture);
  const canvas = new OffscreenCanvas(width * MAP_SCALE, height * MAP_SCALE);
  const context = canvas.getContext('2d')!;
  context.scale(MAP_SCALE, MAP_SCALE);
  context.translate(-left, -top);
  drawScene(context, picture);
  return canvas.transferToImageBitmap();
}
