import { buffer, dispatch, memory, open, work } from './compiled';

/** Few enough arguments for one call in any engine. */
const CHUNK: number = 4096;

function units(length: number): Uint16Array {
  // Sizing the buffer may grow the memory, which replaces `memory.buffer`: ask for it afterwards.
  const address: number = buffer(length);
  return new Uint16Array(memory.buffer, address, length);
}

function exchange(call: () => number, text: string): string {
  const question: Uint16Array = units(text.length);
  for (let index = 0; index < text.length; index++) {
    question[index] = text.charCodeAt(index);
  }
  const answer: Uint16Array = units(call());
  let result: string = '';
  for (let start = 0; start < answer.length; start += CHUNK) {
    result += String.fromCharCode(...Array.from(answer.subarray(start, start + CHUNK)));
  }
  return result;
}

interface Gamecore {
  open: (setup: string) => string;
  dispatch: (event: string) => string;
  work: (job: string) => Promise<string>;
}

const gamecore: Gamecore = {
  open: (setup: string): string => exchange(open, setup),
  dispatch: (event: string): string => exchange(dispatch, event),
  // There is no other thread here. A timer at least lets the frame that says "thinking" be drawn first.
  work: async (job: string): Promise<string> => {
    await new Promise<void>((resolve: () => void) => setTimeout(resolve, 0));
    return exchange(work, job);
  }
};

export default gamecore;
