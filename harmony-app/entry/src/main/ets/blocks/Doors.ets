import type { ListRow } from 'libgamecore.so';
import { buttons } from '../shell/Buttons';
import { Icon } from '../theme/Icon';
import { palette } from '../theme/Palette';
import { LARGE_TEXT } from '../theme/TextScale';
import { Rows } from './Lists';

@Component
struct Door {
  @Prop door: ListRow;
  /** Whether the picture stands over the words rather than beside them. */
  @Prop upright: boolean = false;
  @Prop compact: boolean = false;
  night: boolean = false;

  @Builder
  content() {
    Stack() {
      if (this.compact) {
        Icon({ name: this.door.icon ?? 'forward', color: '#FFFFFF', side: 16 })
      } else {
        Icon({ name: this.door.icon ?? 'forward', color: '#FFFFFF', side: 22 })
      }
    }
    .width(this.compact ? 24 : 36)
    .height(this.compact ? 24 : 36)
    .borderRadius(this.compact ? 8 : 12)
    .backgroundColor(this.door.color ?? palette(this.night).accent)

    Column() {
      Text(this.door.title)
        .fontSize(this.compact ? 12 : 13)
        .maxFontScale(this.compact ? 1 : LARGE_TEXT)
        .fontWeight(FontWeight.Bold)
        .fontColor(palette(this.night).text)
        .textAlign(this.upright ? TextAlign.Center : TextAlign.Start)
      if (this.door.detail !== '') {
        Text(this.door.detail).fontSize(11).fontColor(palette(this.night).muted)
      }
    }
    .layoutWeight(this.upright ? 0 : 1)
    .alignItems(this.upright ? HorizontalAlign.Center : HorizontalAlign.Start)
  }

  build() {
    Column() {
      if (this.upright) {
        Column({ space: 5 }) {
          this.content()
        }
      } else {
        Row({ space: this.compact ? 4 : 8 }) {
          this.content()
        }
        .width('100%')
      }
    }
    .id(this.door.button?.id ?? '')
    .width('100%')
    .constraintSize({ minHeight: 44 })
    .justifyContent(FlexAlign.Center)
    .padding(this.compact ? { left: 5 } : { top: 9, bottom: 9, left: this.upright ? 2 : 9, right: 2 })
    .borderRadius(14)
    .backgroundColor(palette(this.night).panel)
    .hoverEffect(HoverEffect.Highlight)
    .clickEffect({ level: ClickEffectLevel.LIGHT })
    .focusable(true)
    .accessibilityGroup(true)
    .onClick(() => buttons.press(this.door.button?.id ?? ''))
  }
}

/** Large buttons side by side, which under large text become a list. */
@Component
export struct Doors {
  @Prop doors: ListRow[] = [];
  /** Whether they are as low as a row of buttons. */
  @Prop compact: boolean = false;
  @StorageProp('textScale') textScale: number = 1;
  night: boolean = false;

  /** A list would set a coloured picture on the dungeon's dark. */
  private asRows(): ListRow[] {
    return this.doors.map((door: ListRow): ListRow =>
      ({ title: door.title, detail: door.detail, value: '', icon: door.icon, button: door.button }));
  }

  build() {
    Row({ space: this.compact ? 4 : 8 }) {
      if (this.textScale > LARGE_TEXT) {
        Rows({ rows: this.asRows(), night: this.night })
      } else {
        ForEach(this.doors, (door: ListRow, index: number) => {
          Row() {
            Door({
              door: this.doors[index] ?? door,
              upright: this.doors.length > 2 && !this.compact,
              compact: this.compact,
              night: this.night,
            })
          }
          .layoutWeight(1)
        }, (door: ListRow, index: number) => `${index}:${door.button?.id}`)
      }
    }
    .width('100%')
    .alignItems(VerticalAlign.Top)
  }
}
