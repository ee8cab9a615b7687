// Config that names a file or a resource which is not there.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Project, readConfig } from '../project/project.ts';
import type { Resources } from '../project/resources.ts';
import type { Problem } from './problem.ts';

function strings(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(strings) : [];
}

function missingResources(project: Project, { entries }: Resources): Problem[] {
  const known = new Set(entries.map(({ name }) => name));
  const files = new Set([
    path.join(project.root, 'AppScope/app.json5'),
    path.join(project.main, 'module.json5'),
    ...entries.map(({ file }) => file).filter((file) => file.endsWith('.json')),
  ]);
  return [...files].flatMap((file) =>
    strings(readConfig(file))
      .filter((text) => /^\$\w+:\w+$/.test(text) && !known.has(text.slice(1).replace(':', '.')))
      .map((text) => ({ file, message: `Unknown resource ${text}` })),
  );
}

function missingFiles(project: Project): Problem[] {
  const { abilities, extensionAbilities = [], mainElement } = project.module();
  const named = [
    ...[...abilities, ...extensionAbilities].map(({ srcEntry }) => path.join(project.main, srcEntry)),
    ...project.forms().map(({ src }) => path.join(project.main, src)),
    ...project.pages().values(),
    ...project.mocks().values(),
    ...project.localPackages().values(),
  ];
  const problems = named
    .filter((file) => !existsSync(file))
    .map((file) => ({ file, message: 'The config names this file, which is missing' }));
  if (!abilities.some(({ name }) => name === mainElement)) {
    problems.push({
      file: path.join(project.main, 'module.json5'),
      message: `mainElement names no ability: ${mainElement}`,
    });
  }
  return problems;
}

function modelVersions(project: Project): Problem[] {
  const files = ['oh-package.json5', 'hvigor/hvigor-config.json5'].map((name) => path.join(project.root, name));
  const [first, second] = files.map((file) => readConfig<{ modelVersion: string }>(file).modelVersion);
  return first === second
    ? []
    : [{ file: files[1], message: `modelVersion is ${second} here and ${first} in oh-package.json5` }];
}

export function checkConfig(project: Project, resources: Resources): Problem[] {
  return [...missingResources(project, resources), ...missingFiles(project), ...modelVersions(project)];
}
