import { ExtrudeGeometry, LatheGeometry, OctahedronGeometry, Shape as Outline, Vector2 } from "three";
import type { RewardKind } from "../../../world/catalogue.ts";
import { type Model, model, NEON, type Paint } from "./shape.ts";

const GOLD: Paint = { colour: "#ffc83d", gloss: 2.5, glow: 0.15 };
const GEM: Paint = { tint: 0.9, gloss: 2.5, glow: 0.12 };

/** Each floats with its middle at the origin. */
export const REWARD_MODELS: Record<RewardKind, Model> = {
  key: model("plain", (shape) => {
    shape.ring(0.055, 0.016, [0, 0.09, 0], GOLD);
    shape.ball(0.025, [0, 0.09, 0], NEON);
    shape.tube([0.014, 0.014, 0.2], [0, -0.06, 0], GOLD);
    for (const y of [-0.14, -0.095]) shape.box([0.06, 0.024, 0.018], [0.035, y, 0], GOLD);
  }),
  crystal: model("plain", (shape) => {
    ["#ffffff", "#7f8fb8", "#c6d4f0"].forEach((colour, facet) => {
      const turn = [0, (facet * Math.PI) / 6, 0] as const;
      shape.add(new OctahedronGeometry(0.085).scale(1, 1.9, 1), [0, 0, 0], { ...GEM, colour }, turn);
    });
    for (const x of [-0.12, 0.12])
      shape.add(new OctahedronGeometry(0.025).scale(1, 1.9, 1), [x, x / 3, 0], NEON);
  }),
  atom: model("plain", (shape) => {
    shape.ball(0.04, [0, 0, 0], NEON);
    for (const tilt of [0.5, 1.57, 2.64]) shape.ring(0.13, 0.007, [0, 0, 0], GOLD, [tilt, tilt * 2, 0]);
  }),
  star: model("plain", (shape) => {
    const corners = Array.from({ length: 10 }, (_, at) =>
      new Vector2(Math.sin((at * Math.PI) / 5), Math.cos((at * Math.PI) / 5)).multiplyScalar(
        at % 2 ? 0.045 : 0.11,
      ),
    );
    const bevel = { depth: 0.01, bevelSize: 0.018, bevelThickness: 0.02, bevelSegments: 1 };
    shape.add(new ExtrudeGeometry(new Outline(corners), bevel), [0, 0, 0], GOLD);
  }),
  trophy: model("plain", (shape) => {
    const profile = [
      [0, -0.13],
      [0.06, -0.13],
      [0.05, -0.11],
      [0.013, -0.09],
      [0.013, -0.03],
      [0.06, 0.01],
      [0.08, 0.12],
      [0, 0.06],
    ];
    shape.add(
      new LatheGeometry(
        profile.map(([x, y]) => new Vector2(x, y)),
        20,
      ),
      [0, 0, 0],
      GOLD,
    );
    for (const x of [-0.085, 0.085]) shape.ring(0.035, 0.008, [x, 0.06, 0], GOLD);
  }),
};
