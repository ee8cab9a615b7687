import type { Action } from 'libgamecore.so';
import { palette } from '../theme/Palette';
import { ActionButton } from './ActionButton';
import { ButtonLayout, gapOf, layOutButtons, Look } from './ButtonLayout';

/**
 * Buttons of equal width, on as many lines as their labels need. A button is keyed by its id and reads its
 * state from the list, so that it keeps the keyboard's and the screen reader's focus when that changes.
 */
@Component
export struct ActionRow {
  @Prop @Watch('layOut') actions: Action[] = [];
  @StorageProp('textScale') @Watch('layOut') textScale: number = 1;
  @State layout: ButtonLayout = { columns: 1, fontSize: 0, height: 0 };
  look: Look = Look.Wide;
  night: boolean = false;
  private room: number = 0;

  aboutToAppear(): void {
    this.layOut();
  }

  layOut(): void {
    const layout = layOutButtons(this.actions, this.look, this.room, this.textScale);
    if (JSON.stringify(layout) !== JSON.stringify(this.layout)) {
      this.layout = layout;
    }
  }

  private lines(): number[] {
    const count = Math.ceil(this.actions.length / this.layout.columns);
    return this.actions.slice(0, count).map((_action: Action, line: number) => line);
  }

  private actionsOn(line: number): Action[] {
    return this.actions.slice(line * this.layout.columns, (line + 1) * this.layout.columns);
  }

  private current(action: Action): Action {
    return this.actions.find((other: Action) => other.id === action.id) ?? action;
  }

  build() {
    Column({ space: gapOf(this.look) }) {
      ForEach(this.lines(), (line: number) => {
        Row({ space: gapOf(this.look) }) {
          ForEach(this.actionsOn(line), (action: Action) => {
            Row() {
              ActionButton({ action: this.current(action), layout: this.layout, look: this.look, night: this.night })
            }
            .layoutWeight(1)
          }, (action: Action) => action.id)
        }
        .width('100%')
      }, (line: number) => line.toString())
    }
    .width('100%')
    .borderRadius(10)
    .backgroundColor(this.look === Look.Option ? palette(this.night).control : Color.Transparent)
    .onSizeChange((_old: SizeOptions, size: SizeOptions) => {
      this.room = Number(size.width);
      this.layOut();
    })
  }
}
