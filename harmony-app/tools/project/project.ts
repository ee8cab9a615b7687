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
  skills?: { actions?: string[]; uris?: { scheme?: string; type?: string; linkFeature?: string }[] }[];
}

export interface Shortcut {
  shortcutId: string;
  label: string;
  wants: { bundleName: string; moduleName: string; abilityName: string; parameters?: Record<string, string> }[];
}

export interface DataType {
  TypeId: string;
  FilenameExtensions: string[];
  MIMETypes: string[];
}

/** Where an app declares kinds of file of its own, under `src/main`. */
export const DATA_TYPES = 'resources/rawfile/arkdata/utd/utd.json5';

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

  app(): { bundleName: string; versionName: string; versionCode: number; label?: string; configuration?: string } {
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

  /** How far the app's text follows the system's size. Without a configuration it does not. */
  maxFontScale(): number {
    const name = this.app().configuration?.replace('$profile:', '');
    if (!name) return 1;
    const { fontSizeScale, fontSizeMaxScale = '3.2' } = readConfig<{ configuration: Record<string, string> }>(
      path.join(this.root, 'AppScope/resources/base/profile', `${name}.json`),
    ).configuration;
    return fontSizeScale === 'followSystem' ? Number(fontSizeMaxScale) : 1;
  }

  /** The profile that an ability names in its `metadata`. */
  profileOf<T>(ability: AbilityConfig | undefined, name: string): T | undefined {
    const profile = ability?.metadata?.find((item) => item.name === name)?.resource;
    return profile ? readConfig<T>(this.profileFile(profile)) : undefined;
  }

  mainAbility(): AbilityConfig | undefined {
    const { abilities, mainElement } = this.module();
    return abilities.find(({ name }) => name === mainElement);
  }

  shortcuts(): Shortcut[] {
    return this.profileOf<{ shortcuts: Shortcut[] }>(this.mainAbility(), 'ohos.ability.shortcuts')?.shortcuts ?? [];
  }

  /** The endings of the app's own kinds of file, as far as the main ability offers to open them. */
  fileExtensions(): string[] {
    const opened = (this.mainAbility()?.skills ?? [])
      .filter(({ actions }) => actions?.includes('ohos.want.action.viewData'))
      .flatMap(({ uris = [] }) => uris.filter((uri) => uri.scheme === 'file' && uri.linkFeature === 'FileOpen'));
    if (opened.length === 0) return [];
    return readConfig<{ UniformDataTypeDeclarations: DataType[] }>(path.join(this.main, DATA_TYPES))
      .UniformDataTypeDeclarations.filter(({ TypeId, MIMETypes }) =>
        opened.some(({ type = '' }) => type === TypeId || MIMETypes.includes(type)),
      )
      .flatMap((declared) => declared.FilenameExtensions);
  }

  formAbility(): AbilityConfig | undefined {
    return this.module().extensionAbilities?.find((ability) => ability.type === 'form');
  }

  forms(): FormConfig[] {
    return this.profileOf<{ forms: FormConfig[] }>(this.formAbility(), 'ohos.extension.form')?.forms ?? [];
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
