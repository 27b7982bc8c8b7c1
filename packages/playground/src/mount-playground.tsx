import type { SimsError, Model } from '@sims/core';
import { invalidArgument, quote } from '@sims/core/internal';
import { render } from 'preact';
import { App } from './app/app';
import { AddressBar } from './navigation/address-bar';
import { Navigation } from './navigation/navigation';
import type { PlaygroundOptions } from './options';
import { pageOf } from './page';
import { adoptStyles } from './styles/adopt-styles';
import icon from './app/icon.svg';

/** A playground that stands in a page. */
export interface Playground {
  /** Ends the run on show, and empties the element. */
  unmount(): void;
}

/**
 * Shows some models in an element, each with its form, saves and links. One model alone opens at once.
 * Unless it owns the page, it touches the address only while that names one of its models, and takes a game's keys
 * only while the focus is in it.
 */
export function mountPlayground(
  element: Element,
  models: readonly Model[],
  options: PlaygroundOptions = {},
): Playground {
  checkArguments(element, models);
  const { boards = [], ownsPage = false } = options;
  const shadow = ownsPage ? undefined : (element.shadowRoot ?? element.attachShadow({ mode: 'open' }));
  const dropStyles = adoptStyles(shadow ?? document, boards);
  // An empty icon only keeps the browser from asking for /favicon.ico before this runs.
  if (ownsPage && !document.querySelector('link[rel~=icon]:not([href="data:,"])'))
    document.head.append(Object.assign(document.createElement('link'), { rel: 'icon', href: icon }));
  const pages = models.map((model) => pageOf(model, options));
  const address = new AddressBar(models, ownsPage);
  const navigation = new Navigation(pages, address);
  render(<App navigation={navigation} ownsPage={ownsPage} />, shadow ?? element);
  // Whoever follows a shared link has come for this part of the page.
  if (!ownsPage && address.link !== undefined) element.scrollIntoView();
  return {
    unmount() {
      navigation.close();
      render(null, shadow ?? element);
      dropStyles();
    },
  };
}

function checkArguments(element: unknown, models: readonly Model[]): void {
  const refuse = (problem: string): SimsError => invalidArgument(`A playground ${problem}.`);
  if (!(element instanceof Element)) throw refuse(`needs an element to stand in, not ${quote(element)}`);
  if (!(Array.isArray(models) && models.length > 0)) throw refuse('needs a list of at least one model');
  const names = (models as readonly (Partial<Model> | undefined)[]).map((model, index) => {
    if (!model?.show)
      throw refuse(`needs models from defineModel, and number ${index + 1} is ${quote(model)}`);
    return `${quote(model.id)} with rules ${model.rulesVersion!}`;
  });
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw refuse(`has two models ${twice}. Give one of them another id`);
}
