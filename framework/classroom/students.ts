import type { HandIn } from "./intake/download.ts";
import { pairUp } from "./match.ts";
import type { Enrolment } from "./sheets/roster.ts";
import type { Seat } from "./sheets/worksheet.ts";

/** One student, as the download, the roster and the worksheet know them. */
export interface Student {
  id: string;
  name: string;
  /** The name of their feedback files, without an ending. */
  page: string;
  handIn?: HandIn;
  enrolment?: Enrolment;
  seat?: Seat;
  /** What the teacher should check about who this is. */
  doubts: string[];
}

const BY_ID = new Intl.Collator("en", { numeric: true });

/** Everybody who handed something in or is on the roster, in the order of their ids. */
export function studentsOf(
  handIns: readonly HandIn[],
  roster?: readonly Enrolment[],
  seats: readonly Seat[] = [],
): Student[] {
  const enrolled = pairUp(
    handIns,
    roster ?? [],
    // A roster may know a student by the name in the download, as well as by the number.
    ({ id, name }) => ({ ids: [id, name], name, label: id }),
    ({ student, name }) => ({ ids: [student], name, label: student }),
  );
  const students = handIns.map((handIn): Student => {
    const { partner: enrolment, isByName, namesDiffer } = enrolled.get(handIn) ?? {};
    const doubts = roster && !enrolment ? ["Nobody on the roster matches this submission."] : [];
    if (isByName) doubts.push(`The submission ${handIn.id} was matched to the roster by name.`);
    if (namesDiffer && handIn.name !== enrolment?.student)
      doubts.push(
        `The id ${handIn.id} is ${handIn.name} in the download, and ${enrolment?.name} on the roster.`,
      );
    return { id: enrolment?.student ?? handIn.id, name: "", page: "", handIn, enrolment, doubts };
  });
  const present = new Set(students.map(({ enrolment }) => enrolment));
  for (const enrolment of roster ?? []) {
    if (!present.has(enrolment))
      students.push({ id: enrolment.student, name: "", page: "", enrolment, doubts: [] });
  }
  students.sort((a, b) => BY_ID.compare(a.id, b.id) || (a.id < b.id ? -1 : 1));

  const seated = pairUp(
    students.filter(({ handIn }) => handIn),
    seats,
    ({ id, handIn, enrolment }) => ({
      ids: [handIn?.id, id],
      name: enrolment?.name ?? handIn?.name,
      label: id,
    }),
    (seat) => seat,
  );
  const pages = new Set<string>();
  return students.map((student) => {
    const { partner: seat, isByName, namesDiffer } = seated.get(student) ?? {};
    const { enrolment, handIn, doubts } = student;
    if (isByName) doubts.push(`Matched by name to line ${seat?.line} of the file to fill in.`);
    if (namesDiffer)
      doubts.push(`Line ${seat?.line} of the file to fill in has this id, but the name ${seat?.name}.`);
    const name = enrolment?.name ?? seat?.name ?? handIn?.name ?? "";
    return { ...student, name, seat, page: pageName(student.id, pages) };
  });
}

/** A file name that Windows takes too, and that differs from those `taken` in more than its capitals. */
function pageName(id: string, taken: Set<string>): string {
  const escaped = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  const safe = [...id]
    .slice(0, 60)
    .join("")
    .replace(/[<>:"/\\|?*\p{Cc}]|^\./gu, escaped);
  const stem = safe.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i, "$1_");
  let name = stem;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}~${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
