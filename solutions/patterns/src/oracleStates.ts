/** One question that has been answered. */
export interface Exchange {
  readonly room: number;
  readonly answer: boolean;
}

export interface State {
  answer(fact: boolean): boolean;
  /** The state that follows a finished stay in this one. */
  next(stay: readonly Exchange[]): State;
}

function isOdd(value: number): boolean {
  return value % 2 === 1;
}

export class Truthful implements State {
  answer(fact: boolean): boolean {
    return fact;
  }

  next([first]: readonly Exchange[]): State {
    return first && isOdd(first.room) ? new Lying() : new Guessing();
  }
}

export class Lying implements State {
  answer(fact: boolean): boolean {
    return !fact;
  }

  next(stay: readonly Exchange[]): State {
    return stay.at(-1)?.answer ? new Guessing() : new Truthful();
  }
}

export class Guessing implements State {
  answer(): boolean {
    return Math.random() < 0.5;
  }

  next(stay: readonly Exchange[]): State {
    return isOdd(stay.filter(({ answer }) => answer).length) ? new Truthful() : new Lying();
  }
}
