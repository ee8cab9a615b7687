import type { Action } from 'libgamecore.so';
import { palette } from '../theme/Palette';
import { ActionButton, Look } from './ActionButton';
import { contentKey } from './Keys';

/** Buttons of equal width on one line. */
@Component
export struct ActionRow {
  @Prop actions: Action[] = [];
  look: Look = Look.Wide;
  night: boolean = false;

  build() {
    Row({ space: this.look === Look.Wide ? 8 : this.look === Look.Stacked || this.look === Look.Key ? 4 : 0 }) {
      ForEach(this.actions, (action: Action) => {
        Row() {
          ActionButton({ action: action, look: this.look, night: this.night })
        }
        .layoutWeight(1)
      }, (action: Action, index: number) => contentKey(action, index))
    }
    .width('100%')
    .borderRadius(10)
    .backgroundColor(this.look === Look.Option ? palette(this.night).control : Color.Transparent)
  }
}
