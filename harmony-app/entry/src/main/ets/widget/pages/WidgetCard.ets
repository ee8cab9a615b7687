import { paintGlimpse } from '../Glimpse';

const storage = new LocalStorage();

/** The small card shows the game that was played last, and the wide one shows both. */
@Entry(storage)
@Component
struct WidgetCard {
  @LocalStorageProp('shape') shape: string = 'small';
  @LocalStorageProp('latest') latest: string = 'dungeon';
  @LocalStorageProp('dungeonTitle') dungeonTitle: string = '';
  @LocalStorageProp('dungeonRecord') dungeonRecord: string = '';
  @LocalStorageProp('dungeonProgress') dungeonProgress: string = '';
  @LocalStorageProp('gomokuTitle') gomokuTitle: string = '';
  @LocalStorageProp('gomokuRecord') gomokuRecord: string = '';
  @LocalStorageProp('gomokuProgress') gomokuProgress: string = '';
  @LocalStorageProp('dungeonBoard') dungeonBoard: string = '';
  @LocalStorageProp('gomokuBoard') gomokuBoard: string = '';

  private open(game: string): void {
    postCardAction(this, { action: 'router', abilityName: 'EntryAbility', params: { game: game } });
  }

  build() {
    Row() {
      if (this.shape === 'wide' || this.latest !== 'gomoku') {
        Column() {
          GamePanel({
            night: true,
            title: this.dungeonTitle,
            record: this.dungeonRecord,
            progress: this.dungeonProgress,
            board: this.dungeonBoard,
          })
        }
        .layoutWeight(1)
        .onClick(() => this.open('dungeon'))
      }
      if (this.shape === 'wide' || this.latest === 'gomoku') {
        Column() {
          GamePanel({
            title: this.gomokuTitle,
            record: this.gomokuRecord,
            progress: this.gomokuProgress,
            board: this.gomokuBoard,
          })
        }
        .layoutWeight(1)
        .onClick(() => this.open('gomoku'))
      }
    }
    .width('100%')
    .height('100%')
  }
}

/** A game's board with its words over the foot. Until the app has run once, there are only words, from resources. */
@Component
struct GamePanel {
  @Prop title: string = '';
  @Prop record: string = '';
  @Prop progress: string = '';
  @Prop @Watch('paint') board: string = '';
  @LocalStorageProp('wood') @Watch('paint') wood: string = '';
  @LocalStorageProp('stones') @Watch('paint') stones: string = '';
  night: boolean = false;
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));

  paint(): void {
    paintGlimpse(this.context, this.board, this.wood, this.stones);
  }

  private name(): ResourceStr {
    if (this.title !== '') {
      return this.title;
    }
    return this.night ? $r('app.string.widget_dungeon') : $r('app.string.widget_gomoku');
  }

  private shade(): string {
    return this.night ? '100C1A' : '2E1A08';
  }

  build() {
    Stack({ alignContent: Alignment.Bottom }) {
      Canvas(this.context).width('100%').height('100%').onReady(() => this.paint())
      if (this.board === '') {
        Image(this.night ? $rawfile('icons/stairs.svg') : $rawfile('icons/gomoku.svg'))
          .width(56)
          .height(56)
          .margin({ bottom: 72 })
          .fillColor(this.night ? '#FFD700' : '#3A230C')
      }
      Column() {
        Text(this.name()).fontSize('14vp').fontWeight(FontWeight.Bold).fontColor('#FFDC7A')
        Text(this.progress === '' ? $r('app.string.widget_invitation') : this.progress)
          .fontSize(11)
          .fontWeight(FontWeight.Medium)
          .fontColor('#FFFFFF')
        if (this.record !== '') {
          Text(this.record).fontSize('10vp').fontColor('#C0FFFFFF')
        }
      }
      .width('100%')
      .padding({ left: 12, right: 6, top: 14, bottom: 8 })
      .alignItems(HorizontalAlign.Start)
      .linearGradient({ angle: 180, colors: [[`#00${this.shade()}`, 0], [`#D8${this.shade()}`, 0.3], [`#FF${this.shade()}`, 0.8]] })
    }
    .width('100%')
    .height('100%')
    .backgroundColor(this.night ? '#1A1A2E' : '#EBB660')
  }
}
