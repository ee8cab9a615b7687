// `AtomicServiceTabs`: a tab is built at its first visit and then stays alive, and the bar covers content by default.
import { type Chain, chain, node } from './node.ts';
import type { Value } from './resources.ts';
import { Cell } from './state.ts';
import { strict } from './strict.ts';
import { member, Struct } from './struct.ts';
import { branch, forEach } from './tree.ts';

export const TabBarPosition = { LEFT: 0, BOTTOM: 1 };
const BAR_HEIGHT = 52;
const BAR_WIDTH = 96;

export class TabBarOptions {
  readonly icon: Value;
  readonly text: Value;
  readonly unselectedColor: Value;
  readonly selectedColor: Value;

  constructor(icon: Value, text: Value, unselectedColor: Value = '#808080', selectedColor: Value = '#0a59f7') {
    this.icon = icon;
    this.text = text;
    this.unselectedColor = unselectedColor;
    this.selectedColor = selectedColor;
  }
}

export class TabsController {
  changeIndex: (index: number) => void = () => {};

  constructor() {
    return strict('TabsController', this);
  }
}

function element(type: string, args: unknown[], attributes: (chain: Chain) => void, children?: () => void): void {
  node(
    type,
    () => args,
    children,
    () => attributes(chain()),
  );
}

export class AtomicServiceTabs extends Struct {
  declare tabContents?: (() => void)[];
  declare tabBarOptionsArray: TabBarOptions[];
  declare tabBarPosition: number;
  declare barBackgroundColor: Value;
  declare index: number;
  declare barOverlap: boolean;
  declare controller?: TabsController;
  declare onChange?: (index: number) => void;
  declare onTabBarClick?: (index: number) => void;
  declare onContentWillChange?: (from: number, to: number) => boolean;
  private readonly selected = new Cell(0);

  constructor() {
    super();
    const defaults = {
      tabBarOptionsArray: [],
      tabBarPosition: TabBarPosition.BOTTOM,
      barBackgroundColor: 'Transparent',
      index: 0,
      barOverlap: true,
    };
    for (const [name, value] of Object.entries(defaults)) {
      member(this, name, 'Prop', name, name === 'index' ? 'follow' : undefined, () => value);
    }
    for (const name of ['tabContents', 'controller', 'onChange', 'onTabBarClick', 'onContentWillChange'])
      member(this, name, 'Plain');
  }

  override aboutToAppear(): void {
    const count = this.tabBarOptionsArray.length;
    if (count < 2 || count > 5) throw new Error(`AtomicServiceTabs takes 2 to 5 tabs, not ${count}`);
    this.selected.set(this.index);
    if (this.controller) this.controller.changeIndex = (index) => this.select(index);
  }

  follow(): void {
    this.select(this.index);
  }

  private select(index: number): void {
    if (index === this.selected.get() || this.onContentWillChange?.(this.selected.get(), index) === false) return;
    this.selected.set(index);
    this.onChange?.(index);
  }

  private get atSide(): boolean {
    return this.tabBarPosition === TabBarPosition.LEFT;
  }

  build(): void {
    element(
      'Stack',
      [],
      (stack) => stack.width('100%').height('100%').alignContent('BottomStart'),
      () => {
        this.tabBarOptionsArray.forEach((_, index) => this.content(index));
        branch(() => [Number(this.atSide), () => this.bar()]);
      },
    );
  }

  private content(index: number): void {
    let visited = false;
    const attributes = (stack: Chain): Chain =>
      stack
        .width('100%')
        .height('100%')
        .padding(this.barOverlap ? 0 : this.atSide ? { left: BAR_WIDTH } : { bottom: BAR_HEIGHT })
        .visibility(this.selected.get() === index ? 'Visible' : 'None');
    const build = (): void =>
      element(
        'Stack',
        [],
        (page) => page.width('100%').height('100%').clip(true),
        () => this.tabContents?.[index]?.(),
      );
    element('Stack', [], attributes, () =>
      branch(() => {
        visited ||= this.selected.get() === index;
        return visited ? [0, build] : undefined;
      }),
    );
  }

  private bar(): void {
    const size = this.atSide ? { width: BAR_WIDTH, height: '100%' } : { width: '100%', height: BAR_HEIGHT };
    element(
      this.atSide ? 'Column' : 'Row',
      [],
      (bar) => bar.id('tab-bar').size(size).backgroundColor(this.barBackgroundColor),
      () =>
        forEach(
          () => this.tabBarOptionsArray,
          (options, index) => this.item(options, index),
        ),
    );
  }

  private item({ icon, text, selectedColor, unselectedColor }: TabBarOptions, index: number): void {
    const isSelected = (): boolean => this.selected.get() === index;
    const tint = (): Value => (isSelected() ? selectedColor : unselectedColor);
    const attributes = (item: Chain): Chain =>
      item
        .id(`tab-${index}`)
        .size({ width: '100%', height: '100%' })
        .layoutWeight(1)
        .justifyContent('Center')
        .accessibilitySelected(isSelected())
        .onClick(() => {
          this.onTabBarClick?.(index);
          this.select(index);
        });
    element('Column', [{ space: 4 }], attributes, () => {
      element('Image', [icon], (image) => image.width(24).height(24).fillColor(tint()));
      // The bar's labels keep their size under large text.
      element('Text', [text], (label) => label.fontSize('10vp').fontWeight('Medium').fontColor(tint()).maxLines(1));
    });
  }
}
