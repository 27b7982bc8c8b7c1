import type { Board } from '../board';
import base from './base.css';
import controls from './controls.css';
import form from './form.css';
import game from './game.css';
import home from './home.css';
import modelPage from './model-page.css';
import plain from './plain.css';
import whatIf from './what-if.css';

/** Gives a function that takes them away again. */
export function adoptStyles(root: Document | ShadowRoot, boards: readonly Board[]): () => void {
  const sheet = new CSSStyleSheet();
  const own = boards.flatMap(({ styles }) => styles ?? []);
  sheet.replaceSync([base, controls, home, modelPage, game, form, plain, whatIf, ...own].join('\n'));
  root.adoptedStyleSheets.push(sheet);
  return () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
