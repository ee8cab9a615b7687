import type { Effect, Screen, Sheet, Tab, View } from 'libgamecore.so';
import { AtomicServiceTabs, TabBarOptions, TabBarPosition } from '@kit.ArkUI';
import { Finale } from '../arena/Finale';
import { buttons } from '../shell/Buttons';
import { core } from '../shell/Core';
import { Device } from '../shell/Device';
import { feedback } from '../shell/Feedback';
import { keyboard } from '../shell/Keyboard';
import { systemBars } from '../shell/SystemBars';
import { tapGuard, Target } from '../shell/TapGuard';
import { backdrop, fade, NO_FADE } from '../theme/Backdrop';
import { iconSource } from '../theme/Icon';
import { PageTurn } from '../views/PageTurn';
import { BLANK_SCREEN, ScreenView } from '../views/ScreenView';
import { BLANK_SHEET, SheetView } from '../views/SheetView';

const TABS: Tab[] = ['dungeon', 'gomoku', 'records', 'about'];
/** Under this height, in vp, what is not the board keeps as low as it can. */
const LOW_WINDOW: number = 680;
/** From this width, in vp, the tab bar stands at the side. */
const WIDE_WINDOW: number = 840;

@Entry
@Component
struct Index {
  // Tabs stay alive once visited. Each has its own state, so a hidden Canvas is never drawn on.
  @State dungeon: Screen = BLANK_SCREEN;
  @State gomoku: Screen = BLANK_SCREEN;
  @State records: Screen = BLANK_SCREEN;
  @State about: Screen = BLANK_SCREEN;
  @State sheet: Sheet = BLANK_SHEET;
  @State sheetIsOpen: boolean = false;
  @State sheetIsHeld: boolean = false;
  @State tab: Tab = 'dungeon';
  @State labels: string[] = [];
  @State hasLibrary: boolean = true;
  @State windowHeight: number = 0;
  @StorageProp('navigationBarHeight') navigationBarHeight: number = 0;
  @StorageProp('statusBarHeight') statusBarHeight: number = 0;
  @StorageProp('cutoutWidth') cutoutWidth: number = 0;
  @StorageProp('sideBar') sideBar: boolean = false;
  private pageTurn: PageTurn = new PageTurn();
  private finale: Finale = new Finale((view: View, isHeld: boolean): void => this.show(view, isHeld));
  private view?: View;
  private device?: Device;

  aboutToAppear(): void {
    const device = new Device(this.getUIContext());
    this.device = device;
    buttons.revealDialog = (): boolean => this.finale.end();
    this.hasLibrary = core.open({
      show: (view: View): void => this.finale.offer(view),
      toast: (message: ResourceStr): void => device.toast(message),
      perform: (effect: Effect): Promise<void> => device.perform(effect),
    }, device.context === undefined ? undefined : `${device.context.filesDir}/saves`);
  }

  aboutToDisappear(): void {
    core.close();
    this.finale.cancel();
    this.device?.release();
  }

  onBackPress(): boolean {
    if (this.finale.end()) {
      return true;
    }
    const handled = buttons.withKey('escape') !== undefined;
    if (handled) {
      core.send({ key: 'escape' });
    }
    return handled;
  }

  private show(view: View, isHeld: boolean): void {
    this.sheetIsHeld = isHeld;
    AppStorage.setOrCreate('tab', view.tab);
    this.view = view;
    buttons.show(view);
    tapGuard.show(view);
    feedback.show(view);
    this.tab = view.tab;
    if (view.tab === 'dungeon') {
      this.dungeon = view.screen;
    } else if (view.tab === 'gomoku') {
      this.gomoku = view.screen;
    } else if (view.tab === 'records') {
      this.records = view.screen;
    } else {
      this.about = view.screen;
    }
    this.sheetIsOpen = view.sheet !== undefined;
    this.sheet = view.sheet ?? this.sheet;
    if (view.tabs.join() !== this.labels.join()) {
      this.labels = view.tabs;
    }
    systemBars.setNight(view.tab === 'dungeon', this.device?.context?.resourceManager);
    this.pageTurn.show(view, this.getUIContext());
  }

  private option(index: number): TabBarOptions {
    const label = this.labels[index] ?? '';
    return new TabBarOptions(iconSource(TABS[index]), label, backdrop(this.tab).idle, backdrop(this.tab).selected);
  }

  private changeTab(index: number): boolean {
    if (TABS[index] !== this.tab && tapGuard.accepts(Target.TabBar)) {
      core.send({ tab: TABS[index] });
    }
    return TABS[index] === this.tab;
  }

  @Builder
  dungeonTab() {
    ScreenView({ screen: this.dungeon, tab: 'dungeon', night: true })
  }

  @Builder
  gomokuTab() {
    ScreenView({ screen: this.gomoku, tab: 'gomoku' })
  }

  @Builder
  recordsTab() {
    ScreenView({ screen: this.records })
  }

  @Builder
  aboutTab() {
    ScreenView({ screen: this.about })
  }

  @Builder
  tabs() {
    Column() {
      AtomicServiceTabs({
        tabContents: [() => {
          this.dungeonTab()
        }, () => {
          this.gomokuTab()
        }, () => {
          this.recordsTab()
        }, () => {
          this.aboutTab()
        }],
        tabBarOptionsArray: [this.option(0), this.option(1), this.option(2), this.option(3)],
        index: TABS.indexOf(this.tab),
        barOverlap: false,
        tabBarPosition: this.sideBar ? TabBarPosition.LEFT : TabBarPosition.BOTTOM,
        barBackgroundColor: this.sideBar ? Color.Transparent : backdrop(this.tab).bar,
        onContentWillChange: (_current: number, coming: number) => this.changeTab(coming),
      })
    }
    .width('100%')
    .height('100%')
    .padding({
      top: this.sideBar ? this.getUIContext().px2vp(this.statusBarHeight) : 0,
      left: this.sideBar ? this.getUIContext().px2vp(this.cutoutWidth) : 0,
      bottom: this.getUIContext().px2vp(this.navigationBarHeight),
    })
    .backgroundColor(backdrop(this.tab).bar)
    .linearGradient(this.sideBar ? fade(this.tab) : NO_FADE)
    .focusable(!this.sheetIsOpen)
    .accessibilityLevel(this.sheetIsOpen ? 'no-hide-descendants' : 'auto')
  }

  build() {
    Stack() {
      if (this.hasLibrary) {
        this.tabs()
      } else {
        Text($r('app.string.no_library')).fontColor($r('app.color.text')).padding(24)
      }

      if (this.sheetIsHeld) {
        Column().id('finale').width('100%').height('100%').accessibilityLevel('no').onTouch(() => this.finale.end())
      } else if (this.sheetIsOpen && this.tab === 'dungeon') {
        SheetView({ sheet: this.sheet, windowHeight: this.windowHeight, night: true })
      } else if (this.sheetIsOpen) {
        SheetView({ sheet: this.sheet, windowHeight: this.windowHeight, ground: backdrop(this.tab).page })
      }
    }
    .width('100%')
    .height('100%')
    .focusable(true)
    .onKeyEvent((event: KeyEvent) => keyboard.forward(event, this.view?.screen.board !== undefined && !this.sheetIsOpen))
    .onTouch(() => {
      keyboard.tabbing = false;
    })
    .onAreaChange((_old: Area, area: Area) => {
      this.windowHeight = Number(area.height);
      AppStorage.setOrCreate('lowWindow', this.windowHeight < LOW_WINDOW);
      AppStorage.setOrCreate('sideBar', Number(area.width) >= WIDE_WINDOW);
      core.setWidth(Math.round(Math.min(Number(area.width), Number(area.height))));
    })
  }
}
