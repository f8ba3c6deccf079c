import { clamp } from "../../../shared/grid.ts";

const SLOW_FRAME_MS = 45;
/** A longer gap is a pause, not a frame. */
const PAUSE_MS = 1500;
const FRAMES_TO_JUDGE = 8;
const COARSEST = 0.4;

/** Trades sharpness for speed on a machine that cannot keep up, and back again when it can. */
export class Resolution {
  private share = 1;
  private lastFrame = 0;
  private gaps: number[] = [];

  /** Canvas pixels to a CSS pixel, for the frame that is about to be drawn. */
  scaleForFrame(frameRateCap: number): number {
    const now = performance.now();
    const gap = now - this.lastFrame;
    this.lastFrame = now;
    this.gaps = gap < PAUSE_MS ? [...this.gaps, gap] : [];
    if (this.gaps.length === FRAMES_TO_JUDGE) {
      const slow = Math.max(SLOW_FRAME_MS, frameRateCap && 1500 / frameRateCap);
      const change = Math.min(...this.gaps) > slow ? 0.8 : Math.max(...this.gaps) < slow * 0.45 ? 1.1 : 1;
      this.share = clamp(this.share * change, COARSEST, 1);
      this.gaps = [];
    }
    return Math.min(devicePixelRatio, 2) * this.share;
  }
}
