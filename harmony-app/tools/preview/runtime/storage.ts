// `LocalStorage`, and `AppStorage`, the one that the whole app shares.
import { Cell, untracked } from './state.ts';
import { strict } from './strict.ts';

export class LocalStorage {
  private readonly cells = new Map<string, Cell>();

  constructor() {
    return strict('LocalStorage', this);
  }

  /** The variable under `key`, made with `initial` if there is none. */
  cell(key: string, initial: unknown): Cell {
    if (!this.cells.has(key)) this.cells.set(key, new Cell(initial));
    return this.cells.get(key)!;
  }

  has(key: string): boolean {
    return this.cells.has(key);
  }

  get(key: string): unknown {
    return untracked(() => this.cells.get(key)?.get());
  }

  set(key: string, value: unknown): boolean {
    this.cells.get(key)?.set(value);
    return this.has(key);
  }

  setOrCreate(key: string, value: unknown): void {
    if (!this.set(key, value)) this.cell(key, value);
  }

  /** Refuses while a component is bound to the key. */
  delete(key: string): boolean {
    const cell = this.cells.get(key);
    return cell?.watchers.size === 0 && cell.readers.size === 0 && this.cells.delete(key);
  }
}

export const AppStorage = new LocalStorage();
