export { figureSvg } from './figures/figure';
export type { Figure } from './figures/figure';
export { figureFiles } from './figures/figure-files';
export { reportPage } from './page/report-page';
export { figuresOf } from './report';
export type { Report } from './report';
export { studyReport } from './study-report';
export { sweepReport } from './sweep-report';
