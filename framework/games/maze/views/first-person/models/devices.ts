import type { Device } from "../../../../../course/device.ts";
import {
  BLACK,
  DARK,
  FACE_DOWN,
  LYING,
  type Model,
  model,
  NEON,
  type Paint,
  SHELL,
  type Shape,
  STEEL,
} from "./shape.ts";

const SCREEN: Paint = { surface: "code", glow: 1.2, tint: 0.6 };

function terminal(shape: Shape): void {
  shape.soft([0.16, 0.14, 0.04], [0, 0.06, 0.02], SHELL);
  shape.panel(0.135, 0.11, [0, 0.06, 0.0415], SCREEN);
  shape.soft([0.16, 0.018, 0.09], [0, -0.045, 0.045], SHELL, [0.4, 0, 0]);
  shape.panel(0.14, 0.07, [0, -0.035, 0.049], { surface: "keys" }, [0.4 - Math.PI / 2, 0, 0]);
}

/** Each hangs on the door's right-hand post, with its middle at the origin. */
export const DEVICE_MODELS: Record<Device["kind"], Model> = {
  form: model("plain", terminal),
  terminal: model("plain", terminal),
  login: model("plain", (shape) => {
    terminal(shape);
    shape.ball(0.016, [0, 0.145, 0.025], BLACK);
    shape.ball(0.006, [0, 0.145, 0.038], NEON);
  }),
  keypad: model("plain", (shape) => {
    shape.soft([0.14, 0.23, 0.04], [0, 0.01, 0.02], STEEL);
    shape.box([0.115, 0.045, 0.004], [0, 0.088, 0.04], BLACK);
    for (let digit = 0; digit < 4; digit++)
      shape.box([0.016, 0.005, 0.002], [digit * 0.025 - 0.0375, 0.078, 0.043], NEON);
    for (let key = 0; key < 12; key++) {
      const paint = key === 11 ? NEON : DARK;
      shape.box(
        [0.03, 0.027, 0.012],
        [((key % 3) - 1) * 0.038, 0.04 - Math.floor(key / 3) * 0.036, 0.043],
        paint,
      );
    }
  }),
  cipher: model("plain", (shape) => {
    shape.soft([0.16, 0.22, 0.05], [0, 0.01, 0.025], DARK);
    for (const x of [-0.045, 0, 0.045]) {
      shape.tube([0.042, 0.042, 0.028], [x, 0.055, 0.04], { colour: "#d9ac54", gloss: 1 }, LYING);
      shape.tube([0.044, 0.044, 0.005], [x, 0.055, 0.04], NEON, LYING);
    }
    for (let key = 0; key < 15; key++) {
      const at = [((key % 5) - 2) * 0.027, -0.02 - Math.floor(key / 5) * 0.026, 0.053] as const;
      shape.tube([0.009, 0.009, 0.01], at, key === 7 ? NEON : SHELL, FACE_DOWN);
    }
  }),
  printer: model("plain", (shape) => {
    shape.soft([0.16, 0.17, 0.08], [0, 0.04, 0.04], SHELL);
    shape.panel(0.12, 0.06, [0, 0.075, 0.0815], { ...SCREEN, crop: [0, 0, 0.7, 0.35] });
    shape.box([0.12, 0.014, 0.006], [0, 0.005, 0.08], BLACK);
    shape.panel(0.09, 0.13, [0, -0.06, 0.098], { glow: 0.5 }, [-0.2, 0, 0]);
    for (let line = 0; line < 4; line++)
      shape.box([0.05, 0.006, 0.002], [0, -0.03 - line * 0.022, 0.094 + line * 0.0045], BLACK);
  }),
  "control-panel": model("plain", (shape) => {
    shape.soft([0.16, 0.22, 0.045], [0, 0.01, 0.022], STEEL);
    shape.box([0.135, 0.1, 0.004], [0, 0.055, 0.045], BLACK);
    for (let bar = 0; bar < 5; bar++) {
      const height = 0.016 * (bar + 1);
      shape.box([0.016, height, 0.002], [(bar - 2) * 0.025, 0.013 + height / 2, 0.048], NEON);
    }
    for (let key = 0; key < 6; key++) {
      const at = [((key % 3) - 1) * 0.045, -0.028 - Math.floor(key / 3) * 0.038, 0.048] as const;
      shape.box([0.036, 0.026, 0.012], at, key === 0 ? NEON : DARK);
    }
  }),
  raid: model("plain", (shape) => {
    shape.soft([0.14, 0.22, 0.02], [0, 0.01, 0.01], DARK);
    shape.soft([0.11, 0.025, 0.11], [0, -0.05, 0.06], { colour: "#d9ac54", gloss: 1 });
    shape.ball(0.052, [0, 0.012, 0.068], NEON);
  }),
  "card-reader": model("plain", (shape) => {
    shape.soft([0.15, 0.22, 0.045], [0, 0.01, 0.022], BLACK);
    for (let cell = 0; cell < 25; cell++) {
      const [column, row] = [(cell % 5) - 2, Math.floor(cell / 5) - 2];
      const paint = Math.max(Math.abs(column), Math.abs(row)) === 1 ? NEON : STEEL;
      shape.panel(0.017, 0.017, [column * 0.023, 0.048 + row * 0.023, 0.046], paint);
    }
    shape.box([0.11, 0.016, 0.01], [0, -0.055, 0.045], NEON);
    shape.box([0.08, 0.004, 0.07], [0, -0.058, 0.07], SHELL, [0.2, 0, 0]);
  }),
};
