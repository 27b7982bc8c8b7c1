import { stdout } from '@sims/terminal';
import {
  introduction,
  textMap,
  zombie,
  type TextMapOptions,
  type ZombieEvent,
  type ZombieSimulation,
} from '@sims/zombie-sim';
import { colors } from '../colors';
import type { Watcher } from '../run/watcher';

/** Lines left above the map, for the latest interactions. */
const ROOM_FOR_EVENTS = 9;
const SHORTEST_MAP = 7;

const MARK_COLORS = {
  humans: colors.cyan,
  zombies: colors.red,
  both: colors.magenta,
  food: colors.yellow,
  water: colors.blue,
  medkits: colors.green,
};
const EVENT_COLORS: Partial<Record<ZombieEvent['type'], (text: string) => string>> = {
  turned: colors.red,
  humanDied: colors.yellow,
  zombieDied: colors.cyan,
  timestepEnded: colors.dim,
};
const paint: TextMapOptions['paint'] = (mark, thing) => MARK_COLORS[thing](mark);

/** Every event as a line. In a terminal the map stays below them, and is drawn again after each timestep. */
export function outbreakScreen(run: ZombieSimulation): Watcher {
  let mapHeight = 0;
  stdout.lines(introduction(run));

  const stopListening = run.onAny((event) => {
    if (stdout.closed) return stopListening();
    if (mapHeight > 0) stdout.write(`\r\x1b[${mapHeight}A\x1b[J`);
    mapHeight = 0;
    const sentence = zombie.describe(event);
    if (event.type === 'timestepStarted') stdout.lines(['', colors.bold(sentence)]);
    else stdout.line(`  ${EVENT_COLORS[event.type]?.(sentence) ?? sentence}`);
  });

  return {
    update() {
      if (!stdout.isTerminal) return;
      const { columns, rows } = stdout.size;
      const map = textMap(run.view(), {
        columns: columns - 1,
        rows: Math.max(SHORTEST_MAP, rows - ROOM_FOR_EVENTS),
        paint,
      });
      stdout.lines(map);
      mapHeight = stdout.canRedraw && map.length < rows ? map.length : 0;
    },
  };
}
