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

  private open(game: string): void {
    postCardAction(this, { action: 'router', abilityName: 'EntryAbility', params: { game: game } });
  }

  build() {
    Row() {
      if (this.shape === 'wide' || this.latest !== 'gomoku') {
        Column() {
          GamePanel({ night: true, title: this.dungeonTitle, record: this.dungeonRecord, progress: this.dungeonProgress })
        }
        .layoutWeight(1)
        .onClick(() => this.open('dungeon'))
      }
      if (this.shape === 'wide' || this.latest === 'gomoku') {
        Column() {
          GamePanel({ title: this.gomokuTitle, record: this.gomokuRecord, progress: this.gomokuProgress })
        }
        .layoutWeight(1)
        .onClick(() => this.open('gomoku'))
      }
    }
    .width('100%')
    .height('100%')
  }
}

/** Until the app has run once there is no text, and the panel words itself from resources. */
@Component
struct GamePanel {
  @Prop title: string = '';
  @Prop record: string = '';
  @Prop progress: string = '';
  night: boolean = false;

  @Builder
  emblem() {
    Row({ space: 1 }) {
      if (this.night) {
        ForEach([6, 12, 18], (height: number) => {
          Row().width(7).height(height).borderRadius(1).backgroundColor('#FFD700')
        }, (height: number) => height.toString())
      } else {
        ForEach(['#16181C', '#FFFFFF'], (color: string) => {
          Row().width(16).height(16).borderRadius(8).borderWidth(1).borderColor('#8A8F98').backgroundColor(color)
        }, (color: string) => color)
      }
    }
    .alignItems(VerticalAlign.Bottom)
  }

  private name(): ResourceStr {
    if (this.title !== '') {
      return this.title;
    }
    return this.night ? $r('app.string.widget_dungeon') : $r('app.string.widget_gomoku');
  }

  build() {
    Column({ space: 4 }) {
      Row() {
        Text(this.name())
          .fontSize('18vp')
          .fontWeight(FontWeight.Bold)
          .fontColor(this.night ? '#FFD700' : $r('app.color.text'))
          .maxLines(1)
          .textOverflow({ overflow: TextOverflow.Ellipsis })
          .layoutWeight(1)
        this.emblem()
      }
      .width('100%')

      Text(this.record)
        .fontSize(13)
        .fontColor(this.night ? '#9C9CB4' : $r('app.color.muted'))
        .maxLines(2)
        .textOverflow({ overflow: TextOverflow.Ellipsis })
      Blank()
      Text(this.progress === '' ? $r('app.string.widget_invitation') : this.progress)
        .fontSize(12)
        .fontWeight(FontWeight.Medium)
        .fontColor(this.night ? '#E8E8F0' : $r('app.color.text'))
        .maxLines(2)
        .textOverflow({ overflow: TextOverflow.Ellipsis })
        .textAlign(TextAlign.Center)
        .width('100%')
        .padding({ left: 4, right: 4, top: 7, bottom: 7 })
        .borderRadius(12)
        .backgroundColor(this.night ? '#2B2B48' : $r('app.color.panel'))
    }
    .width('100%')
    .height('100%')
    .padding(12)
    .alignItems(HorizontalAlign.Start)
    .backgroundColor(this.night ? '#1A1A2E' : $r('app.color.page_top'))
  }
}
