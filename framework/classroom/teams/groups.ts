// Teams that the teacher has set: the roster's groups, and Moodle's.
import { listOf } from "../../base/words.ts";
import type { HandIn } from "../intake/download.ts";
import { holdersOf } from "../match.ts";
import type { Enrolment } from "../sheets/roster.ts";
import type { Seat } from "../sheets/sites/format.ts";
import type { Student } from "../students.ts";
import type { Team } from "./team.ts";

/** A site drops some marks from a group's name when it names a file after it. */
function keyOf(group: string | undefined): string | undefined {
  return (
    group
      ?.normalize("NFKC")
      .toLowerCase()
      .replace(/(?<!\d)[^\p{L}\p{N}]|[^\p{L}\p{N}](?!\d)/gu, "") || group
  );
}

/** Tells the hand-ins that are named after a group from those that are a student's. */
export function splitHandIns(
  handIns: readonly HandIn[],
  roster: readonly Enrolment[],
  seats: readonly Seat[],
): { own: HandIn[]; shared: HandIn[] } {
  const groups = new Set([...roster, ...seats].flatMap(({ group }) => keyOf(group) ?? []));
  const people = new Set(roster.map(({ student }) => student));
  // In Canvas's name for a group's file, the id is a member's. In Moodle's it is nobody's.
  const isShared = ({ id, name = id, site }: HandIn): boolean =>
    groups.has(keyOf(name) ?? "") && (site === "Moodle" || !people.has(id));
  const ungrouped = holdersOf([...roster.flatMap(({ seat }) => seat ?? []), ...seats], ({ defaultGroup }) => [
    keyOf(defaultGroup),
  ]);
  // Where several are in no group, nothing says whose work it is.
  const withOwner = (handIn: HandIn): HandIn => {
    const [seat, ...others] = ungrouped.get(keyOf(handIn.name)) ?? [];
    return seat && others.every(({ id }) => id === seat.id)
      ? { ...handIn, id: seat.id, name: seat.name }
      : handIn;
  };
  return {
    own: handIns.filter((handIn) => !isShared(handIn)).map(withOwner),
    shared: handIns.filter(isShared),
  };
}

/** A team for each group, and one for each student who is in none. */
export function groupsOf(students: readonly Student[], shared: readonly HandIn[]): Team[] {
  const groupOf = ({ enrolment, seat }: Student): string | undefined => enrolment?.group ?? seat?.group;
  const named = holdersOf(shared, ({ id, name = id }) => [keyOf(name)]);
  const onSite = holdersOf(students, ({ seat }) => [keyOf(seat?.group)]);
  const groups = [...holdersOf(students, (student) => [keyOf(groupOf(student))]).values()];
  const alone = students.filter((student) => groupOf(student) === undefined).map((student) => [student]);
  return [...groups, ...alone].map((members): Team => {
    const handIns = members.flatMap(({ handIn, enrolment, seat }) => [
      handIn ?? [],
      ...[enrolment?.group, seat?.group].map((group) => named.get(keyOf(group)) ?? []),
    ]);
    const disputes = members.flatMap(({ seat }) => {
      const others = onSite.get(keyOf(seat?.group)) ?? members;
      const agrees = others.length === members.length && others.every((other) => members.includes(other));
      return agrees
        ? []
        : `The roster's group was used, but Moodle's ${seat?.group} is ${listOf(others.map(({ id }) => id))}.`;
    });
    const group = groupOf(members[0] as Student);
    return {
      group,
      members,
      handIns: [...new Set(handIns.flat())],
      partners: [],
      disputes: [...new Set(disputes)],
    };
  });
}
