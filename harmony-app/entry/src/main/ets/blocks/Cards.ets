import type { ListRow } from 'libgamecore.so';
import { mayMove } from '../board/Motion';
import { buttons } from '../shell/Buttons';
import { Icon } from '../theme/Icon';
import { palette, toneColor } from '../theme/Palette';
import { LARGE_TEXT } from '../theme/TextScale';

const WELL: string = '#0E0A16';

// In milliseconds.
const DEAL: number = 300;
const BETWEEN_CARDS: number = 90;

@Component
struct CardView {
  @Prop card: ListRow = { title: '', detail: '', value: '' };
  /** Whether its picture stands over its text, rather than beside it. */
  @Prop upright: boolean = true;
  /** The least height of an upright card. */
  @Prop least: number = 0;
  night: boolean = false;
  measured: (height: number) => void = () => {};

  private tint(): ResourceColor {
    return this.card.color ?? palette(this.night).gold;
  }

  private isPicked(): boolean {
    return this.card.button?.selected === true;
  }

  @Builder
  picture() {
    Stack() {
      Icon({ name: this.card.icon ?? '', color: this.isPicked() ? WELL : this.tint(), side: 36 })
    }
    .width(52)
    .height(52)
    .borderRadius(26)
    .borderWidth(2)
    .borderColor(this.tint())
    .backgroundColor(this.isPicked() ? this.tint() : WELL)
    .shadow({ radius: this.isPicked() ? 60 : 28, color: this.tint() })
  }

  @Builder
  words() {
    Text(this.card.title)
      .fontSize(14)
      .fontWeight(FontWeight.Bold)
      .fontColor(palette(this.night).text)
      .textAlign(this.upright ? TextAlign.Center : TextAlign.Start)
    if (this.card.detail !== '') {
      Text(this.card.detail)
        .fontSize(12)
        .lineHeight(16)
        .fontColor(this.isPicked() ? palette(this.night).text : palette(this.night).muted)
        .textAlign(this.upright ? TextAlign.Center : TextAlign.Start)
    }
    if (this.card.value !== '') {
      Text(this.card.value)
        .fontSize(12)
        .fontWeight(FontWeight.Bold)
        .fontColor(toneColor(this.night, this.card.button?.tone ?? 'gold'))
        .textAlign(this.upright ? TextAlign.Center : TextAlign.Start)
    }
  }

  @Builder
  face() {
    if (this.upright) {
      Column({ space: 5 }) {
        if (this.card.icon !== undefined) {
          this.picture()
        }
        this.words()
      }
      .width('100%')
      .padding({ left: 5, right: 5, top: 10, bottom: 10 })
      .constraintSize({ minHeight: this.least })
      .accessibilityGroup(true)
      .onSizeChange((_old: SizeOptions, size: SizeOptions) => this.measured(Number(size.height)))
    } else {
      Row({ space: 12 }) {
        if (this.card.icon !== undefined) {
          this.picture()
        }
        Column({ space: 2 }) {
          this.words()
        }
        .layoutWeight(1)
        .alignItems(HorizontalAlign.Start)
      }
      .width('100%')
      .padding(8)
      .accessibilityGroup(true)
    }
  }

  build() {
    Column() {
      if (this.card.button === undefined) {
        this.face()
      } else {
        Column() {
          this.face()
        }
        .id(this.card.button.id)
        .enabled(this.card.button.disabled !== true)
        .hoverEffect(HoverEffect.Highlight)
        .focusable(true)
        .accessibilityGroup(true)
        .accessibilitySelected(this.isPicked())
        .onClick(() => buttons.press(this.card.button?.id ?? ''))
      }
    }
    .width('100%')
    .borderRadius(14)
    .borderWidth(2)
    .borderColor(this.isPicked() ? this.tint() : palette(this.night).line)
    .backgroundColor(this.isPicked() ? palette(this.night).control : palette(this.night).panel)
    .opacity(this.card.button?.disabled === true ? 0.5 : 1)
  }
}

/** Two or three cards stand side by side. More, or longer text, lie one under another. */
@Component
export struct Cards {
  @Prop cards: ListRow[] = [];
  @StorageProp('textScale') textScale: number = 1;
  /** The height of the tallest face, which the others take too. */
  @State tallest: number = 0;
  night: boolean = false;

  private upright(): boolean {
    return this.cards.length > 1 && this.cards.length <= 3 && this.textScale <= LARGE_TEXT;
  }

  private dealt(index: number): TransitionEffect {
    const timing: AnimateParam = { duration: DEAL, delay: DEAL / 2 + index * BETWEEN_CARDS, curve: Curve.Friction };
    const coming = TransitionEffect.OPACITY.combine(TransitionEffect.scale({ x: 0.1, y: 0.9 })).animation(timing);
    return TransitionEffect.asymmetric(mayMove() ? coming : TransitionEffect.IDENTITY, TransitionEffect.IDENTITY);
  }

  build() {
    Flex({ wrap: FlexWrap.Wrap, justifyContent: FlexAlign.Center }) {
      ForEach(this.cards, (card: ListRow, index: number) => {
        Column() {
          CardView({
            card: this.cards[index] ?? card,
            upright: this.upright(),
            least: this.tallest,
            night: this.night,
            measured: (height: number) => {
              this.tallest = Math.max(this.tallest, height);
            },
          })
        }
        .width(this.upright() ? `${Math.floor(999 / this.cards.length) / 10}%` : '100%')
        .padding(3)
        .transition(this.dealt(index))
      }, (card: ListRow, index: number) => `${index}:${card.title}`)
    }
    .width('100%')
  }
}
