import { join } from "node:path";
import { Project } from "ts-morph";
import { LIB, ROOT } from "./bundles.ts";

/** Writes the declarations of the public API, and of nothing that it does not reach. */
export async function buildTypes(): Promise<void> {
  const project = new Project({
    tsConfigFilePath: join(ROOT, "tsconfig.json"),
    skipAddingFilesFromTsConfig: true,
    compilerOptions: {
      noEmit: false,
      noCheck: true,
      declaration: true,
      stripInternal: true,
      lib: ["lib.es2023.d.ts"],
      types: [],
      rootDir: join(ROOT, "framework"),
      outDir: join(LIB, "types"),
    },
  });
  project.addSourceFileAtPath(join(ROOT, "framework", "index.ts"));
  await project.emit({ emitOnlyDtsFiles: true });
}
