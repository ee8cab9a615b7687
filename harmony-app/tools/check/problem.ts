import type TS from 'ohos-typescript';

export interface Problem {
  file: string;
  /** From 1. Absent where the fault is the whole file's. */
  line?: number;
  message: string;
}

export function problemAt(source: TS.SourceFile, position: number, message: string): Problem {
  return { file: source.fileName, line: source.getLineAndCharacterOfPosition(position).line + 1, message };
}

export function problemIn(node: TS.Node, message: string): Problem {
  return problemAt(node.getSourceFile(), node.getStart(), message);
}
