import type { Chart } from 'libgamecore.so';
import { core } from '../shell/Core';
import { tapGuard } from '../shell/TapGuard';

const HEIGHT: number = 72;
/** Keeps the line and its marks clear of the edges. */
const MARGIN: number = 7;

/** Who stood better, move by move. */
@Component
export struct LineChart {
  @Prop @Watch('paint') chart: Chart;
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));

  private step(): number {
    return (this.context.width - 2 * MARGIN) / Math.max(this.chart.length - 1, 1);
  }

  private xOf(index: number): number {
    return MARGIN + index * this.step();
  }

  private yOf(index: number): number {
    return HEIGHT / 2 - ((this.chart.values[index] ?? 0) / 100) * (HEIGHT / 2 - MARGIN);
  }

  paint(): void {
    const context = this.context;
    context.fillStyle = '#B9BEC6';
    context.fillRect(0, 0, context.width, HEIGHT);

    // A lead is filled in its side's colour, from the middle line.
    [true, false].forEach((top: boolean) => {
      context.save();
      context.beginPath();
      context.rect(0, top ? 0 : HEIGHT / 2, context.width, HEIGHT / 2);
      context.clip();
      context.beginPath();
      context.moveTo(this.xOf(0), HEIGHT / 2);
      this.chart.values.forEach((_value: number, index: number) => context.lineTo(this.xOf(index), this.yOf(index)));
      context.lineTo(this.xOf(Math.max(this.chart.values.length - 1, 0)), HEIGHT / 2);
      context.fillStyle = top ? '#23262B' : '#FFFFFF';
      context.fill();
      context.restore();
    });

    context.fillStyle = '#6B717A';
    context.fillRect(0, HEIGHT / 2 - 0.5, context.width, 1);
    context.fillStyle = '#067F41';
    context.fillRect(this.xOf(this.chart.cursor) - 1, 0, 2, HEIGHT);
    context.fillStyle = '#E02D2D';
    for (const mark of this.chart.marks) {
      context.beginPath();
      context.arc(this.xOf(mark), this.yOf(mark), 4, 0, 2 * Math.PI);
      context.fill();
    }
    this.caption(this.chart.top, 13);
    this.caption(this.chart.bottom, HEIGHT - 6);
  }

  /** On a ground of its own, since the line may run behind it. */
  private caption(text: string, baseline: number): void {
    this.context.font = '10vp sans-serif';
    this.context.fillStyle = '#D9B9BEC6';
    this.context.fillRect(0, baseline - 11, MARGIN + this.context.measureText(text).width + 4, 15);
    this.context.fillStyle = '#23262B';
    this.context.fillText(text, MARGIN, baseline);
  }

  private choose(x: number): void {
    const index = Math.max(0, Math.min(this.chart.length - 1, Math.round((x - MARGIN) / this.step())));
    if (tapGuard.accepts(this.chart.button.id)) {
      core.send({ enter: { id: this.chart.button.id, text: index.toString() } });
    }
  }

  build() {
    Canvas(this.context)
      .id(this.chart.button.id)
      .width('100%')
      .height(HEIGHT)
      .borderRadius(10)
      .clip(true)
      .accessibilityText(this.chart.button.label)
      .onReady(() => this.paint())
      .onClick((event: ClickEvent) => this.choose(event.x))
  }
}
