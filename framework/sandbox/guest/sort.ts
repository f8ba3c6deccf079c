// QuickJS's own sort forgives a comparator such as `(a, b) => a > b ? 1 : 0`, and Node's does not.
// This one asks what Node's asks: whether the later item is below the earlier one.

type Compare = (a: unknown, b: unknown) => number;

/** Below this length Node sorts by insertion alone, and here every comparison is the same as there. */
const SHORTEST_MERGED = 64;

export function sortLikeNode(array: unknown[], compare: Compare): unknown[] {
  const { length } = array;
  const items: unknown[] = [];
  let present = 0;
  for (let index = 0; index < length; index++) {
    if (array[index] !== undefined) items[items.length] = array[index];
    if (index in array) present++;
  }
  sortRange(items, 0, items.length, compare);
  for (let index = 0; index < length; index++) {
    if (index < present) array[index] = items[index];
    else delete array[index];
  }
  return array;
}

function sortRange(items: unknown[], from: number, to: number, compare: Compare): void {
  if (to - from < SHORTEST_MERGED) {
    if (to - from > 1) insertRest(items, from, orderFirstRun(items, from, to, compare), to, compare);
    return;
  }
  const middle = (from + to) >> 1;
  sortRange(items, from, middle, compare);
  sortRange(items, middle, to, compare);
  if (!(compare(items[middle], items[middle - 1]) < 0)) return;
  const left = items.slice(from, middle);
  for (let taken = 0, right = middle, at = from; taken < left.length; at++) {
    items[at] = right < to && compare(items[right], left[taken]) < 0 ? items[right++] : left[taken++];
  }
}

/** Finds where the opening run ends, and turns the run round if it falls. */
function orderFirstRun(items: unknown[], from: number, to: number, compare: Compare): number {
  const falls = compare(items[from + 1], items[from]) < 0;
  let end = from + 2;
  while (end < to && compare(items[end], items[end - 1]) < 0 === falls) end++;
  for (let low = from, high = end - 1; falls && low < high; low++, high--) {
    const item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  return end;
}

function insertRest(items: unknown[], from: number, sortedTo: number, to: number, compare: Compare): void {
  for (let next = sortedTo; next < to; next++) {
    const item = items[next];
    let low = from;
    for (let high = next; low < high; ) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    items.copyWithin(low + 1, low, next);
    items[low] = item;
  }
}
