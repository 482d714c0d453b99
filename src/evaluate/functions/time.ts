import { makeNumber, makeOpaque, makeUnknown } from '../../values/make.js';
import { NUMBER, STRING } from '../../values/types.js';
import { A_STRING, ofStrings, refuse, textOf, type Declarations } from './declaration.js';

export interface Moment {
  /** The time on the local clock, held as if that were UTC. */
  readonly clock: Date;
  readonly nanoseconds: bigint;
  /** Minutes ahead of UTC. */
  readonly offset: number;
}

const COST = [40, 40] as const;
const SECOND = 1_000_000_000n;
const UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: 1_000_000n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND,
};
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** From year, month, day, hour, minute, second, fraction and zone, as text. Undefined if there is no such time. */
export function momentOf(fields: readonly (string | undefined)[]): Moment | undefined {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = fields.map((field) => Number(field ?? 0));
  const [fraction = '', zone = 'Z'] = fields.slice(6);
  const [zoneHours, zoneMinutes] = [Number(zone.slice(1, 3)), Number(zone.slice(4))];
  const clock = new Date(0);
  clock.setUTCFullYear(year, month - 1, day);
  if (clock.getUTCMonth() !== month - 1 || Math.max(hour, zoneHours) > 23) return undefined;
  if (Math.max(minute, second, zoneMinutes) > 59) return undefined;
  clock.setUTCHours(hour, minute, second);
  const offset = (zone.startsWith('-') ? -1 : 1) * (zoneHours * 60 + zoneMinutes);
  return { clock, nanoseconds: BigInt(fraction.slice(0, 9).padEnd(9, '0')), offset };
}

function parseTimestamp(text: string, argument: number): Moment {
  const fields = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)$/.exec(text);
  return (fields && momentOf(fields.slice(1))) ?? refuse('the text is no RFC 3339 timestamp', argument);
}

function parseDuration(text: string): bigint {
  const terms = text.replace(/^[+-]/, '');
  let [total, consumed] = [0n, 0];
  for (const [term, whole, fraction = '', unit] of terms.matchAll(
    /(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?([nuµμm]?s|m|h)/gy,
  )) {
    total += (BigInt(whole + fraction) * UNITS[unit!]!) / 10n ** BigInt(fraction.length);
    consumed += term.length;
  }
  if (terms !== '0' && (consumed === 0 || consumed < terms.length || total >= 1n << 63n)) {
    refuse('the text is no duration', 1);
  }
  return text.startsWith('-') ? -total : total;
}

const padded = (number: number, width: number): string => String(number).padStart(width, '0');

function zoneOf({ offset }: Moment, separator: string): string {
  const minutes = Math.abs(offset);
  return `${offset < 0 ? '-' : '+'}${padded(Math.floor(minutes / 60), 2)}${separator}${padded(minutes % 60, 2)}`;
}

function verbsOf(moment: Moment): Map<string, string> {
  const { clock, offset } = moment;
  const [month, day] = [MONTHS[clock.getUTCMonth()]!, DAYS[clock.getUTCDay()]!];
  const half = clock.getUTCHours() < 12 ? 'am' : 'pm';
  const numbers = {
    M: clock.getUTCMonth() + 1,
    D: clock.getUTCDate(),
    h: clock.getUTCHours(),
    H: clock.getUTCHours() % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds(),
  };
  const verbs = new Map(
    Object.entries({
      YYYY: padded(clock.getUTCFullYear(), 4),
      YY: padded(clock.getUTCFullYear() % 100, 2),
      MMMM: month,
      MMM: month.slice(0, 3),
      EEEE: day,
      EEE: day.slice(0, 3),
      AA: half.toUpperCase(),
      aa: half,
      ZZZZZ: zoneOf(moment, ':'),
      ZZZZ: zoneOf(moment, ''),
      ZZZ: offset === 0 ? 'UTC' : zoneOf(moment, ''),
      Z: offset === 0 ? 'Z' : zoneOf(moment, ':'),
    }),
  );
  for (const [letter, number] of Object.entries(numbers)) {
    verbs.set(letter, String(number)).set(letter + letter, padded(number, 2));
  }
  return verbs;
}

function formatMoment(layout: string, moment: Moment): string {
  const verbs = verbsOf(moment);
  let quoted = false;
  const text = layout.replace(/''?|([A-Za-z])\1{0,5}/g, (token) => {
    if (token === "''") return "'";
    if (token !== "'") return quoted ? token : (verbs.get(token) ?? refuse('the format has an unknown verb', 0));
    quoted = !quoted;
    return '';
  });
  return quoted ? refuse('the format leaves a quote open', 0) : text;
}

export const printMoment = (moment: Moment): string => formatMoment("YYYY-MM-DD'T'hh:mm:ssZ", moment);

function timeadd(timestamp: string, duration: string): string {
  const moment = parseTimestamp(timestamp, 0);
  const added = moment.nanoseconds + parseDuration(duration);
  const seconds = added / SECOND - (added % SECOND < 0 ? 1n : 0n);
  return printMoment({ ...moment, clock: new Date(moment.clock.getTime() + Number(seconds) * 1000) });
}

const instantOf = ({ clock, nanoseconds, offset }: Moment): bigint =>
  BigInt(clock.getTime() / 1000 - offset * 60) * SECOND + nanoseconds;

export const TIME_FUNCTIONS: Declarations = {
  formatdate: ofStrings((layout, timestamp) => formatMoment(layout, parseTimestamp(timestamp, 1)), COST),
  timeadd: { ...ofStrings(timeadd, COST), nullable: true },
  timecmp: {
    parameters: [A_STRING, A_STRING],
    returns: NUMBER,
    cost: COST,
    run(args) {
      const [a, b] = args.map((timestamp, position) => instantOf(parseTimestamp(textOf(timestamp), position)));
      return makeNumber(Math.sign(Number(a! - b!)));
    },
  },
  timestamp: { parameters: [], returns: STRING, run: () => makeUnknown(STRING) },
  plantimestamp: { parameters: [], returns: STRING, run: () => makeOpaque(STRING) },
};
