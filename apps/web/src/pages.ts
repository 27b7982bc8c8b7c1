import { adventurePage } from './adventure/page';
import { halloweenPage } from './halloween/page';
import { mazePage } from './maze/page';
import { outbreakPage } from './outbreak/page';
import type { Page } from './page';

export const PAGES: readonly Page[] = [halloweenPage, mazePage, adventurePage, outbreakPage];
