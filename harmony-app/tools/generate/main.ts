// Writes the assets that are made rather than stored: icons, Canvas outlines, sounds, shortcuts and file types.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DATA_TYPES, Project } from '../project/project.ts';
import { BOX, outline } from './art.ts';
import { recordType, shortcutIcon, SHORTCUTS, shortcuts } from './entrances.ts';
import { iconFiles } from './icon.ts';
import { png } from './sprites/render.ts';
import { index, portraits, sheets } from './sprites/sheets.ts';
import { EFFECTS, renderEffect } from './sound/effects.ts';
import { PIECES, renderPiece } from './sound/music.ts';

const app = fileURLToPath(new URL('../..', import.meta.url));
const main = join(app, 'entry/src/main');

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(main, path)), { recursive: true });
  writeFileSync(join(main, path), content);
}

const sources: Record<string, string> = JSON.parse(readFileSync(join(app, 'art.json'), 'utf8'));
const outlines = Object.entries(sources).map(([name, source]): [string, string] => [name, outline(source)]);

rmSync(join(main, 'resources/rawfile'), { recursive: true, force: true });
for (const [name, path] of outlines) {
  const size = `width="24" height="24" viewBox="0 0 ${BOX} ${BOX}"`;
  write(
    `resources/rawfile/icons/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><path fill="#000000" d="${path}"/></svg>\n`,
  );
}
for (const name of readdirSync(join(app, 'pictures'))) {
  write(`resources/rawfile/icons/${name}`, readFileSync(join(app, 'pictures', name)));
}
write(
  'ets/generated/Outlines.ets',
  `// Generated from art.json by \`npm run generate\`. The About tab has the credits.
export const BOX: number = ${BOX};
export const OUTLINES: Record<string, string> = {
${outlines.map(([name, path]) => `  '${name}': '${path}',\n`).join('')}};
`,
);
for (const [name, sheet] of sheets()) write(`ets/generated/sprites/${name}.png`, await png(sheet));
for (const [name, portrait] of portraits()) write(`resources/rawfile/icons/portrait-${name}.png`, await png(portrait));
write('ets/generated/Sprites.ets', index());
for (const [name, file] of Object.entries(await iconFiles(readFileSync(join(app, 'icon/icon.svg'), 'utf8')))) {
  writeFileSync(join(app, 'AppScope/resources/base/media', name), file);
}
for (const [name, effect] of Object.entries(EFFECTS))
  write(`resources/rawfile/sounds/${name}.wav`, renderEffect(effect));
for (const [name, piece] of Object.entries(PIECES)) write(`resources/rawfile/music/${name}.wav`, renderPiece(piece));
const haptics = Object.entries(EFFECTS).flatMap(([name, { haptic }]) => (haptic ? [[name, haptic]] : []));
write(
  'ets/generated/Sounds.ets',
  `// Generated from tools/generate/sound by \`npm run generate\`.
export const SOUNDS: string[] = ${JSON.stringify(Object.keys(EFFECTS))};
export const HAPTICS: Record<string, string> = ${JSON.stringify(Object.fromEntries(haptics))};
`,
);

const project = new Project(app);
const { bundleName } = project.app();
const { name: moduleName, mainElement: abilityName } = project.module();
const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
write(DATA_TYPES, json({ UniformDataTypeDeclarations: [recordType(bundleName)] }));
write(
  'resources/base/profile/shortcuts_config.json',
  json({ shortcuts: shortcuts({ bundleName, moduleName, abilityName }) }),
);
for (const { resource, art } of Object.values(SHORTCUTS)) {
  write(`resources/base/media/${resource}.svg`, shortcutIcon(outline(sources[art])));
}
