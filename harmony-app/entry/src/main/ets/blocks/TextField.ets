import type { Field } from 'libgamecore.so';
import { buttons } from '../shell/Buttons';
import { core } from '../shell/Core';
import { keyboard } from '../shell/Keyboard';
import { logFailure } from '../shell/Log';
import { tapGuard } from '../shell/TapGuard';
import { showToast } from '../shell/Toast';
import { pastedText } from '../shell/Transfer';
import { palette } from '../theme/Palette';
import { LARGE_TEXT } from '../theme/TextScale';

/** The soft keyboard covers whatever is under the field, so its buttons stand above it or beside it. */
@Component
export struct TextField {
  @Prop field: Field;
  @State @Watch('offerText') text: string = '';
  @StorageProp('textScale') textScale: number = 1;
  night: boolean = false;
  private line: TextInputController = new TextInputController();
  private area: TextAreaController = new TextAreaController();

  aboutToAppear(): void {
    this.text = this.field.text ?? '';
  }

  aboutToDisappear(): void {
    keyboard.typing = false;
    this.offer('');
  }

  offerText(): void {
    this.offer(this.text);
  }

  private offer(text: string): void {
    if (this.field.alsoSentBy !== undefined) {
      buttons.offerDraft(this.field.alsoSentBy, this.field.button.id, text);
    }
  }

  private submit(): void {
    // The answer may appear where the keyboard is.
    if (this.field.long) {
      this.area.stopEditing();
    } else {
      this.line.stopEditing();
    }
    core.send({ enter: { id: this.field.button.id, text: this.text } });
  }

  private async paste(result: PasteButtonOnClickResult): Promise<void> {
    if (result !== PasteButtonOnClickResult.SUCCESS) {
      showToast(this.getUIContext(), $r('app.string.paste_refused'));
      return;
    }
    try {
      const text = await pastedText();
      if (text === '') {
        showToast(this.getUIContext(), $r('app.string.paste_empty'));
      } else {
        this.text = text;
      }
    } catch (error) {
      logFailure(error as Error);
      showToast(this.getUIContext(), $r('app.string.paste_refused'));
    }
  }

  @Builder
  sendButton() {
    Button({ type: ButtonType.Normal }) {
      Text(this.field.button.label)
        .padding({ left: 16, right: 16, top: 4, bottom: 4 })
        .constraintSize({ minHeight: 44 })
        .fontSize(14)
        .fontWeight(FontWeight.Medium)
        .fontColor(palette(this.night).onTone)
        .textAlign(TextAlign.Center)
    }
    .id(this.field.button.id)
    .borderRadius(10)
    .backgroundColor(palette(this.night).accent)
    .enabled(this.field.button.disabled !== true)
    .onClick(() => {
      if (tapGuard.accepts(this.field.button.id)) {
        this.submit();
      }
    })
  }

  @Builder
  longField() {
    Flex({ wrap: FlexWrap.Wrap, justifyContent: FlexAlign.SpaceBetween, alignItems: ItemAlign.Center }) {
      // With a fixed height, large text would be cut, and the system would then refuse the paste.
      PasteButton({ text: PasteDescription.PASTE, icon: PasteIconStyle.LINES, buttonType: ButtonType.Normal })
        .borderRadius(10)
        .padding({ left: 16, right: 16, top: 12, bottom: 12 })
        .onClick((_event: ClickEvent, result: PasteButtonOnClickResult) => this.paste(result))
      this.sendButton()
    }
    .width('100%')

    TextArea({ text: this.text, placeholder: this.field.hint, controller: this.area })
      .id(`${this.field.button.id}-text`)
      .height(88 * Math.max(1, this.textScale))
      .borderRadius(10)
      .fontSize(14)
      .fontColor(palette(this.night).text)
      .placeholderColor(palette(this.night).muted)
      .backgroundColor(palette(this.night).control)
      .onChange((text: string) => this.text = text)
      .onEditChange((editing: boolean) => keyboard.typing = editing)
  }

  @Builder
  shortField() {
    if (this.textScale > LARGE_TEXT) {
      Text(this.field.hint).width('100%').padding({ left: 4 }).fontSize(13).fontColor(palette(this.night).muted)
    }
    Row({ space: 8 }) {
      TextInput({ text: this.text, placeholder: this.textScale > LARGE_TEXT ? '' : this.field.hint, controller: this.line })
        .id(`${this.field.button.id}-text`)
        .layoutWeight(1)
        .height(Math.max(44, 16 + 20 * this.textScale))
        .borderRadius(10)
        .fontSize(14)
        .fontColor(palette(this.night).text)
        .placeholderColor(palette(this.night).muted)
        .backgroundColor(palette(this.night).control)
        .accessibilityText(this.textScale > LARGE_TEXT ? `${this.field.hint} ${this.text}` : undefined)
        .onChange((text: string) => this.text = text)
        .onEditChange((editing: boolean) => keyboard.typing = editing)
        .onSubmit(() => this.submit())
      Row() {
        this.sendButton()
      }
      .constraintSize({ maxWidth: '55%' })
    }
    .width('100%')
    .alignItems(VerticalAlign.Bottom)
  }

  build() {
    Column({ space: 8 }) {
      if (this.field.long) {
        this.longField()
      } else {
        this.shortField()
      }
    }
    .width('100%')
  }
}
