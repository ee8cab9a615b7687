// Hands the library a file from outside the app. Only `fileIo.open` takes its URI, so the library gets a copy.
import { common } from '@kit.AbilityKit';
import { fileIo } from '@kit.CoreFileKit';
import { core } from './Core';
import { logFailure } from './Log';

/** The library takes no larger file, so a larger one is not even copied. */
const MOST_BYTES: number = 256 * 1024 * 1024;

let copies: number = 0;

/** @throws If the file can't be read. */
export async function handOver(context: common.Context, uri: string): Promise<void> {
  const file = await fileIo.open(uri, fileIo.OpenMode.READ_ONLY);
  const path = `${context.cacheDir}/picked-${copies++}`;
  const name = file.name;
  const discard = (): void => {
    fileIo.unlink(path).catch(logFailure);
  };
  try {
    if ((await fileIo.stat(file.fd)).size > MOST_BYTES) {
      core.toastWhenOpen($r('app.string.file_too_large'));
      return;
    }
    await fileIo.copyFile(file.fd, path);
    core.whenOpen(() => {
      // The library opens the copy during the event, and can read it after its name has gone.
      core.send({ path: { path: path, name: name } });
      discard();
    });
  } catch (error) {
    discard();
    throw error as Error;
  } finally {
    await fileIo.close(file);
  }
}
