// The preview's layout, input and strictness, and the audit, on one page that shows a case at a time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, launch } from '../support/index.ts';
import { fixture, PAGE } from './fixture.ts';

const box = (id: string, width: number | string = 50, height: number = 20): string =>
  `Row().id('${id}').width(${JSON.stringify(width)}).height(${height})\n`;
const safe = (content: string): string => `Column() { ${content} }.width('100%').margin({ top: 50 })`;

/** Each case's source, and the x, y, width and height that it must give `a`, in a window of 300×600. */
const LAYOUTS: Record<string, [string, number[]]> = {
  'a Column centres across': [`Column() { ${box('a')} }.width(200)`, [75, 0, 50, 20]],
  'a Row centres across, and spaces': [`Row({ space: 8 }) { ${box('b')} ${box('a')} }.height(100)`, [58, 40, 50, 20]],
  'a Row shrinks nothing': [`Row() { ${box('b', 80)} ${box('a', 80)} }.width(100)`, [80, 0, 80, 20]],
  'a Flex does shrink': [`Flex() { ${box('b', 80)} ${box('a', 80)} }.width(100)`, [50, 0, 50, 20]],
  'a Flex wraps': [`Flex({ wrap: FlexWrap.Wrap }) { ${box('b', 80)} ${box('a', 80)} }.width(100)`, [0, 20, 80, 20]],
  'a weight takes what is left': [`Row() { ${box('b')} ${box('a')}.layoutWeight(1) }`, [50, 0, 250, 20]],
  'a Blank pushes': [`Row() { Blank(); ${box('a')} }.width(200)`, [150, 0, 50, 20]],
  'a percentage passes a parent with no size': [
    `Column() { Row() { ${box('a', '50%')} } }.width(220).padding(10)`,
    [60, 10, 100, 20],
  ],
  'a percentage leaves room for the margin': [`${box('a', '100%')}.margin(10)`, [10, 10, 280, 20]],
  'px are not vp': [box('a', '90px'), [0, 0, 30, 20]],
  'a ratio sets the height': [`${box('a', 80)}.aspectRatio(2)`, [0, 0, 80, 40]],
  'a Scroll centres short content': [`Scroll() { ${box('a')} }.width(100).height(100)`, [25, 40, 50, 20]],
  'a Button is 40 high': [`Button('go').id('a').width(90)`, [0, 0, 90, 40]],
};

const FAULTS: Record<string, [string, RegExp]> = {
  'a child that sticks out': [safe(`Row() { ${box('a', 120)} }.width(100)`), /#a sticks 20 vp out of its Row/],
  'cut text': [safe(`Text('one two three four').id('a').width(40).maxLines(1)`), /#a has its text cut off/],
  'an ellipsis': [
    safe(`Text('one two three').id('a').width(60).maxLines(1).textOverflow({ overflow: TextOverflow.Ellipsis })`),
    /#a has its text cut off/,
  ],
  'a broken word': [safe(`Text('the bestiary').id('a').width(40)`), /#a breaks the word "bestiary"/],
  'text on text': [safe(`Stack() { Text('one').id('b'); Text('two').id('a') }`), /#a overlaps #b/],
  'text under the status bar': [`Text('one').id('a')`, /#a is under the status bar/],
  'text under the navigation bar': [`Text('one').id('a').margin({ top: 575 })`, /#a is under the navigation bar/],
  'a small target': [safe(`Button('go').id('a').width(60).height(30).onClick(() => {})`), /#a is 60×30 vp, too small/],
  'a target with no label': [safe(`${box('a', 50, 50)}.onClick(() => {})`), /#a has no label/],
};

const REFUSALS: Record<string, [string, RegExp]> = {
  'a component': [`Marquee({ start: true, src: '' })`, /lacks the component Marquee/],
  'an attribute': [`Row().blur(2)`, /lacks the attribute Row.blur/],
  'an option': [`Row().border({ dashGap: 1 })`, /lacks the option dashGap/],
  'a value': [`Flex({ direction: FlexDirection.RowReverse })`, /lacks the FlexDirection RowReverse/],
  'a kit export': [`Text(router.getLength())`, /lacks @kit.ArkUI.router/],
  'a context method': [`Text(this.getUIContext().getFont())`, /lacks UIContext.getFont/],
  'what the app catches': [`Text(this.caught())`, /lacks UIContext.getRouter/],
  'a resource': [`Text($r('app.string.absent'))`, /Unknown resource app.string.absent/],
  'a CSS colour': [`Row().backgroundColor('hotpink')`, /"hotpink" is not a colour/],
  'one context for two': [`Canvas(this.shared); Canvas(this.shared)`, /serves one Canvas/],
};

const OTHERS: Record<string, string> = {
  sound: safe(`Button('go'); Text('one two three four').width(60)`),
  scaled: `Column() { Text('one').id('a').lineHeight(20); Text('two').id('b').lineHeight(20).maxFontScale(1.5) }`,
  resources: `Text($r('app.string.word')).id('a').backgroundColor($r('app.color.ink'))`,
  gestures: `Column() {
      Button('go').id('inner').onClick(() => this.note('inner'))
      Button('no').id('off').enabled(false).onClick(() => this.note('off'))
      Row().height(200)
    }.id('a').width(200).margin({ top: 100 })
    .onClick((event: ClickEvent) => this.note('click ' + Math.round(event.x)))
    .gesture(GestureGroup(GestureMode.Exclusive,
      LongPressGesture().onAction(() => this.note('hold')),
      PanGesture().onActionEnd((event: GestureEvent) => this.note('pan ' + event.offsetX))))`,
  scroll: `Scroll() { Column() { Text('seen ' + this.taps).height(2000); Button('go').id('a').onClick(() => this.taps++) }.opacity(1 / (1 + this.taps)) }.id('b').height(300)`,
  keys: `Column() { Canvas(this.context).focusable(true).height(9).onKeyEvent(() => this.note('canvas')); Button('go').onClick(() => this.note('pressed')) }
    .onKeyEvent((event: KeyEvent) => { if (event.type === KeyType.Down) this.note(event.keyText) })`,
  canvas: `Canvas(this.context).id('a').width('100%').height(30).onReady(() => {
      this.note('ready ' + this.context.width);
      this.context.fillStyle = '#80FF0000';
      if (this.context.width === 300) this.context.fill(new Path2D('M0 0H30V30H0Z'));
    })`,
  tabs: `AtomicServiceTabs({
      tabContents: [() => { this.tab('first') }, () => { this.tab('second') }],
      tabBarOptionsArray: [new TabBarOptions($rawfile('dot.svg'), 'one'), new TabBarOptions($rawfile('dot.svg'), 'two')],
    })`,
};

const CASES = [
  ...Object.entries({ ...LAYOUTS, ...FAULTS, ...REFUSALS }).map(([name, [source]]) => [name, source]),
  ...Object.entries(OTHERS),
];
const SOURCE = `
import { AtomicServiceTabs, TabBarOptions, router } from '@kit.ArkUI';
@Entry @Component struct Index {
  @StorageProp('case') name: string = '';
  @State taps: number = 0;
  context = new CanvasRenderingContext2D();
  shared = new CanvasRenderingContext2D();
  caught(): string { try { return this.getUIContext().getRouter() } catch (error) { return '' } }
  note(text: string) { preview.effects.push(text) }
  @Builder tab(name: string) { Row().id(name).width('100%').height('100%').onAppear(() => this.note(name)) }
  build() {
    Stack({ alignContent: Alignment.TopStart }) {
      ${CASES.map(([name, source]) => `if (this.name === '${name}') { ${source} }`).join(' else ')}
    }.width('100%').height('100%')
  }
}`;

test('the screen', async (t) => {
  const app = await launch(t, {
    project: fixture(t, { [PAGE]: SOURCE }),
    size: [300, 600],
    language: 'zh-HK',
    previewer: false,
  });
  const show = async (name: string): Promise<void> => {
    await app.page.evaluate(`AppStorage.setOrCreate('case', '${name}')`);
    await app.settle();
  };
  const bounds = async (id: string): Promise<number[]> => Object.values((await app.find(id).boundingBox())!);

  for (const [name, [, expected]] of Object.entries(LAYOUTS)) {
    await t.test(name, async () => {
      await show(name);
      assert.deepEqual(await bounds('a'), expected);
    });
  }

  await t.test('the audit passes a sound screen, and finds each kind of fault', async () => {
    await show('sound');
    assert.deepEqual(await audit(app), []);
    for (const [name, [, expected]] of Object.entries(FAULTS)) {
      await show(name);
      assert.match((await audit(app)).join(), expected, name);
    }
  });

  await t.test('resources follow the language and the colour mode, with alpha first', async () => {
    const ground = (): Promise<string> => app.find('a').evaluate((element) => element.style.backgroundColor);
    await show('resources');
    assert.deepEqual([await app.text('a'), await ground()], ['遊戲', 'rgba(17, 34, 51, 0.5)']);
    await app.setDark(true);
    assert.equal(await ground(), 'rgb(255, 255, 255)');
  });

  await t.test("text ignores the system's size unless the app or the Text asks for it", async () => {
    await show('scaled');
    await app.page.evaluate(() => preview.setFontScale(2));
    assert.deepEqual([(await bounds('a'))[3], (await bounds('b'))[3]], [20, 30]);
    await app.page.evaluate(() => preview.setFontScale(1));
  });

  await t.test('one gesture wins each touch, the innermost first', async () => {
    await show('gestures');
    await app.tap('inner');
    await app.tap('a', { at: [0.25, 0.9] });
    await app.hold('a');
    await app.swipe('a', 'right');
    await app.tap('off');
    assert.deepEqual(await app.effects(), ['inner', 'click 50', 'hold', 'pan 80', 'click 100']);
  });

  await t.test('keys bubble from the focus, which a Canvas never has, and click only after a Tab', async () => {
    await show('keys');
    for (const key of ['Enter', 'Tab', 'Enter']) await app.press(key);
    assert.deepEqual(await app.effects(), ['KEYCODE_ENTER', 'KEYCODE_TAB', 'KEYCODE_ENTER', 'pressed']);
  });

  await t.test('a Scroll keeps its place through an update, and follows a drag', async () => {
    await show('scroll');
    await app.tap('a');
    assert.equal((await bounds('a'))[1], 260);
    await app.swipe('b', 'down');
    assert.equal((await bounds('a'))[1], 340);
  });

  await t.test('a path string is in px, and a resize clears a Canvas and readies it again', async () => {
    const pixel = (x: number): Promise<number[]> =>
      app
        .find('a')
        .locator('canvas')
        .evaluate((canvas: HTMLCanvasElement, at) => [...canvas.getContext('2d')!.getImageData(at, 5, 1, 1).data], x);
    await show('canvas');
    assert.deepEqual(
      [await pixel(9), await pixel(11)],
      [
        [255, 0, 0, 128],
        [0, 0, 0, 0],
      ],
    );
    await app.resize([320, 600]);
    assert.deepEqual(
      [await app.effects(), await pixel(9)],
      [
        ['ready 300', 'ready 320'],
        [0, 0, 0, 0],
      ],
    );
  });

  await t.test('a tab is built at its first visit and stays, under the bar', async () => {
    await show('tabs');
    assert.deepEqual([await app.effects(), await bounds('first')], [['first'], [0, 0, 320, 600]]);
    for (const id of ['tab-1', 'tab-0', 'tab-1']) await app.tap(id, { at: [0.5, 0.2] });
    assert.deepEqual([await app.effects(), await app.has('first')], [['second'], false]);
  });

  await t.test('whatever the preview lacks throws, and fails the test', async () => {
    for (const [name, [, expected]] of Object.entries(REFUSALS)) await assert.rejects(show(name), expected, name);
  });
});
