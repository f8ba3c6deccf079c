import { join } from "node:path";
import { writeContents } from "../../framework/authoring/distribution/place.ts";
import { workOf } from "./class.ts";
import { inTurns, type Row, runWithPeak, showSeconds } from "./measure.ts";
import { STUDENT_COMMAND, studentFolder } from "./student-folder.ts";

const MOST_SECONDS = 3;
const MOST_MEGABYTES = 600;

const RUNAWAYS: Record<string, string> = {
  loop: "while (true) {}",
  recursion: "return encrypt(text);",
  allocation: "for (const all = []; ; ) all.push(Array(1e5).fill(1));",
  printing: "while (true) console.log(text);",
  "loop round a slow built-in": "for (const all = []; ; ) all.unshift(text);",
};

/** A whole `grade`, when one task runs away. */
export async function limitRows(scratch: string, rounds: number): Promise<Row[]> {
  const dir = await studentFolder(join(scratch, "limits"));
  const rows: Row[] = [];
  for (const [name, body] of Object.entries(RUNAWAYS)) {
    const runaway = `export function encrypt(text: string): string {\n  ${body}\n}\n`;
    writeContents(dir, { ...workOf(0, 1), "src/encrypt.ts": runaway });
    let peak = 0;
    const { median } = await inTurns(rounds, {
      async median() {
        const args = [STUDENT_COMMAND, "grade", "--format", "json"];
        const { seconds, megabytes, output } = await runWithPeak(args, { cwd: dir, statuses: [1] });
        if (!output.includes('"limit-exceeded"')) throw new Error(`No limit stopped the ${name}:\n${output}`);
        peak = Math.max(peak, megabytes);
        return seconds;
      },
    });
    rows.push({
      work: `grade, with endless ${name}`,
      measured: `${showSeconds(median)}, ${peak} MB`,
      target: `under ${MOST_SECONDS} s and ${MOST_MEGABYTES} MB`,
      isMet: median < MOST_SECONDS && peak < MOST_MEGABYTES,
    });
  }
  return rows;
}
