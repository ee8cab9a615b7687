// Where things are in a DevEco Studio project, and what its config files say.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import JSON5 from 'json5';

export const HARMONY_APP: string = path.resolve(import.meta.dirname, '../..');

export interface AbilityConfig {
  name: string;
  srcEntry: string;
  type?: string;
  metadata?: { name: string; resource?: string }[];
}

export interface ModuleConfig {
  name: string;
  mainElement: string;
  pages: string;
  abilities: AbilityConfig[];
  extensionAbilities?: AbilityConfig[];
  requestPermissions?: { name: string }[];
}

export interface FormConfig {
  name: string;
  src: string;
  supportDimensions: string[];
}

export function readConfig<T>(file: string): T {
  try {
    return JSON5.parse<T>(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}

/** Every file below `folder`, sorted; none if the folder is missing. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .toSorted();
}

export class Project {
  readonly root: string;
  readonly entry: string;
  readonly main: string;

  constructor(root: string = HARMONY_APP) {
    this.root = path.resolve(root);
    this.entry = path.join(this.root, 'entry');
    this.main = path.join(this.entry, 'src/main');
  }

  app(): { bundleName: string; versionName: string; versionCode: number; label?: string } {
    return readConfig<{ app: ReturnType<Project['app']> }>(path.join(this.root, 'AppScope/app.json5')).app;
  }

  module(): ModuleConfig {
    return readConfig<{ module: ModuleConfig }>(path.join(this.main, 'module.json5')).module;
  }

  /** The file that a `$profile:name` reference names. */
  profileFile(reference: string): string {
    return path.join(this.main, 'resources/base/profile', `${reference.replace('$profile:', '')}.json`);
  }

  /** Each page's source file, by the name that `loadContent` takes. */
  pages(): Map<string, string> {
    const { src } = readConfig<{ src: string[] }>(this.profileFile(this.module().pages));
    return new Map(src.map((page) => [page, path.join(this.main, 'ets', `${page}.ets`)]));
  }

  formAbility(): AbilityConfig | undefined {
    return this.module().extensionAbilities?.find((ability) => ability.type === 'form');
  }

  forms(): FormConfig[] {
    const profile = this.formAbility()?.metadata?.find((item) => item.name === 'ohos.extension.form')?.resource;
    return profile ? readConfig<{ forms: FormConfig[] }>(this.profileFile(profile)).forms : [];
  }

  /** The folder of each `file:` dependency, by its name. */
  localPackages(): Map<string, string> {
    const { dependencies = {} } = readConfig<{ dependencies?: Record<string, string> }>(
      path.join(this.entry, 'oh-package.json5'),
    );
    const local = Object.entries(dependencies).filter(([, source]) => source.startsWith('file:'));
    return new Map(local.map(([name, source]) => [name, path.join(this.entry, source.slice('file:'.length))]));
  }

  /** The Previewer's stand-in for each module, by the module's name. */
  mocks(): Map<string, string> {
    const file = path.join(this.entry, 'src/mock/mock-config.json5');
    const mocks = existsSync(file) ? readConfig<Record<string, { source: string }>>(file) : {};
    return new Map(Object.entries(mocks).map(([name, mock]) => [name, path.join(this.entry, mock.source)]));
  }
}
