import { quote } from '@sims/core/internal';
import { DateTime } from 'luxon';
import { badRow, type SheetRow } from './sheet';

/** Luxon's formats, with a space for any separator. */
const FORMATS = [
  'yyyy M d',
  'yyyy M',
  'd MMM yyyy',
  'd MMMM yyyy',
  'MMM d yyyy',
  'MMMM d yyyy',
  'd MMM yy',
  'MMM yyyy',
  'MMMM yyyy',
];
const DAY_FIRST = ['d M yyyy', 'd M yy'];
const MONTH_FIRST = ['M d yyyy', 'M d yy'];
const OPTIONS = { zone: 'utc', locale: 'en-US' };
const ISO_WEEK = /^\d{4}-?W\d\d/;
const ISO_WITHOUT_DASHES = /^\d{8}$/;
/** Where dates have points, the day comes first. */
const WITH_POINTS = /^\d+\. ?\d+\. ?\d+$/;
const MIDNIGHT = /(T|,? )(0?0:00(:00(\.0+)?)?(Z|[+-]\d\d:?\d\d)?|12:00(:00)? AM)$/i;
const TIME_OF_DAY = /\d:\d\d/;
/** Years of two digits that seem further apart than this may be of two centuries. */
const MOST_YEARS_APART = 50;

/** The text of a date, and where it stands. */
export interface DateCell extends Pick<SheetRow, 'place'> {
  readonly text: string;
}

/** Days at midnight in UTC. All have day and month in the same order. Throws `INVALID_FILE`. */
export function readDates(cells: readonly DateCell[]): DateTime<true>[] {
  const dayFirst = cells.map(({ text }) => dateOf(text, DAY_FIRST));
  const monthFirst = cells.map(({ text }) => dateOf(text, WITH_POINTS.test(text) ? DAY_FIRST : MONTH_FIRST));
  const bad = cells.find((_, index) => !dayFirst[index] && !monthFirst[index]);
  if (bad) {
    const problem = TIME_OF_DAY.test(bad.text)
      ? 'has a time of day, and only whole days are read'
      : 'is no date';
    throw badRow(bad, `${quote(bad.text)} ${problem}. Write it like 2031-03-01.`);
  }

  const [dates, others] = [dayFirst, monthFirst].filter((all): all is DateTime<true>[] => all.every(Boolean));
  if (!dates) {
    const one = cells[monthFirst.indexOf(undefined)]!;
    const other = cells[dayFirst.indexOf(undefined)]!;
    throw badRow(
      other,
      `${quote(other.text)} has the month first, but ${quote(one.text)} has the day first.`,
    );
  }
  const doubt = others ? dates.findIndex((date, index) => !date.equals(others[index]!)) : -1;
  if (doubt >= 0) {
    const [one, other] = [dates[doubt]!, others![doubt]!].map((date) => date.toFormat('d MMMM'));
    throw badRow(
      cells[doubt]!,
      `${quote(cells[doubt]!.text)} may be ${one!} or ${other!}, and no other date shows which. Write dates like 2031-03-01.`,
    );
  }
  const isCenturyInDoubt = ({ text }: DateCell, index: number): boolean =>
    !/\d{4}/.test(text) && Math.abs(dates[index]!.year - dates[0]!.year) > MOST_YEARS_APART;
  const short = cells.find(isCenturyInDoubt);
  if (short)
    throw badRow(short, `${quote(short.text)} does not tell its century. Write years with four digits.`);
  return dates;
}

function dateOf(text: string, formats: readonly string[]): DateTime<true> | undefined {
  const day = text.replace(MIDNIGHT, '');
  if (TIME_OF_DAY.test(day)) return undefined;
  if (ISO_WEEK.test(day) || ISO_WITHOUT_DASHES.test(day)) {
    const date = DateTime.fromISO(day, OPTIONS);
    return date.isValid ? date : undefined;
  }
  const words = day.replace(/[\s,./-]+/g, ' ');
  for (const format of [...FORMATS, ...formats]) {
    const date = DateTime.fromFormat(words, format, OPTIONS);
    if (date.isValid) return date;
  }
  return undefined;
}
