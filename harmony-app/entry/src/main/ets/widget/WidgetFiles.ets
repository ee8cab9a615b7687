// What the app and the widget's ability, which is another process, know of each other. Each file has one writer:
// the app writes the text, and the ability keeps an empty file for each card that is on a home screen.
import { fileIo } from '@kit.CoreFileKit';
import { formBindingData, formProvider } from '@kit.FormKit';

/** A card's values by name, as `WidgetCard` binds them. */
export type CardText = Record<string, string>;

export interface PlacedCard {
  id: string;
  /** `small` or `wide`. */
  shape: string;
}

const CARD_PREFIX: string = 'widget-card.';

/** @throws If the system refuses the values. */
export function binding(text: CardText, card: PlacedCard): formBindingData.FormBindingData {
  const values: CardText = { 'shape': card.shape };
  for (const name of Object.keys(text)) {
    values[name] = text[name];
  }
  return formBindingData.createFormBindingData(values);
}

/** @throws If the card has been removed. */
export function refresh(text: CardText, card: PlacedCard): Promise<void> {
  return formProvider.updateForm(card.id, binding(text, card));
}

export class WidgetFiles {
  private folder: string;
  private textFile: string;

  constructor(folder: string) {
    this.folder = folder;
    this.textFile = `${folder}/widget-text.json`;
  }

  /** @throws If the folder can't be written. */
  async writeText(text: CardText): Promise<void> {
    const draft = `${this.textFile}.new`;
    const file = await fileIo.open(draft, fileIo.OpenMode.WRITE_ONLY | fileIo.OpenMode.CREATE | fileIo.OpenMode.TRUNC);
    try {
      await fileIo.write(file.fd, JSON.stringify(text));
    } finally {
      await fileIo.close(file);
    }
    await fileIo.rename(draft, this.textFile);
  }

  /** Empty before the app's first launch, or if the file is damaged: the card then shows its own invitation. */
  readText(): CardText {
    try {
      return JSON.parse(fileIo.readTextSync(this.textFile)) as CardText ?? {};
    } catch (error) {
      return {};
    }
  }

  /** @throws If the folder can't be written. */
  addCard(card: PlacedCard): void {
    fileIo.closeSync(fileIo.openSync(this.cardFile(card), fileIo.OpenMode.WRITE_ONLY | fileIo.OpenMode.CREATE));
  }

  /** @throws If the card is not on the list. */
  removeCard(card: PlacedCard): void {
    fileIo.unlinkSync(this.cardFile(card));
  }

  /** @throws If the folder can't be read. */
  cards(): PlacedCard[] {
    return fileIo.listFileSync(this.folder)
      .filter((name: string) => name.startsWith(CARD_PREFIX))
      .map((name: string): PlacedCard => {
        const parts = name.split('.');
        return { id: parts[1], shape: parts[2] };
      });
  }

  private cardFile(card: PlacedCard): string {
    return `${this.folder}/${CARD_PREFIX}${card.id}.${card.shape}`;
  }
}
