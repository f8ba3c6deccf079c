import { DateTime, FixedOffsetZone, IANAZone, Info, type Zone } from "luxon";
import { Fault, type Place } from "../base/fault.ts";
import { clip } from "../base/words.ts";

/** Which of the first two numbers of `03/04/2027` is the day. */
export type DateOrder = "day first" | "month first";

export interface TimeSetting {
  zone?: Zone;
  order?: DateOrder;
  /** Names the value in a message, as in "--due". */
  what: string;
  place?: Place;
}

const CLOCK =
  /(?<![\d:+-])(?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?\s*(?:(?<half>[ap])\.?\s?m\b\.?)?\s*(?<offset>(?:utc|gmt)?\s?[+-]\d\d?(?::?\d\d)?|[a-z]{1,5})?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const MONTHS = Info.months("long", { locale: "en" }).map((month) => month.toLowerCase());
const DATE_WORDS = [
  ...MONTHS,
  ...Info.weekdays("long", { locale: "en" }).map((day) => day.toLowerCase()),
  "the",
];
const FORM = "Write it as 2027-04-11 23:59.";

export function zoneNamed(name: string, what: string): Zone {
  const zone = IANAZone.isValidZone(name) ? IANAZone.create(name) : offsetZone(name);
  if (zone) return zone;
  throw new Fault(`${what} is "${name}", which is no time zone. Name one such as America/Los_Angeles.`);
}

/** A cell that has lost its format holds a date as the days since the spreadsheets' day zero. */
export function spelledOut(cell: string | undefined): string | undefined {
  if (!cell || !/^[4-6]\d{4}([.,]\d+)?$/.test(cell)) return cell;
  const days = Number(cell.replace(",", "."));
  const time = DateTime.utc(1899, 12, 30, { locale: "en-US" }).plus({
    seconds: Math.round(days * 24 * 60 * 60),
  });
  return time.toFormat(Number.isInteger(days) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss");
}

export function hasClock(text: string): boolean {
  return CLOCK.test(text.trim());
}

/** The order that some date among `texts` settles for all, unless another contradicts it. */
export function orderOf(texts: readonly string[]): DateOrder | undefined {
  const orders = new Set(texts.flatMap((text) => ownOrder(datePart(text)) ?? []));
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** Reads a time as people and spreadsheets write it. A date alone is the end of that day. */
export function readTime(text: string, { zone, order, what, place }: TimeSetting): DateTime {
  const refuse = (reason: string): never => {
    throw new Fault(`${what} is "${clip(text, 60)}", ${reason}`, place);
  };
  const date = datePart(text);
  const [, first, , second] = YEAR_LAST.exec(date) ?? [];
  const settled = ownOrder(date) ?? order;
  if (!settled && Number(first) !== Number(second) && first !== undefined)
    refuse(`and nothing settles whether the day or the month comes first. ${FORM}`);
  const day = dayOf(date, settled) ?? refuse(`which is not a date and time. ${FORM}`);
  const clock = CLOCK.exec(text.trim())?.groups;
  const own = clock?.offset === undefined ? undefined : offsetZone(clock.offset);
  const where =
    own ??
    zone ??
    refuse(
      "and no time zone is set. Add one, as in --timezone America/Los_Angeles, or set it in the course.",
    );
  const time = DateTime.fromObject(
    { ...day, ...(clock && clockOf(clock)) },
    { zone: where, locale: "en-US" },
  );
  if (!time.isValid) refuse(`which is not on the calendar or the clock. ${FORM}`);
  // Letters such as CST stand for several zones, so they count only where they are the course's own.
  if (clock?.offset && !own && clock.offset.toUpperCase() !== time.offsetNameShort)
    refuse(`and ${clock.offset} can mean several time zones. Write an offset such as -07:00 in its place.`);
  return clock ? time : time.endOf("day");
}

export function showTime(time: DateTime): string {
  return time.toFormat(time.second === 0 ? "yyyy-MM-dd HH:mm ZZZZ" : "yyyy-MM-dd HH:mm:ss ZZZZ", {
    locale: "en-US",
  });
}

function datePart(text: string): string {
  return text
    .trim()
    .replace(CLOCK, "")
    .replace(/(\bat|(?<=\d)T|,)?\s*$/i, "");
}

function ownOrder(date: string): DateOrder | undefined {
  const [, first, separator, second] = YEAR_LAST.exec(date) ?? [];
  if (Number(second) > 12) return "month first";
  return Number(first) > 12 || separator === "." ? "day first" : undefined;
}

function dayOf(date: string, order?: DateOrder): { year: number; month: number; day: number } | undefined {
  const of = (year = "", month = "", day = ""): ReturnType<typeof dayOf> => ({
    year: Number(year.length === 2 ? `20${year}` : year),
    month: Number(month),
    day: Number(day),
  });
  const yearFirst = YEAR_FIRST.exec(date);
  if (yearFirst) return of(...yearFirst.slice(1));
  const [, first, , second, year] = YEAR_LAST.exec(date) ?? [];
  if (year) return order === "day first" ? of(year, second, first) : of(year, first, second);
  const words: string[] = date.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  // In French and Spanish, "mar." is a Tuesday.
  const isEnglish = words.every((word) => DATE_WORDS.some((name) => name.startsWith(word)));
  const isNamed = (name: string): boolean =>
    isEnglish ? words.some((word) => name.startsWith(word)) : words.includes(name);
  const month = MONTHS.findIndex(isNamed) + 1;
  const [a = "", b = "", ...rest] = date.match(/\d+/g) ?? [];
  if (month === 0 || rest.length > 0) return undefined;
  if (a.length === 4 && b !== "") return of(a, `${month}`, b);
  return b.length === 2 || b.length === 4 ? of(b, `${month}`, a) : undefined;
}

function clockOf({ hour, minute, second = "0", fraction = "0", half }: Record<string, string>): object {
  const hours = Number(hour);
  return {
    hour: half && hours <= 12 ? (hours % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hours,
    minute: Number(minute),
    second: Number(second),
    millisecond: Number(fraction.slice(0, 3).padEnd(3, "0")),
  };
}

function offsetZone(text: string): Zone | undefined {
  if (/^(z|utc|gmt)$/i.test(text)) return FixedOffsetZone.utcInstance;
  const [, sign, hours, minutes = 0] = /^(?:utc|gmt)?\s?([+-])(\d\d?):?(\d\d)?$/i.exec(text) ?? [];
  return sign
    ? FixedOffsetZone.instance(Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)))
    : undefined;
}
