import type { Block } from 'libgamecore.so';
import { buttons } from '../shell/Buttons';
import { settings } from '../shell/Settings';
import { tapGuard, Target } from '../shell/TapGuard';
import { palette, toneColor } from '../theme/Palette';
import { ActionRow } from './ActionRow';
import { Look } from './ButtonLayout';
import { Cards } from './Cards';
import { DirectionPad } from './DirectionPad';
import { Doors } from './Doors';
import { Meters, StatLine, Tiles } from './Figures';
import { HudPanel } from './HudPanel';
import { LineChart } from './LineChart';
import { LogLines, Rows } from './Lists';
import { CardPanel, StatusLine } from './Panels';
import { PlayerCards } from './PlayerCards';
import { RatingGraph } from './RatingGraph';
import { SwatchRow } from './SwatchRow';
import { SwitchRow } from './SwitchRow';
import { TextField } from './TextField';

/** One block. Its kind never changes, because the kind is part of its key. */
@Component
struct BlockView {
  @Prop block: Block = {};
  @Prop compact: boolean = false;
  @State preferred: boolean = false;
  night: boolean = false;

  aboutToAppear(): void {
    this.preferred = this.block.preference !== undefined && settings.isOn(this.block.preference.key);
  }

  private prefer(on: boolean): void {
    if (tapGuard.accepts(Target.Switches)) {
      this.preferred = on;
      settings.set(this.block.preference?.key ?? '', on);
    }
  }

  build() {
    Column() {
      if (this.block.heading !== undefined) {
        Text(this.block.heading)
          .width('100%')
          .padding({ left: 4, top: 6 })
          .fontSize(14)
          .fontWeight(FontWeight.Bold)
          .fontColor(palette(this.night).title)
      } else if (this.block.text !== undefined) {
        Text(this.block.text.text)
          .width('100%')
          .padding({ left: 4, right: 4 })
          .fontSize(this.block.text.tone === 'muted' ? 13 : 14)
          .lineHeight(20)
          .fontColor(toneColor(this.night, this.block.text.tone))
      } else if (this.block.stats !== undefined) {
        StatLine({ stats: this.block.stats, night: this.night })
      } else if (this.block.tiles !== undefined) {
        Tiles({ stats: this.block.tiles, night: this.night })
      } else if (this.block.meters !== undefined) {
        Meters({ meters: this.block.meters, night: this.night })
      } else if (this.block.buttons !== undefined) {
        ActionRow({ actions: this.block.buttons, night: this.night })
      } else if (this.block.toolbar !== undefined) {
        ActionRow({ actions: this.block.toolbar, look: Look.Stacked, night: this.night })
      } else if (this.block.choice !== undefined) {
        ActionRow({ actions: this.block.choice, look: Look.Option, night: this.night })
      } else if (this.block.toggle !== undefined) {
        SwitchRow({
          name: this.block.toggle.id,
          label: this.block.toggle.label,
          isOn: this.block.toggle.selected === true,
          night: this.night,
          flip: () => buttons.press(this.block.toggle?.id ?? ''),
        })
      } else if (this.block.preference !== undefined) {
        SwitchRow({
          name: `setting-${this.block.preference.key}`,
          label: this.block.preference.label,
          isOn: this.preferred,
          night: this.night,
          flip: (on: boolean) => this.prefer(on),
        })
      } else if (this.block.cards !== undefined) {
        Cards({ cards: this.block.cards, night: this.night })
      } else if (this.block.hud !== undefined) {
        HudPanel({ hud: this.block.hud })
      } else if (this.block.swatches !== undefined) {
        SwatchRow({ swatches: this.block.swatches })
      } else if (this.block.players !== undefined) {
        PlayerCards({ players: this.block.players })
      } else if (this.block.doors !== undefined) {
        Doors({ doors: this.block.doors, compact: this.compact, night: this.night })
      } else if (this.block.rows !== undefined) {
        Rows({ rows: this.block.rows, night: this.night })
      } else if (this.block.log !== undefined) {
        LogLines({ lines: this.block.log, night: this.night })
      } else if (this.block.input !== undefined) {
        TextField({ field: this.block.input, night: this.night })
      } else if (this.block.card !== undefined) {
        CardPanel({ card: this.block.card, night: this.night })
      } else if (this.block.status !== undefined) {
        StatusLine({ status: this.block.status, night: this.night })
      } else if (this.block.chart !== undefined) {
        LineChart({ chart: this.block.chart })
      } else if (this.block.graph !== undefined) {
        RatingGraph({ graph: this.block.graph })
      } else if (this.block.pad !== undefined) {
        DirectionPad({ pad: this.block.pad, night: this.night })
      }
    }
    .width('100%')
  }
}

/** Each block's kind, its name if it has one, and how many like it came before. Other blocks may come and go. */
function keysOf(blocks: Block[]): string[] {
  const counts: Map<string, number> = new Map();
  return blocks.map((block: Block) => {
    const name = block.input?.button.id ?? block.toggle?.id ?? block.preference?.key ?? block.choice?.[0]?.id ?? '';
    const like = `${Object.keys(block)[0]}:${name}`;
    counts.set(like, (counts.get(like) ?? 0) + 1);
    return `${like}:${counts.get(like)}`;
  });
}

/**
 * Blocks, top to bottom. A block keeps its key while its content changes, so that the focus, a button
 * under a finger and the text in a field survive an update. It therefore reads its content from the list.
 */
@Component
export struct BlockList {
  @Prop @Watch('index') blocks: Block[] = [];
  /** Whether there is room to see only one row of buttons. */
  @Prop compact: boolean = false;
  gap: number = 8;
  night: boolean = false;
  private keys: string[] = [];

  aboutToAppear(): void {
    this.index();
  }

  index(): void {
    this.keys = keysOf(this.blocks);
  }

  private at(key: string): Block {
    return this.blocks[this.keys.indexOf(key)] ?? {};
  }

  build() {
    Column({ space: this.gap }) {
      ForEach(keysOf(this.blocks), (key: string) => {
        BlockView({ block: this.at(key), compact: this.compact, night: this.night })
      }, (key: string) => key)
    }
    .width('100%')
  }
}
