import { between, shuffled } from "./chance.ts";
import { beside, DIRECTIONS } from "./distances.ts";
import type { Board, Position } from "./types.ts";

/** Starts from solid rock, and digs a level out of it. */
export abstract class Carver {
  private readonly rock: string[][];

  constructor(
    protected readonly width: number,
    protected readonly height: number,
    protected readonly random: () => number,
  ) {
    this.rock = Array.from({ length: height }, () => new Array(width).fill("#"));
  }

  build(): Board {
    this.carve();
    return this.rock.map((line) => line.join(""));
  }

  protected abstract carve(): void;

  protected dig(cell: Position): void {
    this.rock[cell.row]?.splice(cell.column, 1, ".");
  }

  protected isRock(cell: Position): boolean {
    return this.rock[cell.row]?.[cell.column] === "#";
  }
}

/** A depth-first maze, with some walls knocked through so that there is a way round a creature. */
export class MazeCarver extends Carver {
  protected carve(): void {
    this.tunnelFrom({ row: 1, column: 1 });
    for (let holes = (this.width * this.height) / 22; holes > 0; holes--) {
      const row = between(1, this.height - 2, this.random);
      const column = between(1, this.width - 2, this.random);
      if ((row + column) % 2 === 1) this.dig({ row, column });
    }
  }

  private tunnelFrom(cell: Position): void {
    this.dig(cell);
    for (const direction of shuffled(DIRECTIONS, this.random)) {
      const wall = beside(cell, direction);
      const beyond = beside(wall, direction);
      if (!this.isRock(beyond)) continue;
      this.dig(wall);
      this.tunnelFrom(beyond);
    }
  }
}

export class Room {
  constructor(
    readonly top: number,
    readonly left: number,
    readonly bottom: number,
    readonly right: number,
  ) {}

  /** On an odd row and column, so that no two corridors run side by side. */
  get middle(): Position {
    return { row: ((this.top + this.bottom) >> 1) | 1, column: ((this.left + this.right) >> 1) | 1 };
  }

  crowds(other: Room): boolean {
    const gapAcross = Math.max(this.left - other.right, other.left - this.right);
    const gapDown = Math.max(this.top - other.bottom, other.top - this.bottom);
    return gapAcross < 4 && gapDown < 4;
  }

  distanceTo(other: Room): number {
    return Math.hypot(this.top - other.top, this.left - other.left);
  }
}

/** Rooms, each joined to the nearest older one, and now and then to the next nearest too. */
export class RoomCarver extends Carver {
  private readonly rooms: Room[] = [];

  protected carve(): void {
    for (let tries = (this.width * this.height) / 6; tries > 0; tries--) {
      const room = this.proposeRoom();
      if (this.rooms.some((other) => room.crowds(other))) continue;
      this.hollow(room);
      const nearest = this.rooms.toSorted((a, b) => room.distanceTo(a) - room.distanceTo(b));
      for (const other of nearest.slice(0, this.random() < 0.4 ? 2 : 1)) this.join(room.middle, other.middle);
      this.rooms.push(room);
    }
  }

  private proposeRoom(): Room {
    const tall = 2 * between(1, 2, this.random);
    const wide = 2 * between(2, 4, this.random);
    const top = 2 * between(0, (this.height - tall - 3) / 2, this.random) + 1;
    const left = 2 * between(0, (this.width - wide - 3) / 2, this.random) + 1;
    return new Room(top, left, top + tall, left + wide);
  }

  private hollow({ top, left, bottom, right }: Room): void {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.dig({ row, column });
    }
  }

  private join(from: Position, to: Position): void {
    const pick = { ...from };
    while (pick.row !== to.row || pick.column !== to.column) {
      if (pick.column === to.column) pick.row += Math.sign(to.row - pick.row);
      else pick.column += Math.sign(to.column - pick.column);
      this.dig(pick);
    }
  }
}
