import { Want } from '@kit.AbilityKit';
import { formBindingData, FormExtensionAbility, formInfo } from '@kit.FormKit';
import { logFailure } from '../shell/Log';
import { binding, PlacedCard, refresh, WidgetFiles } from '../widget/WidgetFiles';

/** Runs in a process of its own, with no library: it only passes on the text that the app left. */
export default class EntryFormAbility extends FormExtensionAbility {
  /** @throws If the system refuses the values. */
  onAddForm(want: Want): formBindingData.FormBindingData {
    const isWide = want.parameters?.[formInfo.FormParam.DIMENSION_KEY] === formInfo.FormDimension.Dimension_2_4;
    const card: PlacedCard = {
      id: want.parameters?.[formInfo.FormParam.IDENTITY_KEY] as string,
      shape: isWide ? 'wide' : 'small',
    };
    const files = new WidgetFiles(this.context.filesDir);
    try {
      files.addCard(card);
    } catch (error) {
      logFailure(error as Error);
    }
    return binding(files.readText(), card);
  }

  onUpdateForm(id: string): void {
    this.withCard(id, (files: WidgetFiles, card: PlacedCard) => {
      refresh(files.readText(), card).catch(logFailure);
    });
  }

  onRemoveForm(id: string): void {
    this.withCard(id, (files: WidgetFiles, card: PlacedCard) => files.removeCard(card));
  }

  private withCard(id: string, act: (files: WidgetFiles, card: PlacedCard) => void): void {
    const files = new WidgetFiles(this.context.filesDir);
    try {
      files.cards().filter((card: PlacedCard) => card.id === id).forEach((card: PlacedCard) => act(files, card));
    } catch (error) {
      logFailure(error as Error);
    }
  }
}
