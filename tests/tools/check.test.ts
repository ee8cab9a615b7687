// Plants each mistake that DevEco Studio would refuse, all in one project since a compiler run is slow.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { check } from '../../harmony-app/tools/check/check.ts';
import { Project } from '../../harmony-app/tools/project/project.ts';
import { elements, fixture, MAIN, widget } from './fixture.ts';

// A comment at the end of a line is a part of what must be reported there. Every other line must pass.
const PLAIN_CODE = `
import core from 'libgamecore.so';
import { nothing } from '@kit.ArkUI'; // no exported member
import { lost } from './Lost'; // Cannot find module
export const wrongType: number = 'one'; // not assignable
export const wrongArgument: string = core.open(1); // not assignable to parameter
export const sound: string = core.open('');
export function maybe(text?: string): number { return text.length; } // possibly 'undefined'
export let loose: any = 1; // arkts-no-any-unknown
export var old: number = 1; // arkts-no-var
export const untyped = { a: 1 }; // arkts-no-untyped-obj-literals
export function keys(list: number[]): void { for (const key in list) {} } // arkts-no-for-in
export function pair(list: number[]): number { const [a, b] = list; return a + b; } // arkts-no-destruct-decls
export function raise(): void { throw 'text'; } // arkts-limited-throw
export const page: string = document.title; // Cannot find name 'document'
export const known: Resource[] = [$r('app.color.ink'), $rawfile('dot.svg'), $rawfile(\`\${sound}.svg\`)];
export const color: Resource = $r('app.color.absent'); // Unknown resource
export const kind: Resource = $r('app.string.ink'); // Unknown resource
export const file: Resource = $rawfile('absent.svg'); // Unknown resource
export const folder: Resource = $rawfile(\`icons/\${sound}.svg\`); // Unknown resource
`;

const UI_CODE = `
@Component struct Child {
  @Link linked: number;
  @Link given: number = 1; // takes no initial value
  private own: number = 0;
  build() { Row() }
}
@Component export struct Planted {
  @State count: number = 0;
  @State bare?: number; // needs an initial value
  @State @Watch('absent') watched: number = 0; // names no method
  helper(): void {}
  @Builder part() {
    const local = 1; // Only components
    Text('sound')
  }
  build() {
    Column() {
      this.part()
      this.helper() // Only components
      console.log('here') // Only components
      this.count++ // Only components
      for (let i = 0; i < 2; i++) {} // Only components
      if (this.count > 0) { switch (this.count) {} } // Only components
      ForEach([1], (item: number) => { let twice = item * 2; }) // Only components
      Text('a').fontSiz(1) // does not exist
      Text(1) // not assignable
      Scroll() { Row() } 
      Scroll() { Row(); Row() } // only one child
      Divider() { Row() } // takes no children
      Stack() { Blank() } // must be inside
      Child({ linked: this.count, given: this.count })
      Child({ given: this.count }) // needs "linked"
      Child({ linked: this.count, given: this.count, own: 1 }) // cannot be set
    }
  }
}
@Component struct TwoRoots { build() { Row(); Row() } } // only one root
`;

const CARD = `
import core from 'libgamecore.so'; // may not import
import { later } from './CardHelper';
@Entry @Component struct Card {
  build() {
    Column() {
      Text($r('app.string.word')).fontSize(12).onClick(() => postCardAction(this, { action: 'router' }))
      TextInput() // may not use TextInput
      Row().onTouch(() => {}) // may not use onTouch
    }
  }
}`;
const CARD_HELPER = `export function later(): void { setTimeout(() => {}, 1); } // may not use setTimeout`;
const FORM = `import { sounds } from './FormHelper';`;
const FORM_HELPER = `import { media } from '@kit.MediaKit'; // may not import
export const sounds: number = 0;`;

const CODE: Record<string, string> = {
  Plain: PLAIN_CODE,
  Ui: UI_CODE,
  Card: CARD,
  CardHelper: CARD_HELPER,
  Form: FORM,
  FormHelper: FORM_HELPER,
  Syntax: 'export const broken: number = ; // Expression expected',
};

const CONFIG_PROBLEMS = [
  'AppScope/app.json5: Unknown resource $media:absent',
  `${MAIN}/ets/pages/Absent.ets: The config names this file, which is missing`,
  `${MAIN}/ets/Absent.ets: The config names this file, which is missing`,
  'entry/src/mock/Absent.ets: The config names this file, which is missing',
  `${MAIN}/module.json5: mainElement names no ability: Absent`,
  `${MAIN}/resources/base/element/more.json: string.extra is missing in zh_TW`,
  `${MAIN}/resources/dark/element/more.json: color.shade is missing in base`,
  'hvigor/hvigor-config.json5: modelVersion is 5.0.0 here and 5.0.1 in oh-package.json5',
];

test('the ArkTS check', async (t) => {
  const root = fixture(t, {
    ...widget(CARD, FORM),
    ...Object.fromEntries(Object.entries(CODE).map(([name, code]) => [`${MAIN}/ets/${name}.ets`, code])),
    'AppScope/app.json5': { app: { icon: '$media:absent', label: '$string:word' } },
    'hvigor/hvigor-config.json5': { modelVersion: '5.0.0' },
    'entry/oh-package.json5': { dependencies: { 'libgamecore.so': 'file:./types' } },
    'entry/types/index.d.ts': 'export declare function open(text: string): string;',
    'entry/src/mock/mock-config.json5': { 'libgamecore.so': { source: 'src/mock/Absent.ets' } },
    [`${MAIN}/resources/base/profile/main_pages.json`]: { src: ['pages/Index', 'pages/Absent'] },
    [`${MAIN}/resources/base/element/more.json`]: elements('string', { extra: 'more' }),
    [`${MAIN}/resources/zh_CN/element/more.json`]: elements('string', { extra: '更多' }),
    [`${MAIN}/resources/dark/element/more.json`]: elements('color', { shade: '#000' }),
  });
  const module = path.join(root, MAIN, 'module.json5');
  const config = readFileSync(module, 'utf8');
  writeFileSync(module, config.replace('"EntryAbility"', '"Absent"').replace('EntryAbility.ets', 'Absent.ets'));
  const { problems } = check(new Project(root), root);

  const planted = Object.entries(CODE).flatMap(([name, code]) =>
    code.split('\n').flatMap((line, index) => {
      const [, expected] = line.split(' // ');
      return expected ? [{ place: `${MAIN}/ets/${name}.ets:${index + 1}: `, expected }] : [];
    }),
  );

  await t.test(`catches each of ${planted.length} mistakes in the code, on its line`, () => {
    const missed = planted.filter(
      ({ place, expected }) => !problems.some((each) => each.startsWith(place) && each.includes(expected)),
    );
    assert.deepEqual(missed, [], problems.join('\n'));
  });

  await t.test(
    `catches each of ${CONFIG_PROBLEMS.length} mistakes in config and resources, and nothing that is sound`,
    () => {
      const others = problems.filter((each) => !planted.some(({ place }) => each.startsWith(place)));
      assert.deepEqual(others.toSorted(), CONFIG_PROBLEMS.toSorted());
    },
  );
});
