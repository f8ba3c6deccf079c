import type { Board, Direction, Position } from "./types.ts";

export const OFFSETS: Record<Direction, [down: number, right: number]> = {
  north: [-1, 0],
  east: [0, 1],
  south: [1, 0],
  west: [0, -1],
};

export const DIRECTIONS = Object.keys(OFFSETS) as Direction[];

export function beside(cell: Position, direction: Direction): Position {
  const [down, right] = OFFSETS[direction];
  return { row: cell.row + down, column: cell.column + right };
}

export function isOpen(board: Board, cell: Position): boolean {
  return board[cell.row]?.[cell.column] === ".";
}

/** How many steps each cell is from one origin, found by breadth-first search. */
export class Distances {
  /** Cells are numbered row by row. Each row gets one more wall, so that no step wraps round. */
  private readonly stride: number;
  private readonly steps: Int32Array;
  private readonly visited: number[] = [];

  constructor(board: Board, origin: Position) {
    const cells = board.join("#");
    this.stride = (board[0] ?? "").length + 1;
    this.steps = new Int32Array(cells.length).fill(-1);
    if (!isOpen(board, origin)) return;
    const { steps, visited, stride } = this;
    const jumps = [-stride, 1, stride, -1];
    const first = origin.row * stride + origin.column;
    visited.push(first);
    steps[first] = 0;
    for (const here of visited) {
      for (let side = 0; side < 4; side++) {
        const there = here + (jumps[side] as number);
        if (cells[there] !== "." || steps[there] !== -1) continue;
        steps[there] = (steps[here] as number) + 1;
        visited.push(there);
      }
    }
  }

  /** Infinity for a cell that cannot be reached. */
  to(cell: Position): number {
    const steps = this.steps[cell.row * this.stride + cell.column] ?? -1;
    return steps >= 0 ? steps : Infinity;
  }

  /** Every cell that can be reached, the nearest first. */
  reachable(): Position[] {
    return this.visited.map((at) => ({ row: Math.floor(at / this.stride), column: at % this.stride }));
  }

  /** The way to go from `cell` to come one step closer to the origin. */
  homeward(cell: Position): Direction | undefined {
    return DIRECTIONS.find((direction) => this.to(beside(cell, direction)) < this.to(cell));
  }
}
