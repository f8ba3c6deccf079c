// The player's part in a chase is a script: a stroll at random, or the creature's own footprints.
import type { Objection, Tools } from "mazegrade";
import type * as Code from "../../../solutions/labyrinth/src/moveCreature.ts";
import type { Board, Position } from "../../../solutions/labyrinth/src/types.ts";
import { around, drawn, gap, isFloor, mark, named, WAYS } from "./cells.ts";

export interface Hunt {
  board: Board;
  creature: Position;
  player: Position;
  /** The player takes a step every second turn. */
  strolls?: boolean;
}

export interface Flight {
  board: Board;
  /** A walk from the player to the creature. */
  footprints: Position[];
  /** There is no escape, so the creature only has to give a step that it can take. */
  isCornered?: boolean;
}

/** Where the two stand after a turn, and what was wrong with the creature's step. */
export interface Turn {
  creature: Position;
  player: Position;
  refused?: { answer: string; wall?: Position };
}

const LONGEST_HUNT = 90;
const FLIGHT_TURNS = 40;

function turnOf(code: typeof Code, board: Board, { creature, player }: Turn, goal: "hunt" | "flee"): Turn {
  const answer = code.moveCreature(board, creature, player, goal);
  if (answer === "stay") return { creature, player };
  const next = around(creature)[WAYS.indexOf(answer)];
  if (next && isFloor(board, next)) return { creature: next, player };
  return {
    creature,
    player,
    refused: { answer: typeof answer === "string" ? `"${answer}"` : typeof answer, wall: next },
  };
}

const isOver = ({ creature, player, refused }: Turn): boolean => gap(creature, player) <= 1 || !!refused;

export function* hunt(code: typeof Code, { board, strolls, ...start }: Hunt, tools: Tools): Generator<Turn> {
  let turn: Turn = start;
  for (let count = 1; count <= LONGEST_HUNT && !isOver(turn); count++) {
    turn = turnOf(code, board, turn, "hunt");
    if (strolls && count % 2 === 0 && !isOver(turn))
      turn.player = tools.random.pick(around(turn.player).filter((cell) => isFloor(board, cell)));
    yield turn;
  }
}

export function* flee(code: typeof Code, { board, footprints }: Flight): Generator<Turn> {
  let trail = footprints;
  let turn: Turn = { creature: trail.at(-1) as Position, player: trail[0] as Position };
  for (let count = 0; count === 0 || (count < FLIGHT_TURNS && !isOver(turn)); count++) {
    const { creature, player, refused } = turnOf(code, board, turn, "flee");
    trail = [...trail, creature];
    trail = trail.slice(trail.findLastIndex((print) => gap(print, player) <= 1));
    turn = { creature, player: gap(creature, player) <= 1 ? player : (trail[0] as Position), refused };
    yield turn;
  }
}

function replay(message: string, board: Board, turns: Turn[]): Objection {
  const { creature, player, refused } = turns.at(-1) as Turn;
  const marks = [
    mark("*", "where the creature went", ...turns.map((turn) => turn.creature)),
    mark("@", "the player, at the end", player),
    mark("C", "the creature, at the end", creature),
  ];
  if (!refused) return { ...drawn(message, board, ...marks), at: 0, actual: "a step of this chase" };
  const why = refused.wall
    ? `From ${named(creature)}, ${refused.answer} leads into a wall.`
    : `The answer must be "north", "east", "south", "west" or "stay". Yours is ${refused.answer}.`;
  const wall = refused.wall ? [mark("X", "the wall", refused.wall)] : [];
  return { ...drawn(why, board, ...marks, ...wall), at: turns.length - 1, actual: refused.answer };
}

export function tooSlow(turns: Turn[], board: Board, allowed: number): Objection | undefined {
  const last = turns.slice(0, allowed).at(-1) as Turn;
  if (isOver(last) && !last.refused) return undefined;
  const message = `In the chase that starts like this, the creature has ${allowed} turns to get next to the player. It did not.`;
  return replay(message, board, turns.slice(0, allowed));
}

export function caught(turns: Turn[], { board, isCornered }: Flight): Objection | undefined {
  const last = turns.at(-1) as Turn;
  if (!isOver(last) || (isCornered && !last.refused)) return undefined;
  const message = `In the chase that starts like this, the player caught the creature on turn ${turns.length}. It has to last ${FLIGHT_TURNS}.`;
  return replay(message, board, turns);
}
