// Small parts that describe a binary layout once, for writing and for reading.
import type { Point } from "../../rules/geometry.ts";
import { type ByteReader, type ByteWriter, DamagedFrame } from "./bytes.ts";

export interface Codec<T> {
  write(writer: ByteWriter, value: T): void;
  read(reader: ByteReader): T;
}

type Fields<T> = { [Name in keyof T]: Codec<T[Name]> };

export const byte: Codec<number> = {
  write: (writer, value) => writer.byte(value),
  read: (reader) => reader.byte(),
};
export const uint: Codec<number> = {
  write: (writer, value) => writer.uint(value),
  read: (reader) => reader.uint(),
};
export const float: Codec<number> = {
  write: (writer, value) => writer.float(value),
  read: (reader) => reader.float(),
};

function mapped<T, Wire>(
  codec: Codec<Wire>,
  toWire: (value: T) => Wire,
  fromWire: (wire: Wire) => T,
): Codec<T> {
  return {
    write: (writer, value) => codec.write(writer, toWire(value)),
    read: (reader) => fromWire(codec.read(reader)),
  };
}

export function itemAt<T>(items: readonly T[], index: number): T {
  if (index >= items.length) throw new DamagedFrame("An index is out of range.");
  return items[index] as T;
}

export function oneOf<const T>(values: readonly T[]): Codec<T> {
  return {
    write: (writer, value) => writer.byte(values.indexOf(value)),
    read: (reader) => itemAt(values, reader.byte()),
  };
}

export const flag = oneOf([false, true]);

export const int = mapped<number, number>(
  uint,
  (value) => (value < 0 ? -2 * value - 1 : 2 * value),
  (wire) => (wire % 2 === 1 ? -(wire + 1) / 2 : wire / 2),
);

export function nullable<T>(codec: Codec<T>): Codec<T | null> {
  return {
    write(writer, value) {
      flag.write(writer, value !== null);
      if (value !== null) codec.write(writer, value);
    },
    read: (reader) => (flag.read(reader) ? codec.read(reader) : null),
  };
}

export function list<T>(codec: Codec<T>): Codec<T[]> {
  return {
    write(writer, items) {
      writer.uint(items.length);
      for (const item of items) codec.write(writer, item);
    },
    read(reader) {
      const length = reader.uint();
      // Every item takes a byte or more, which bounds the work by the frame's size.
      if (length > reader.remaining) throw new DamagedFrame("A list is longer than its frame.");
      return Array.from({ length }, () => codec.read(reader));
    },
  };
}

export const point: Codec<Point> = {
  write(writer, [x, y]) {
    writer.byte(x);
    writer.byte(y);
  },
  read: (reader) => [reader.byte(), reader.byte()],
};
export const points = list(point);

/** UTF-16 code units, so that any string comes back exactly. */
export const text = mapped<string, number[]>(
  list(uint),
  (value) => value.split("").map((unit) => unit.charCodeAt(0)),
  (units) => units.map((unit) => String.fromCharCode(unit)).join(""),
);

export function record<T>(fields: Fields<T>): Codec<T> {
  const names = Object.keys(fields) as (keyof T)[];
  return {
    write(writer, value) {
      for (const name of names) fields[name].write(writer, value[name]);
    },
    read: (reader) => Object.fromEntries(names.map((name) => [name, fields[name].read(reader)])) as T,
  };
}

/** The fields of a record that differ from what the reader expects: a bit mask, then their values. */
export interface Patch<T> {
  /** The mask; 0 when there is nothing to say. */
  compare(expected: T, actual: T): number;
  write(writer: ByteWriter, mask: number, actual: T): void;
  read(reader: ByteReader, expected: T): T;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== "object") return a === b;
  const bothEmpty = Array.isArray(a) && Array.isArray(b) && a.length + b.length === 0;
  return bothEmpty || JSON.stringify(a) === JSON.stringify(b);
}

export function patch<T>(fields: Fields<T>): Patch<T> {
  const names = Object.keys(fields) as (keyof T)[];
  const namesIn = (mask: number): (keyof T)[] => names.filter((_, bit) => mask & (1 << bit));
  return {
    compare: (expected, actual) =>
      names.reduce((mask, name, bit) => (same(expected[name], actual[name]) ? mask : mask | (1 << bit)), 0),
    write(writer, mask, actual) {
      writer.uint(mask);
      for (const name of namesIn(mask)) fields[name].write(writer, actual[name]);
    },
    read(reader, expected) {
      const actual = { ...expected };
      for (const name of namesIn(reader.uint())) actual[name] = fields[name].read(reader);
      return actual;
    },
  };
}
