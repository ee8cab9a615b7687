// Everything that DevEco Studio would refuse and that can be found without it.
import path from 'node:path';
import type { Project } from '../project/project.ts';
import { readResources } from '../project/resources.ts';
import { compile } from './compiler.ts';
import { checkConfig } from './config.ts';
import { checkResourceFolders, checkResourceNames } from './resources.ts';
import { checkUiRules } from './ui-rules.ts';
import { checkWidget } from './widget.ts';

/** One line for each problem, `file:line: message`, with files relative to `base`. */
export function check(project: Project, base: string): { files: number; problems: string[] } {
  const resources = readResources(project);
  const { program, sources, problems } = compile(project);
  const lines = [
    ...problems,
    ...checkUiRules(program, sources),
    ...checkResourceNames(sources, resources),
    ...checkResourceFolders(resources),
    ...checkConfig(project, resources),
    ...checkWidget(project, program),
  ].map(
    ({ file, line, message }) =>
      `${path.relative(base, file).replaceAll('\\', '/')}${line ? `:${line}` : ''}: ${message}`,
  );
  return { files: sources.length, problems: [...new Set(lines)] };
}
