// Builds everything that the server hands out, in memory: the page, the runtime, the app and its resources.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { filesUnder, type Project } from '../project/project.ts';
import { readResources } from '../project/resources.ts';
import type { Manifest, ProcessName } from './protocol.ts';

export type Site = Map<string, Uint8Array | string>;

const RUNTIME = path.join(import.meta.dirname, 'runtime');
const CACHE = path.join(import.meta.dirname, '../../../node_modules/.cache/preview');
const TRANSFORMER = ['transform.ts', '../project/syntax.ts']
  .map((file) => readFileSync(path.join(import.meta.dirname, file), 'utf8'))
  .join();

/** Loading the ArkTS parser takes longer than all the rest, so an unchanged file is not parsed again. */
async function transformCached(file: string): Promise<string> {
  const text = readFileSync(file, 'utf8');
  const cached = path.join(CACHE, createHash('sha256').update(TRANSFORMER).update(text).digest('hex'));
  if (existsSync(cached)) return readFileSync(cached, 'utf8');
  const output = (await import('./transform.ts')).transform(file, text);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${cached}.${process.pid}`, output);
  renameSync(`${cached}.${process.pid}`, cached);
  return output;
}

function arkts(processName: ProcessName | 'card', mocks: Map<string, string>): Plugin {
  return {
    name: 'arkts',
    setup(builder): void {
      builder.onResolve({ filter: /^@(kit|ohos)\.|\.so$/ }, ({ path: name }) => {
        const mock = mocks.get(name);
        return mock ? { path: mock } : { path: name, namespace: 'system' };
      });
      builder.onLoad({ filter: /./, namespace: 'system' }, ({ path: name }) => ({
        contents: `module.exports = __ui.systemModule(${JSON.stringify(name)}, '${processName}');`,
      }));
      builder.onLoad({ filter: /\.ets$/ }, async ({ path: file }) => ({
        contents: await transformCached(file),
        loader: 'ts',
      }));
    },
  };
}

async function bundle(options: BuildOptions): Promise<Uint8Array> {
  const { outputFiles } = await build({
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    logLevel: 'silent',
    resolveExtensions: ['.ets', '.ts', '.js'],
    // Ark assigns fields, so one that is only declared must not be defined.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    ...options,
  });
  return outputFiles![0].contents;
}

/** A module whose default export loads each of `files` on demand, so that nothing runs before a device would run it. */
function bundleProcess(project: Project, files: Map<string, string>, plugin: Plugin): Promise<Uint8Array> {
  const loaders = [...files].map(([name, file]) => `${JSON.stringify(name)}: () => require(${JSON.stringify(file)})`);
  const contents = `export default {${loaders.join(',')}};`;
  return bundle({ stdin: { contents, resolveDir: project.main }, absWorkingDir: project.main, plugins: [plugin] });
}

export type Conditions = Pick<Manifest, 'previewer' | 'hasLibrary' | 'filesDir'>;

export async function buildSite(project: Project, { previewer, hasLibrary, filesDir }: Conditions): Promise<Site> {
  const site: Site = new Map();
  const module = project.module();
  const { entries, rawFiles } = readResources(project);
  const forms = previewer ? [] : project.forms();
  const ets = path.join(project.main, 'ets');
  const bitmaps = filesUnder(ets)
    .filter((file) => file.endsWith('.png'))
    .map((file) => path.relative(ets, file).replaceAll(path.sep, '/'));
  const manifest: Manifest = {
    previewer,
    hasLibrary,
    filesDir: previewer ? '' : filesDir,
    app: project.app(),
    moduleName: module.name,
    mainAbility: module.mainElement,
    permissions: module.requestPermissions?.map(({ name }) => name) ?? [],
    maxFontScale: project.maxFontScale(),
    shortcuts: project.shortcuts(),
    fileExtensions: project.fileExtensions(),
    forms,
    resources: {},
    rawFiles: [...rawFiles.keys()],
    bitmaps,
  };
  for (const { qualifier, name, file, value } of entries) {
    const address = `/resources/${qualifier}/${path.basename(file)}`;
    if (name.startsWith('media.')) site.set(address, readFileSync(file));
    (manifest.resources[name] ??= {})[qualifier] = value ?? address;
  }
  for (const [name, file] of rawFiles) site.set(`/rawfile/${name}`, readFileSync(file));
  site.set('/bitmaps.json', JSON.stringify(bitmaps.map((name) => readFileSync(path.join(ets, name), 'base64'))));
  site.set('/manifest.json', JSON.stringify(manifest));
  site.set('/index.html', readFileSync(path.join(RUNTIME, 'index.html')));
  site.set('/style.css', readFileSync(path.join(RUNTIME, 'style.css')));
  site.set('/runtime.js', await bundle({ entryPoints: [path.join(RUNTIME, 'main.ts')] }));

  const source = (relative: string): string => path.join(project.main, relative);
  const mocks = previewer ? project.mocks() : new Map<string, string>();
  const app = project.pages();
  const ability = project.mainAbility();
  if (ability && !previewer) app.set('ability', source(ability.srcEntry));
  site.set('/app.js', await bundleProcess(project, app, arkts('app', mocks)));
  if (forms.length > 0) {
    const formAbility = new Map([['ability', source(project.formAbility()!.srcEntry)]]);
    const cards = new Map(forms.map(({ name, src }) => [name, source(src)]));
    site.set('/form.js', await bundleProcess(project, formAbility, arkts('form', mocks)));
    site.set('/card.js', await bundleProcess(project, cards, arkts('card', mocks)));
  }
  return site;
}
