// The clipboard and the system's file pickers.
import { common } from '@kit.AbilityKit';
import { util } from '@kit.ArkTS';
import { pasteboard } from '@kit.BasicServicesKit';
import { fileIo, picker } from '@kit.CoreFileKit';

/** @throws If the clipboard is busy. */
export async function copyText(text: string): Promise<void> {
  await pasteboard.getSystemPasteboard().setData(pasteboard.createData(pasteboard.MIMETYPE_TEXT_PLAIN, text));
}

/** @throws Unless a `PasteButton` has been tapped, which stands in for the permission. */
export async function pastedText(): Promise<string> {
  return (await pasteboard.getSystemPasteboard().getData()).getPrimaryText() ?? '';
}

/** The URI of the file that the player chooses, if any. */
export async function pickFile(context: common.Context): Promise<string | undefined> {
  const options = new picker.DocumentSelectOptions();
  options.maxSelectNumber = 1;
  const chosen = await new picker.DocumentViewPicker(context).select(options);
  return chosen.length === 0 ? undefined : chosen[0];
}

/** @throws If the text is not Base64. */
export function bytesOf(base64: string): ArrayBuffer {
  return new util.Base64Helper().decodeSync(base64).slice().buffer as ArrayBuffer;
}

/** @throws If the file can't be written. */
export async function saveFile(context: common.Context, name: string, content: string | ArrayBuffer): Promise<void> {
  await save(context, name, async (file: number) => {
    await fileIo.write(file, content);
  });
}

/**
 * Saves a copy of a file that the library has written, and removes that file.
 * @throws If the copy can't be written.
 */
export async function saveCopy(context: common.Context, name: string, path: string): Promise<void> {
  try {
    await save(context, name, (file: number) => fileIo.copyFile(path, file));
  } finally {
    await fileIo.unlink(path);
  }
}

/** @throws If the file can't be written. */
async function save(context: common.Context, name: string, write: (file: number) => Promise<void>): Promise<void> {
  const options = new picker.DocumentSaveOptions();
  options.newFileNames = [name];
  const chosen = await new picker.DocumentViewPicker(context).save(options);
  if (chosen.length > 0) {
    const file = await fileIo.open(chosen[0], fileIo.OpenMode.WRITE_ONLY | fileIo.OpenMode.TRUNC);
    try {
      await write(file.fd);
    } finally {
      await fileIo.close(file);
    }
  }
}
