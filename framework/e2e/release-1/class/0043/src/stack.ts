/** Last in, first out. */
export class Stack {
  private readonly coins: number[] = [];

  put(coin: number): void {
    this.coins.push(coin);
  }

  take(): number | undefined {
    return this.coins.shift();
  }
}
