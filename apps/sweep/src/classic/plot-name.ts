/** `h30-z05-r1.png`. */
export function plotName(humans: number, zombies: number, replicate: number): string {
  return `h${humans}-z${String(zombies).padStart(2, '0')}-r${replicate}.png`;
}
