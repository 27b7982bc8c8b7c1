export default function* (game) { for (;;) yield game.actions().toSorted((a,b)=>b.at(-1)-a.at(-1))[0]; }
