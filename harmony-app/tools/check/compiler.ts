// Types and the ArkTS rules, from the platform's own compiler and linter.
import path from 'node:path';
import type TS from 'ohos-typescript';
import { filesUnder, type Project } from '../project/project.ts';
import { COMPONENT_DECLARATIONS, ETS_OPTIONS, SDK, ts } from '../project/syntax.ts';
import { type Problem, problemAt } from './problem.ts';

export interface Compilation {
  program: TS.Program;
  /** The project's `.ets` files. */
  sources: TS.SourceFile[];
  problems: Problem[];
}

export function isInSdk(file: string): boolean {
  return path.resolve(file).startsWith(SDK);
}

function optionsFor(project: Project): TS.CompilerOptions {
  const libraries = [...project.localPackages()].map(([name, folder]) => [name, [path.join(folder, 'index.d.ts')]]);
  return {
    ets: ETS_OPTIONS,
    needDoArkTsLinter: true,
    incremental: true,
    noEmit: true,
    tsBuildInfoFile: path.join(project.root, 'never-written'),
    experimentalDecorators: true,
    allowSyntheticDefaultImports: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2021,
    module: ts.ModuleKind.ES2020,
    moduleResolution: ts.ModuleResolutionKind.NodeJs,
    lib: ['lib.es2021.d.ts'],
    types: [],
    packageManagerType: 'ohpm',
    baseUrl: project.root,
    paths: { ...Object.fromEntries(libraries), '*': ['api', 'kits', 'arkts'].map((part) => path.join(SDK, part, '*')) },
  };
}

export function compile(project: Project): Compilation {
  const files = filesUnder(path.join(project.entry, 'src')).filter((file) => file.endsWith('.ets'));
  const options = optionsFor(project);
  const host = ts.createIncrementalCompilerHost(options);
  const { readFile } = host;
  // These references would pull in every declaration twice.
  host.readFile = (file) =>
    isInSdk(file) ? readFile(file)?.replace(/^\/\/\/ <reference types=.*$/gm, '') : readFile(file);
  const rootNames = [...files, ...COMPONENT_DECLARATIONS, path.join(SDK, 'global.d.ts')];
  const builder = ts.createIncrementalProgramForArkTs({ rootNames, options, host });
  const program = builder.getProgram();
  const sources = files.map((file) => program.getSourceFile(file)!);
  // The linter reports the type errors too, from a strict pass of its own.
  const diagnostics = [
    ...ts.ArkTSLinter_1_1.runArkTSLinter(builder, undefined, undefined, 'ArkTS_1_1'),
    ...sources.flatMap((source) => [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ]),
  ];
  const problems = diagnostics
    .filter(({ file }) => !file || !isInSdk(file.fileName))
    .map(({ file, start, messageText }) => {
      const message = ts.flattenDiagnosticMessageText(messageText, ' ');
      return file ? problemAt(file, start ?? 0, message) : { file: project.root, message };
    });
  return { program, sources, problems };
}
