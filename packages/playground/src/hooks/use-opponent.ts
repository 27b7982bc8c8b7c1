import { useEffect } from 'preact/hooks';
import type { Turn } from '../session/sides';
import { useAttempt } from './use-attempt';

/** Calls `play` once for each position in which a policy is to move against a person, when that has been drawn. */
export function useOpponent({ isOpponents }: Turn, position: unknown, play: () => unknown): void {
  const attempt = useAttempt();
  useEffect(() => {
    if (isOpponents) void attempt(play);
  }, [isOpponents, position]);
}
