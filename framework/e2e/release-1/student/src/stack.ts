/** Last in, first out. */
export class Stack {
  put(coin: number): void {
    throw new Error("TODO: write Stack.put");
  }

  take(): number | undefined {
    throw new Error("TODO: write Stack.take");
  }
}
