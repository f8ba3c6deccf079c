import { Project, type SourceFile, ts } from "ts-morph";
import { isStackOverflow } from "../base/fault.ts";
import { AMBIENT_TYPES, STUDENT_COMPILER_OPTIONS } from "./ambient.ts";
import type { Files } from "./files.ts";
import { projectPath } from "./notes.ts";
import { RARE_NAMES, readStandardTypes } from "./standard-types.ts";

const RARE_TYPES_PATH = "/lib/rare.d.ts";

/** One submission at a time, parsed and typed. The standard library is parsed once and kept. */
export class TypedFiles {
  readonly project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    compilerOptions: {
      ...ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, "/").options,
      lib: undefined,
      noLib: true,
    },
  });
  private readonly standardTypes = readStandardTypes();
  private files: Files = {};

  constructor() {
    this.project.createSourceFile("/lib/common.d.ts", this.standardTypes.common);
    this.project.createSourceFile("/lib/globals.d.ts", AMBIENT_TYPES);
  }

  /** Replaces the submission. Files whose text is unchanged keep their trees. */
  use(files: Files): this {
    for (const [path, text] of Object.entries(this.files)) {
      if (files[path] !== text) this.project.getSourceFile(projectPath(path))?.forget();
    }
    const before = this.files;
    this.files = {};
    for (const [path, text] of Object.entries(files)) {
      if (before[path] !== text) this.add(path, text);
      this.files = { ...this.files, [path]: text };
    }
    const rare = this.project.getSourceFile(RARE_TYPES_PATH);
    if (!Object.values(files).some((text) => RARE_NAMES.test(text))) rare?.forget();
    else if (!rare) this.project.createSourceFile(RARE_TYPES_PATH, this.standardTypes.rare);
    return this;
  }

  file(path: string): SourceFile {
    return this.project.getSourceFileOrThrow(projectPath(path));
  }

  /** A file, and all of the submission's that it imports, for their values or only for their types. */
  reachedFrom(path: string): SourceFile[] {
    const reached = new Set([this.file(path)]);
    for (const file of reached) {
      // ts-morph's own list of a file's imports goes stale when one of them is replaced.
      for (const specifier of file.getImportStringLiterals()) {
        const other = specifier.getSymbol()?.getDeclarations()[0]?.getSourceFile();
        if (other && !other.isDeclarationFile()) reached.add(other);
      }
    }
    return [...reached];
  }

  private add(path: string, text: string): void {
    try {
      // Exercises come with this line, which would hold their JavaScript to our strict settings.
      const plain = text.replace(/(?<=^\s*\/\/\s*)@ts-check/m, "ts-check ");
      const { compilerNode } = this.project.createSourceFile(projectPath(path), plain, { overwrite: true });
      // ts-morph ignores `moduleDetection`, and two programs with no import would share their names.
      (compilerNode as { externalModuleIndicator?: unknown }).externalModuleIndicator ??= true;
    } catch (error) {
      // Nested too deeply to parse. Its own task says so, and the other files are still checked.
      if (!isStackOverflow(error)) throw error;
      this.project.createSourceFile(projectPath(path), "export {};", { overwrite: true });
    }
  }
}
