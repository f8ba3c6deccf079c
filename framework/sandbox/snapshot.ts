// The pinned QuickJS build lays its memory out as static data, the stack, then the heap. The stack is
// empty between calls, so the other two are the engine's whole state: a few hundred kilobytes.
// Another build has other addresses; the constructor refuses one.
const STATIC_END = 90_208;
const HEAP_START = STATIC_END + 5 * 1024 * 1024;

/** Where the allocator keeps the two ends of its heap. */
const ADDRESS_OF_HEAP_START = 88_276;
const ADDRESS_OF_HEAP_END = 86_864;
const FOOTER_BYTES = 64;

/** A copy of the engine's state, taken between calls. */
export class Snapshot {
  private readonly bytes: Uint8Array;
  private readonly statics: Uint8Array;
  private readonly heap: Uint8Array;

  constructor({ buffer }: WebAssembly.Memory) {
    const words = new DataView(buffer);
    const heapEnd = words.getUint32(ADDRESS_OF_HEAP_END, true);
    // The allocator ends its heap with a footer, which is never all zeros.
    const isEnd =
      heapEnd > HEAP_START &&
      heapEnd <= buffer.byteLength &&
      new Uint8Array(buffer, heapEnd - FOOTER_BYTES, FOOTER_BYTES).some(Boolean);
    if (words.getUint32(ADDRESS_OF_HEAP_START, true) !== HEAP_START || !isEnd) {
      throw new Error("This QuickJS build lays out its memory differently from the one that is pinned.");
    }
    this.bytes = new Uint8Array(buffer);
    this.statics = this.bytes.slice(0, STATIC_END);
    this.heap = this.bytes.slice(HEAP_START, heapEnd);
  }

  restore(): void {
    this.bytes.set(this.statics);
    this.bytes.set(this.heap, HEAP_START);
  }
}
