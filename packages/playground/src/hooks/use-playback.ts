import type { Model } from '@sims/core';
import { paceOf } from '@sims/core/internal';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAttempt } from './use-attempt';
import { useSetting } from './use-setting';

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 10, 30, Infinity];

/** The speed that is nearest to a model's pace. */
export function speedOf(model: Model): number {
  const distance = (speed: number): number => Math.abs(1000 / speed - paceOf(model));
  return SPEEDS.toSorted((one, other) => distance(one) - distance(other))[0]!;
}

export interface Playback {
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly setPlaying: (isPlaying: boolean) => void;
  readonly setSpeed: (speed: number) => void;
}

/**
 * Calls `step` again and again while playing, each time after the last has finished, until it gives false.
 * A step that waits for something can ask `isStopped` whether it is still wanted.
 */
export function usePlayback(
  step: (speed: number, isStopped: () => boolean) => boolean | Promise<boolean>,
  usualSpeed: number,
): Playback {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useSetting('speed', usualSpeed);
  const attempt = useAttempt();
  const latestStep = useRef(step);
  latestStep.current = step;
  const lastStepTime = useRef(-Infinity);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    const schedule = (): void => {
      const wait = lastStepTime.current + 1000 / speed - performance.now();
      timer = setTimeout(() => void tick(), Math.max(0, wait));
    };
    const tick = async (): Promise<void> => {
      lastStepTime.current = performance.now();
      const goesOn = await attempt(() => latestStep.current(speed, () => isStopped));
      if (isStopped) return;
      if (goesOn) schedule();
      else setPlaying(false);
    };
    schedule();
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [isPlaying, speed]);

  return { isPlaying, speed, setPlaying, setSpeed };
}
