import { BLACK, DARK, model, NEON, type Paint, STEEL } from "./shape.ts";

const METAL: Paint = { colour: "#ffc83d", gloss: 1, glow: 0.35 };
const SKIN: Paint = { colour: "#5fa845", gloss: 0.3 };
const LEATHER: Paint = { colour: "#6b4428", gloss: 0.2 };
const BONE: Paint = { colour: "#f4eedb" };

export const GOLD = model("prop", (shape) => {
  for (let layer = 0; layer < 4; layer++) {
    for (let bar = 0; bar < 4 - layer; bar++)
      shape.soft([0.072, 0.045, 0.2], [(bar + layer / 2 - 1.5) * 0.08, 0.023 + layer * 0.046, 0], METAL);
  }
});

export const ORC = model("prop", (shape) => {
  shape.soft([0.22, 0.2, 0.14], [0, 0.29, 0], SKIN);
  shape.soft([0.2, 0.09, 0.15], [0, 0.18, 0], LEATHER);
  shape.ball(0.07, [0, 0.44, 0.02], SKIN);
  shape.box([0.07, 0.012, 0.02], [0, 0.412, 0.076], BLACK);
  for (const side of [-1, 1]) {
    shape.soft([0.07, 0.16, 0.08], [side * 0.055, 0.08, 0], DARK);
    shape.soft([0.055, 0.2, 0.06], [side * 0.14, 0.27, 0.01], SKIN, [0, 0, side * 0.15]);
    shape.ball(0.045, [side * 0.12, 0.375, 0], STEEL);
    shape.ball(0.01, [side * 0.026, 0.457, 0.081], { colour: "#ff4040", glow: 2 });
    shape.tube([0.001, 0.008, 0.035], [side * 0.028, 0.425, 0.088], BONE);
    shape.tube([0.001, 0.018, 0.06], [side * 0.088, 0.465, 0.015], SKIN, [0, 0, side * -1.1]);
  }
});

/** A sword, stuck in a block. */
export const WEAPON = model("prop", (shape) => {
  shape.soft([0.2, 0.1, 0.2], [0, 0.05, 0], DARK);
  shape.box([0.04, 0.26, 0.008], [0, 0.22, 0], { colour: "#e6eef8", gloss: 1, glow: 0.4 });
  shape.soft([0.14, 0.02, 0.025], [0, 0.355, 0], METAL);
  shape.tube([0.011, 0.011, 0.08], [0, 0.4, 0], LEATHER);
  shape.ball(0.018, [0, 0.45, 0], NEON);
});
