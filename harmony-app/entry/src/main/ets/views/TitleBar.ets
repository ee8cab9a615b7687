import type { Action } from 'libgamecore.so';
import { ActionRow } from '../blocks/ActionRow';
import { Look } from '../blocks/ButtonLayout';
import { palette } from '../theme/Palette';
import { MODEST_SCALE } from '../theme/TextScale';

const TOOL_WIDTH: number = 40;
const LABELLED_WIDTH: number = 72;
/** Only a name that a player has typed or imported comes to more. */
const MOST_LINES: number = 3;

@Component
export struct TitleBar {
  @Prop title: string = '';
  @Prop subtitle: string = '';
  /** The back button, or nothing. */
  @Prop leading: Action[] = [];
  @Prop tools: Action[] = [];
  /** Buttons with words, which stand before the tools. */
  @Prop labelled: Action[] = [];
  /** Buttons that take the place of the whole bar, which keeps its height. */
  @Prop covering: Action[] = [];
  night: boolean = false;

  @Builder
  bar() {
    Row() {
      Row() {
        ActionRow({ actions: this.leading, look: Look.Bare, night: this.night })
      }
      .width(this.leading.length > 0 ? TOOL_WIDTH : 4)

      Column() {
        Text(this.title)
          .id('title')
          .fontSize(this.subtitle === '' ? 20 : 18)
          .maxFontScale(MODEST_SCALE)
          .fontWeight(FontWeight.Bold)
          .fontColor(palette(this.night).title)
          .maxLines(MOST_LINES)
          .textOverflow({ overflow: TextOverflow.Ellipsis })
        if (this.subtitle !== '') {
          Text(this.subtitle)
            .id('subtitle')
            .fontSize(11)
            .maxFontScale(MODEST_SCALE)
            .fontColor(palette(this.night).muted)
            .maxLines(MOST_LINES)
            .textOverflow({ overflow: TextOverflow.Ellipsis })
        }
      }
      .layoutWeight(1)
      .padding({ top: 2, bottom: 2 })
      .alignItems(HorizontalAlign.Start)

      if (this.labelled.length > 0) {
        Row() {
          ActionRow({ actions: this.labelled, look: Look.Option, night: this.night })
        }
        .width(this.labelled.length * LABELLED_WIDTH)
      }

      Row() {
        ActionRow({ actions: this.tools, look: Look.Bare, night: this.night })
      }
      .width(this.tools.length * TOOL_WIDTH)
    }
    .width('100%')
    .constraintSize({ minHeight: 44 })
    .visibility(this.covering.length > 0 ? Visibility.Hidden : Visibility.Visible)
  }

  build() {
    Stack() {
      this.bar()
      if (this.covering.length > 0) {
        ActionRow({ actions: this.covering, look: Look.Option, night: this.night })
      }
    }
    .width('100%')
  }
}
