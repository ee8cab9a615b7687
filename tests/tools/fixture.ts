// Small DevEco Studio projects for testing the tools themselves.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestContext } from 'node:test';

export const MAIN = 'entry/src/main';
export const PAGE = `${MAIN}/ets/pages/Index.ets`;

export function elements(type: string, values: Record<string, string>): object {
  return { [type]: Object.entries(values).map(([name, value]) => ({ name, value })) };
}

export const MODULE = {
  name: 'entry',
  mainElement: 'EntryAbility',
  pages: '$profile:main_pages',
  abilities: [{ name: 'EntryAbility', srcEntry: './ets/EntryAbility.ets' }],
};

/** The files that add a widget with this card and ability. */
export function widget(card: string, ability: string): Record<string, string | object> {
  const metadata = [{ name: 'ohos.extension.form', resource: '$profile:form_config' }];
  const extensionAbilities = [{ name: 'Form', type: 'form', srcEntry: './ets/Form.ets', metadata }];
  const forms = [{ name: 'card', src: './ets/Card.ets', supportDimensions: ['2*2', '2*4'] }];
  return {
    [`${MAIN}/module.json5`]: { module: { ...MODULE, extensionAbilities } },
    [`${MAIN}/resources/base/profile/form_config.json`]: { forms },
    [`${MAIN}/ets/Card.ets`]: card,
    [`${MAIN}/ets/Form.ets`]: ability,
  };
}

const FILES: Record<string, string | object> = {
  'oh-package.json5': { modelVersion: '5.0.1' },
  'hvigor/hvigor-config.json5': { modelVersion: '5.0.1' },
  'entry/oh-package.json5': {},
  'AppScope/app.json5': { app: { bundleName: 'org.example.fixture', versionName: '1.0.0', versionCode: 1 } },
  [`${MAIN}/module.json5`]: { module: MODULE },
  [`${MAIN}/resources/base/profile/main_pages.json`]: { src: ['pages/Index'] },
  [`${MAIN}/resources/base/element/color.json`]: elements('color', { ink: '#80112233' }),
  [`${MAIN}/resources/dark/element/color.json`]: elements('color', { ink: '#ffffff' }),
  [`${MAIN}/resources/base/element/string.json`]: elements('string', { word: 'game' }),
  [`${MAIN}/resources/zh_CN/element/string.json`]: elements('string', { word: '游戏' }),
  [`${MAIN}/resources/zh_TW/element/string.json`]: elements('string', { word: '遊戲' }),
  [`${MAIN}/resources/rawfile/dot.svg`]:
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>',
  [`${MAIN}/ets/EntryAbility.ets`]: `
    import { UIAbility, Want } from '@kit.AbilityKit';
    import { window } from '@kit.ArkUI';
    function note(step: string): void {
      AppStorage.setOrCreate('life', (AppStorage.get<string>('life') ?? '') + step + ' ');
    }
    export default class EntryAbility extends UIAbility {
      onCreate(want: Want): void { note('create:' + want.parameters?.params); }
      onNewWant(want: Want): void { note('want:' + want.parameters?.params); }
      onForeground(): void { note('foreground'); }
      onBackground(): void { note('background'); }
      onWindowStageCreate(stage: window.WindowStage): void {
        stage.getMainWindowSync().setWindowLayoutFullScreen(true);
        stage.loadContent('pages/Index');
      }
    }`,
  [PAGE]: `@Entry @Component struct Index { build() { Column() {} } }`,
};

export function temporaryFolder(test: TestContext): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'stonestairs-'));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A sound project with `files` written over it. */
export function fixture(test: TestContext, files: Record<string, string | object> = {}): string {
  const root = temporaryFolder(test);
  for (const [name, content] of Object.entries({ ...FILES, ...files })) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return root;
}
