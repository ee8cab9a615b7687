// The exports of crates/mock. `cargo xtask harmony` writes compiled.js beside this file.

export interface Memory {
  readonly buffer: ArrayBuffer;
}

export declare const memory: Memory;
export declare function buffer(length: number): number;
export declare function open(): number;
export declare function dispatch(): number;
export declare function work(): number;
