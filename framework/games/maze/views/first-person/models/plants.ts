import { type BufferGeometry, PlaneGeometry } from "three";
import { scatter } from "../../decor.ts";
import { DARK, FACE_UP, model, NEON, type Paint, SHELL, type Shape, TINTED } from "./shape.ts";

const GREENS = ["#3fa34d", "#2e8540", "#62bd54", "#24703c"];
const SOIL: Paint = { colour: "#35261c" };
const GOLDEN_ANGLE = 2.4;

/** One side of a leaf that starts upwards, `lean` from the vertical, and droops towards +z. */
function leaf(length: number, width: number, lean: number, side: number): BufferGeometry {
  const droop = 1.25;
  const geometry = new PlaneGeometry(2, 1, 2, 6);
  const points = geometry.getAttribute("position");
  for (let vertex = 0; vertex < points.count; vertex++) {
    const [across, along] = [points.getX(vertex) * side, points.getY(vertex) + 0.5];
    const half = (width / 2) * (Math.sin(Math.PI * along ** 1.35) + 0.06);
    const [angle, radius] = [lean + droop * along, length / droop];
    const up = radius * (Math.sin(angle) - Math.sin(lean)) + Math.abs(across) * half * 0.45;
    points.setXYZ(vertex, across * half, up, radius * (Math.cos(lean) - Math.cos(angle)));
  }
  geometry.computeVertexNormals();
  return geometry;
}

function crown(
  shape: Shape,
  height: number,
  leaves: number,
  length: number,
  width: number,
  spread: number,
): void {
  for (let index = 0; index < leaves; index++) {
    const lean = (index / leaves) * spread - 0.25;
    const grown = length * (1.1 - 0.35 * (index / leaves) - 0.2 * scatter({ x: index, y: leaves }));
    const paint = { colour: GREENS[index % GREENS.length], gloss: 0.25, glow: 0.06 };
    for (const side of [-1, 1])
      shape.add(leaf(grown, width, lean, side), [0, height, 0], paint, [0, index * GOLDEN_ANGLE, 0]);
  }
}

export const PLANT = model("prop", (shape) => {
  shape.tube([0.09, 0.062, 0.17], [0, 0.085, 0], SHELL);
  shape.tube([0.088, 0.084, 0.02], [0, 0.14, 0], TINTED);
  shape.tube([0.08, 0.08, 0.004], [0, 0.171, 0], SOIL);
  crown(shape, 0.16, 20, 0.38, 0.075, 0.95);
});

export const TREE = model("prop", (shape) => {
  shape.tube([0.15, 0.125, 0.16], [0, 0.08, 0], DARK);
  shape.ring(0.146, 0.005, [0, 0.13, 0], NEON, FACE_UP);
  shape.tube([0.138, 0.138, 0.004], [0, 0.161, 0], SOIL);
  for (let joint = 0; joint < 8; joint++) {
    const radius = 0.027 - joint * 0.0012;
    shape.tube([radius, radius * 0.74, 0.075], [Math.sin(joint * 0.45) * 0.014, 0.195 + joint * 0.07, 0], {
      colour: "#8a6844",
    });
  }
  crown(shape, 0.7, 26, 0.44, 0.1, 1.6);
  crown(shape, 0.16, 9, 0.17, 0.05, 1.2);
});
