// Values cross the sandbox's wall as JSON, with a `{"$": tag}` object for whatever JSON cannot say.
// This file runs on both sides. Inside, student code may replace any built-in, so the ones used here
// are captured first, and loops use no iterator.

const { parse, stringify } = JSON;
const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, hasOwn, is, keys } = Object;
const { apply } = Reflect;
const { isArray } = Array;
const { isView } = ArrayBuffer;
const { includes } = String.prototype;
const [NativeMap, NativeSet, NativeDate, toNumber, toBigInt] = [Map, Set, Date, Number, BigInt];
const [PLAIN, ARRAY, MAP, SET, DATE] = [Object, Array, Map, Set, Date].map(({ prototype }) => prototype);
const { forEach: eachOfMap, set: addToMap } = Map.prototype;
const { forEach: eachOfSet, add: addToSet } = Set.prototype;
const { getTime } = Date.prototype;
const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
] as unknown as { name: string; prototype: object; new (items: unknown): object }[];

export const MAX_VALUES = 200_000;
const MAX_CHARACTERS = 4_000_000;
const MAX_DEPTH = 1000;

/** The value is past {@link MAX_VALUES} or {@link MAX_CHARACTERS}. */
export class TooLarge extends Error {}

/** How one side writes and reads what is not plain data: functions, instances, symbols. */
export interface Handles {
  /** The JSON of a handle to `value`, which `revive` on the other side receives. */
  write(value: unknown, writeMember: (member: unknown) => string): string;
  revive(handle: unknown, reviveMember: (member: unknown) => unknown): unknown;
  /** True for an object that stands for one on the other side. Nothing may be read from it. */
  isForeign(value: object): boolean;
}

export function encode(value: unknown, handles?: Handles): string {
  // Most answers are one of these, and to QuickJS even setting up the walk is dear.
  if (typeof value === "boolean" || (typeof value === "number" && value > 0 && value - value === 0))
    return `${value}`;
  return typeof value === "string" && value.length < 1000 ? stringify(value) : encodeTree(value, handles);
}

export function decode(text: string, handles?: Handles): unknown {
  const parsed: unknown = parse(text);
  return apply(includes, text, ['{"$":']) ? reviveTree(parsed, handles) : parsed;
}

function encodeTree(root: unknown, handles: Handles | undefined): string {
  const ancestors: object[] = [];
  let depth = 0;
  let values = 0;

  function write(value: unknown): string {
    if (++values > MAX_VALUES || depth > MAX_DEPTH) throw new TooLarge();
    if (typeof value === "string") {
      if (value.length > MAX_CHARACTERS) throw new TooLarge();
      return stringify(value);
    }
    if (typeof value === "number") {
      if (is(value, -0)) return tagged("number", '"-0"');
      return value - value === 0 ? `${value}` : tagged("number", `"${value}"`);
    }
    if (typeof value === "boolean" || value === null) return `${value}`;
    if (value === undefined) return '{"$":"undefined"}';
    if (typeof value === "bigint") return tagged("bigint", `"${value}"`);
    if (typeof value !== "object" || handles?.isForeign(value)) return writeHandle(value);
    for (let index = 0; index < depth; index++) {
      if (ancestors[index] === value) return tagged("cycle", `${depth - index}`);
    }
    ancestors[depth++] = value;
    const text = writeData(value);
    depth--;
    return text ?? writeHandle(value);
  }

  function writeHandle(value: unknown): string {
    if (!handles)
      throw new TypeError("Only plain data can be stored: no function, class instance or symbol.");
    return tagged("handle", handles.write(value, write));
  }

  function writeData(value: object): string | undefined {
    const prototype = getPrototypeOf(value);
    if (prototype === ARRAY && isArray(value)) return writeItems(value);
    if (prototype === PLAIN || prototype === null) return writeFields(value);
    if (prototype === DATE) return tagged("date", write(apply(getTime, value, [])));
    if (prototype === MAP || prototype === SET) {
      const items: unknown[] = [];
      const collect = (item: unknown, key: unknown): void => {
        if (prototype === MAP) items[items.length] = key;
        items[items.length] = item;
      };
      apply(prototype === MAP ? eachOfMap : eachOfSet, value, [collect]);
      return tagged(prototype === MAP ? "map" : "set", writeItems(items));
    }
    const type = isView(value) && typedArrayWhere((candidate) => candidate.prototype === prototype);
    return type ? tagged(type.name, writeItems(value as unknown as unknown[])) : undefined;
  }

  function writeItems(items: unknown[]): string {
    let text = "";
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const isHole = item === undefined && !(index in items) && ++values <= MAX_VALUES;
      text += (index ? "," : "") + (isHole ? '{"$":"hole"}' : write(item));
    }
    return `[${text}]`;
  }

  function writeFields(object: object): string | undefined {
    const names = keys(object);
    const fields: unknown[] = [];
    for (let index = 0; index < names.length; index++) {
      const field = getOwnPropertyDescriptor(object, names[index] as string) as PropertyDescriptor;
      // An object with methods or getters has behaviour, so it stays where it is.
      if (!hasOwn(field, "value") || typeof field.value === "function") return undefined;
      fields[index] = field.value;
    }
    let text = "";
    for (let index = 0; index < names.length; index++) {
      text += `${index ? "," : ""}${stringify(names[index])}:${write(fields[index])}`;
    }
    return hasOwn(object, "$") ? tagged("object", `{${text}}`) : `{${text}}`;
  }

  const text = write(root);
  if (text.length > MAX_CHARACTERS) throw new TooLarge();
  return text;
}

function reviveTree(root: unknown, handles: Handles | undefined): unknown {
  const ancestors: unknown[] = [];
  let depth = 0;

  function revive(node: unknown): unknown {
    if (typeof node !== "object" || node === null) return node;
    if (isArray(node)) return reviveItems(node, node);
    if (!hasOwn(node, "$")) return reviveFields(node);
    const { $: tag, of } = node as { $: string; of: never };
    if (tag === "undefined") return undefined;
    if (tag === "number") return toNumber(of);
    if (tag === "bigint") return toBigInt(of);
    if (tag === "date") return new NativeDate(revive(of) as number);
    if (tag === "cycle") return ancestors[depth - of];
    if (tag === "object") return reviveFields(of);
    if (tag === "map" || tag === "set") return reviveCollection(tag === "map", of);
    if (tag === "handle" && handles) return handles.revive(of, revive);
    const type = typedArrayWhere(({ name }) => name === tag);
    if (!type) throw new TypeError(`Unknown tag ${stringify(tag)} in an encoded value.`);
    return new type(reviveItems(of, of));
  }

  function reviveItems(items: unknown[], owner: object): unknown[] {
    ancestors[depth++] = owner;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as { $?: string } | null;
      if (typeof item !== "object" || item === null) continue;
      if (item.$ === "hole") delete items[index];
      else items[index] = revive(item);
    }
    depth--;
    return items;
  }

  function reviveFields(object: object): object {
    ancestors[depth++] = object;
    const names = keys(object);
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as keyof object;
      // Not an assignment, which a field named __proto__ could turn into something else.
      defineProperty(object, name, { value: revive(object[name]) });
    }
    depth--;
    return object;
  }

  function reviveCollection(isMap: boolean, encoded: unknown[]): object {
    const collection = isMap ? new NativeMap() : new NativeSet();
    const items = reviveItems(encoded, collection);
    for (let index = 0; index < items.length; index += isMap ? 2 : 1) {
      apply(isMap ? addToMap : addToSet, collection, [items[index], items[index + 1]]);
    }
    return collection;
  }

  return revive(root);
}

function tagged(tag: string, json: string): string {
  return `{"$":"${tag}","of":${json}}`;
}

type TypedArrayType = (typeof TYPED_ARRAYS)[number];

function typedArrayWhere(fits: (type: TypedArrayType) => boolean): TypedArrayType | undefined {
  for (let index = 0; index < TYPED_ARRAYS.length; index++) {
    if (fits(TYPED_ARRAYS[index] as TypedArrayType)) return TYPED_ARRAYS[index];
  }
  return undefined;
}
