// What the server and the page tell each other.
import type { Shortcut } from '../project/project.ts';

export interface Manifest {
  /** DevEco Studio's Previewer: the mock library, no Ability, no context, no files. */
  previewer: boolean;
  hasLibrary: boolean;
  filesDir: string;
  app: { bundleName: string; versionName: string; versionCode: number; label?: string };
  moduleName: string;
  mainAbility: string;
  permissions: string[];
  /** How far text follows the system's size. */
  maxFontScale: number;
  shortcuts: Shortcut[];
  /** The endings of the files that the system may hand to the app. */
  fileExtensions: string[];
  forms: { name: string; supportDimensions: string[] }[];
  /** Values by resource name, then by qualifier. A media resource's value is its address. */
  resources: Record<string, Record<string, unknown>>;
  rawFiles: string[];
  /** The PNG files under `ets`, which an `ImageBitmap` can load. */
  bitmaps: string[];
}

/** A widget's ability runs in a process of its own. */
export type ProcessName = 'app' | 'form';

export type Request =
  | { service: 'launch' }
  | { service: 'library'; process: ProcessName; name: string; args: unknown[] }
  | { service: 'promise'; process: ProcessName; promise: number }
  | { service: 'files'; name: string; args: string[] };

export interface Reply {
  value?: unknown;
  error?: string;
  /** The library returned a promise: ask for it by this number. */
  promise?: number;
}
