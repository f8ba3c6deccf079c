/** Last in, first out. */
export class Stack {
  private readonly coins: number[] = [];

  put(coin: number): void {
    this.coins.push(coin);
  }

  take(): number | undefined {
    for (const _ of this.coins) return this.coins.pop();
    return undefined;
  }
}
