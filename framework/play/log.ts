import type { Settings } from "./settings.ts";

export type Log = (level: Settings["logLevel"], message: string) => void;
