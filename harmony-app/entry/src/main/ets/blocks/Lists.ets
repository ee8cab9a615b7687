import type { ListRow, LogLine } from 'libgamecore.so';
import { buttons } from '../shell/Buttons';
import { Icon, isPortrait } from '../theme/Icon';
import { palette, toneColor } from '../theme/Palette';
import { LARGE_TEXT } from '../theme/TextScale';
import { contentKey } from './Keys';

/** In fp, from one line of a log to the next, whether or not an entry ends between them. */
export const LOG_LINE: number = 19;

@Component
struct RowView {
  @Prop row: ListRow = { title: '', detail: '', value: '' };
  @StorageProp('textScale') textScale: number = 1;
  night: boolean = false;

  /** A face fills its place. */
  private iconSide(): number {
    return isPortrait(this.row.icon ?? '') ? 36 : 24;
  }

  @Builder
  figure() {
    if (this.row.value !== '') {
      Text(this.row.value)
        .fontSize(14)
        .fontWeight(FontWeight.Bold)
        .fontColor(toneColor(this.night, this.row.button?.tone))
        .constraintSize({ maxWidth: this.textScale > LARGE_TEXT ? '100%' : '40%' })
    }
  }

  @Builder
  line() {
    Row({ space: 10 }) {
      if (this.row.icon !== undefined) {
        // The pictures' own colours are chosen for a dark ground.
        Stack() {
          Icon({ name: this.row.icon, color: this.row.color ?? palette(this.night).accent, side: this.iconSide() })
        }
        .width(36)
        .height(36)
        .borderRadius(9)
        .backgroundColor(this.row.color === undefined ? Color.Transparent : '#111122')
      }
      Column({ space: 2 }) {
        Text(this.row.title).fontSize(15).fontWeight(FontWeight.Medium).fontColor(palette(this.night).text)
        if (this.row.detail !== '') {
          Text(this.row.detail).fontSize(12).lineHeight(17).fontColor(palette(this.night).muted)
        }
        if (this.textScale > LARGE_TEXT) {
          this.figure()
        }
      }
      .layoutWeight(1)
      .alignItems(HorizontalAlign.Start)

      if (this.textScale <= LARGE_TEXT) {
        this.figure()
      }
      if (this.row.button !== undefined) {
        Icon({
          name: this.row.button.selected === true ? 'check' : 'forward',
          color: toneColor(this.night, this.row.button.selected === true ? 'accent' : 'muted'),
          side: 18,
        })
      }
    }
    .width('100%')
    .constraintSize({ minHeight: 48 })
    .padding({ left: 10, right: 10, top: 7, bottom: 7 })
    .accessibilityGroup(true)
  }

  build() {
    Column() {
      if (this.row.button === undefined) {
        this.line()
      } else {
        Column() {
          this.line()
        }
        .id(this.row.button.id)
        .enabled(this.row.button.disabled !== true)
        .opacity(this.row.button.disabled === true ? 0.5 : 1)
        .borderRadius(14)
        .hoverEffect(HoverEffect.Highlight)
        .focusable(true)
        .accessibilityGroup(true)
        .accessibilitySelected(this.row.button.selected === true)
        .onClick(() => buttons.press(this.row.button?.id ?? ''))
      }
    }
  }
}

/** A row keeps its key, and so the focus, while its text or its state changes. */
@Component
export struct Rows {
  @Prop rows: ListRow[] = [];
  night: boolean = false;

  build() {
    Column() {
      ForEach(this.rows, (row: ListRow, index: number) => {
        if (index > 0) {
          Divider().color(palette(this.night).line)
        }
        RowView({ row: this.rows[index] ?? row, night: this.night })
      }, (row: ListRow, index: number) => `${index}:${row.button?.id}`)
    }
    .width('100%')
    .borderRadius(14)
    .backgroundColor(palette(this.night).panel)
  }
}

@Component
export struct LogLines {
  @Prop lines: LogLine[] = [];
  night: boolean = false;

  build() {
    Column() {
      ForEach(this.lines, (line: LogLine) => {
        Text(line.text).width('100%').fontSize(13).lineHeight(LOG_LINE).fontColor(toneColor(this.night, line.tone))
      }, (line: LogLine) => contentKey(line, line.number))
    }
    .id('log')
    .width('100%')
    .padding({ left: 6, right: 6 })
  }
}
