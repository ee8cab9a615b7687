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

/**
 * The chosen file as `readFile` gives it; or nothing, if the player chose none.
 * @throws If the file can't be read.
 */
export async function pickFile(context: common.Context, limit: number): Promise<string | undefined> {
  const options = new picker.DocumentSelectOptions();
  options.maxSelectNumber = 1;
  const chosen = await new picker.DocumentViewPicker(context).select(options);
  return chosen.length === 0 ? undefined : await readFile(chosen[0], limit);
}

/**
 * A file in Base64, cut one byte past `limit`.
 * @throws If it can't be read.
 */
export async function readFile(uri: string, limit: number): Promise<string> {
  const file = await fileIo.open(uri, fileIo.OpenMode.READ_ONLY);
  try {
    const size = Math.min((await fileIo.stat(file.fd)).size, limit + 1);
    const buffer = new ArrayBuffer(size);
    const read = size === 0 ? 0 : await fileIo.read(file.fd, buffer);
    return read === 0 ? '' : await new util.Base64Helper().encodeToString(new Uint8Array(buffer, 0, read));
  } finally {
    await fileIo.close(file);
  }
}

export function bytesOf(base64: string): ArrayBuffer {
  return new util.Base64Helper().decodeSync(base64).slice().buffer as ArrayBuffer;
}

/** @throws If the file can't be written. */
export async function saveFile(context: common.Context, name: string, content: string | ArrayBuffer): Promise<void> {
  const options = new picker.DocumentSaveOptions();
  options.newFileNames = [name];
  const chosen = await new picker.DocumentViewPicker(context).save(options);
  if (chosen.length > 0) {
    const file = await fileIo.open(chosen[0], fileIo.OpenMode.WRITE_ONLY | fileIo.OpenMode.TRUNC);
    try {
      await fileIo.write(file.fd, content);
    } finally {
      await fileIo.close(file);
    }
  }
}
