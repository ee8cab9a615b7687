import type { Graph } from 'libgamecore.so';
import { palette } from '../theme/Palette';
import { MODEST_SCALE } from '../theme/TextScale';

const HEIGHT: number = 88;
/** Keeps the line and its last point clear of the edges. */
const MARGIN: number = 7;
/** A Canvas takes no resource, so these suit both a light and a dark ground. */
const LINE: string = '#1FA463';
const AREA: string = '#261FA463';
const GRID: string = '#40808890';

/** A figure over time, between the two ends of its scale. */
@Component
export struct RatingGraph {
  @Prop @Watch('paint') graph: Graph;
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));

  private xOf(index: number): number {
    return MARGIN + (index * (this.context.width - 2 * MARGIN)) / Math.max(this.graph.values.length - 1, 1);
  }

  private yOf(value: number): number {
    return MARGIN + ((this.graph.high - value) / (this.graph.high - this.graph.low)) * (HEIGHT - 2 * MARGIN);
  }

  private trace(): void {
    this.context.beginPath();
    this.context.moveTo(this.xOf(0), this.yOf(this.graph.values[0] ?? this.graph.low));
    this.graph.values.forEach((value: number, index: number) => this.context.lineTo(this.xOf(index), this.yOf(value)));
  }

  paint(): void {
    const context = this.context;
    const last = this.graph.values.length - 1;
    context.clearRect(0, 0, context.width, HEIGHT);
    context.fillStyle = GRID;
    for (const y of [MARGIN, HEIGHT / 2, HEIGHT - MARGIN]) {
      context.fillRect(0, y - 0.5, context.width, 1);
    }
    this.trace();
    context.lineTo(this.xOf(last), HEIGHT - MARGIN);
    context.lineTo(this.xOf(0), HEIGHT - MARGIN);
    context.fillStyle = AREA;
    context.fill();
    this.trace();
    context.strokeStyle = LINE;
    context.lineWidth = 2;
    context.stroke();
    context.beginPath();
    context.arc(this.xOf(last), this.yOf(this.graph.values[last] ?? this.graph.low), 4, 0, 2 * Math.PI);
    context.fillStyle = LINE;
    context.fill();
  }

  build() {
    Column({ space: 4 }) {
      Text(this.graph.label).width('100%').fontSize(13).fontColor(palette(false).muted)
      Row({ space: 6 }) {
        Column() {
          Text(this.graph.high.toString()).fontSize(11).maxFontScale(MODEST_SCALE).fontColor(palette(false).muted)
          Text(this.graph.low.toString()).fontSize(11).maxFontScale(MODEST_SCALE).fontColor(palette(false).muted)
        }
        .height(HEIGHT)
        .alignItems(HorizontalAlign.End)
        .justifyContent(FlexAlign.SpaceBetween)

        Canvas(this.context)
          .layoutWeight(1)
          .height(HEIGHT)
          .onReady(() => this.paint())
      }
      .width('100%')
    }
    .width('100%')
    .padding(10)
    .borderRadius(14)
    .backgroundColor(palette(false).panel)
    .accessibilityGroup(true)
    .accessibilityText(`${this.graph.label}: ${this.graph.values.slice(-5).join(', ')}`)
  }
}
