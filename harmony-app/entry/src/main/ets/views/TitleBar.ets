import type { Action } from 'libgamecore.so';
import { Look } from '../blocks/ActionButton';
import { ActionRow } from '../blocks/ActionRow';
import { palette } from '../theme/Palette';

const TOOL_WIDTH: number = 40;

@Component
export struct TitleBar {
  @Prop title: string = '';
  @Prop subtitle: string = '';
  /** The back button, or nothing. */
  @Prop leading: Action[] = [];
  @Prop tools: Action[] = [];
  night: boolean = false;

  build() {
    Row() {
      Row() {
        ActionRow({ actions: this.leading, look: Look.Bare, night: this.night })
      }
      .width(this.leading.length > 0 ? TOOL_WIDTH : 4)

      Column() {
        Text(this.title)
          .id('title')
          .fontSize(this.subtitle === '' ? 20 : 18)
          .maxFontScale(1)
          .fontWeight(FontWeight.Bold)
          .fontColor(palette(this.night).title)
          .maxLines(1)
          .textOverflow({ overflow: TextOverflow.Ellipsis })
        if (this.subtitle !== '') {
          Text(this.subtitle)
            .id('subtitle')
            .fontSize(11)
            .maxFontScale(1)
            .fontColor(palette(this.night).muted)
            .maxLines(1)
            .textOverflow({ overflow: TextOverflow.Ellipsis })
        }
      }
      .layoutWeight(1)
      .alignItems(HorizontalAlign.Start)

      Row() {
        ActionRow({ actions: this.tools, look: Look.Bare, night: this.night })
      }
      .width(this.tools.length * TOOL_WIDTH)
    }
    .width('100%')
    .height(44)
  }
}
