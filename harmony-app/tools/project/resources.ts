// Reads the resource folders: what `$r`, `$rawfile` and the config files can name.
import path from 'node:path';
import { filesUnder, type Project, readConfig } from './project.ts';

export interface ResourceEntry {
  /** `base`, `dark`, `zh_CN`, … */
  qualifier: string;
  /** `color.accent`, `media.icon`, … */
  name: string;
  file: string;
  /** Absent where the file itself is the resource. */
  value?: unknown;
}

export interface Resources {
  entries: ResourceEntry[];
  /** Each raw file's place on disk, by the name that `$rawfile` takes. */
  rawFiles: Map<string, string>;
}

export function readResources(project: Project): Resources {
  const resources: Resources = { entries: [], rawFiles: new Map() };
  for (const folder of [path.join(project.root, 'AppScope/resources'), path.join(project.main, 'resources')]) {
    for (const file of filesUnder(folder)) {
      const [qualifier, ...rest] = path.relative(folder, file).split(path.sep);
      if (qualifier === 'rawfile') {
        resources.rawFiles.set(rest.join('/'), file);
      } else if (rest[0] === 'element' && file.endsWith('.json')) {
        const elements = readConfig<Record<string, { name: string; value: unknown }[]>>(file);
        for (const [type, items] of Object.entries(elements)) {
          resources.entries.push(
            ...items.map(({ name, value }) => ({ qualifier, name: `${type}.${name}`, file, value })),
          );
        }
      } else {
        resources.entries.push({ qualifier, name: `${rest[0]}.${path.parse(file).name}`, file });
      }
    }
  }
  return resources;
}
