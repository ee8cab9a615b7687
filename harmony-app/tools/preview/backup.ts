// The system's backup, restored on another phone.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { filesUnder, type Project } from '../project/project.ts';

interface BackupConfig {
  allowToBackupRestore: boolean;
  includes?: string[];
  excludes?: string[];
}

/** Copies from one data folder to another what the app's backup profile takes in. A pattern is a file or a folder. */
export function restoreBackup(project: Project, from: string, to: string): void {
  const { name, extensionAbilities } = project.module();
  const ability = extensionAbilities?.find(({ type }) => type === 'backup');
  const config = project.profileOf<BackupConfig>(ability, 'ohos.extension.backup');
  if (!config?.allowToBackupRestore) return;
  const sandbox = `data/storage/el2/base/haps/${name}`;
  const { includes = [`${sandbox}/`], excludes = [] } = config;
  for (const file of filesUnder(from)) {
    const relative = path.relative(from, file).replaceAll(path.sep, '/');
    const onDevice = `${sandbox}/${relative.startsWith('preferences-') ? 'preferences' : 'files'}/${relative}`;
    const covers = (pattern: string): boolean =>
      pattern.endsWith('/') ? onDevice.startsWith(pattern) : onDevice === pattern;
    if (includes.some(covers) && !excludes.some(covers)) cpSync(file, path.join(to, relative));
  }
}
