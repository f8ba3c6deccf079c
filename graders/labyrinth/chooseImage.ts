import { defineTask, type Objection } from "mazegrade";
import type * as Code from "../../solutions/labyrinth/src/chooseImage.ts";
import type { Image, Subject } from "../../solutions/labyrinth/src/types.ts";
import { choices, DEPTHS, HABITS, ITEM_KINDS } from "./judging/lists.ts";

const GALLERY: Record<Subject["type"], string[]> = {
  wall: ["bricks", "rock", "slab"],
  floor: ["flagstones", "dirt", "planks"],
  creature: ["bat", "ghost", "goblin", "golem", "rat", "skeleton", "slime", "spider"],
  object: ["chest", "coins", "flask", "gem", "key", "shield", "sword"],
};

/** Names that a student's code may have a special image for. */
const NAMES = [...GALLERY.creature, "dragon", "orc", "snake", "troll", "wolf", "wraith", "zombie"];

/** The dungeon is dark, so one of a colour's three parts must be at least this. */
const BRIGHT = 0x80;

function unfit(image: Image, { type }: Subject): string | undefined {
  if (!GALLERY[type].includes(image?.sprite))
    return `The sprite of a ${type} is ${choices(GALLERY[type])}.`.replace("a object", "an object");
  if (typeof image.colour !== "string" || !/^#[\da-f]{6}$/i.test(image.colour))
    return 'A colour is "#" and six hexadecimal digits, such as "#ff8800".';
  const parts = [1, 3, 5].map((at) => Number.parseInt(image.colour.slice(at, at + 2), 16));
  if (type === "wall" || type === "floor" || Math.max(...parts) >= BRIGHT) return undefined;
  return `${image.colour} is too dark to see. Make its red, green or blue at least 128, which is 80 in hexadecimal.`;
}

const look = {
  *run({ chooseImage }: typeof Code, subjects: Subject[]): Generator<Image> {
    for (const subject of subjects) yield chooseImage(subject);
  },
  judge(images: Image[], subjects: Subject[]): Objection | undefined {
    const looks: string[] = [];
    for (const [at, subject] of subjects.entries()) {
      const image = images[at] as Image;
      const message = unfit(image, subject);
      if (message) return { message, at };
      looks.push(`${image.sprite} ${image.colour}`.toLowerCase());
      const twin = looks.indexOf(looks[at] as string);
      if (twin < at)
        return { message: `This looks just like call ${twin + 1}. Give it another sprite or colour.`, at };
    }
    return undefined;
  },
};

export default defineTask<typeof Code>({
  file: "chooseImage.ts",
  title: "Choose the images",
  points: 6,
  extra: true,
  row: "extra",
  device: { kind: "form", example: 'chooseImage({ type: "object", kind: "potion" })' },
})
  .check("tells floors, walls and their fronts apart", {
    ...look,
    exhaustive: true,
    inputs: DEPTHS.map((depth): Subject[] => [
      { type: "floor", depth },
      { type: "wall", isFront: false, depth },
      { type: "wall", isFront: true, depth },
    ]),
  })
  .check("tells creatures of each habit apart", {
    ...look,
    inputs: NAMES.map((name): Subject[] => [{ type: "creature", name, habit: "hunter" }]),
    generate: (random) => HABITS.map((habit): Subject => ({ type: "creature", name: random.word(7), habit })),
    count: 3,
  })
  .check("tells the kinds of object apart", {
    ...look,
    exhaustive: true,
    inputs: [ITEM_KINDS.map((kind): Subject => ({ type: "object", kind }))],
  });
